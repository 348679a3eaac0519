--- Helpers for the rule tests of this game, its optional rules and its scenarios.
local ask = require("lib.ask")
local counters = require("red-october.counters")
local pieces = require("lib.pieces")
local sequence = require("lib.sequence")
local sides = require("lib.sides")
local state = require("lib.state")
local units = require("lib.units")

local support = {}

--- Like `t.position`, but the pieces are face down as in play, unless `detected`. A squadron is on the ground unless
--- `airborne`. An entry with `count` makes that many. Returns the pieces.
function support.position(t, list, variables)
  local before = #pieces.ever()
  t.run(function()
    for _, entry in ipairs(list) do
      local fields = table.clone(entry)
      fields[1], fields.side, fields.count, fields.detected = nil, nil, nil, nil
      if units.get(entry[1]).kind == "air" and not entry.airborne then
        fields.home = entry.home or entry.carrier or entry.at
      end
      for _ = 1, entry.count or 1 do
        local piece = counters.create(entry[1], entry.side or units.get(entry[1]).side, fields)
        if entry.detected then
          counters.show(piece)
        end
      end
    end
    for name, value in pairs(variables or {}) do
      state.set(name, value)
    end
  end)
  return unpack(pieces.ever(), before + 1)
end

--- Gives the sides their detection markers.
function support.markers(t, nato, soviet)
  t.run(function()
    state.set("markers", { nato = nato, soviet = soviet })
  end)
end

--- Starts a side's Sea Movement step.
function support.sea_movement(t, side)
  t.run(function()
    state.set("first", side)
  end)
  t.step("first-sea-movement")
end

--- Starts the Aircraft Movement step, with a side to go first.
function support.air_movement(t, side)
  t.run(function()
    state.set("first", side)
  end)
  t.step("air-movement")
end

--- Moves ships through waypoints, from the "move-ships" decision.
function support.sail(t, ships, ...)
  t.answer("move-ships", ships)
  t.answer("sail", { ... })
end

--- Flies squadrons through waypoints, or overhead with none, from the "move-squadrons" decision.
function support.fly(t, squadrons, ...)
  t.answer("move-squadrons", squadrons)
  t.answer("fly", select("#", ...) > 0 and { ... } or "overhead")
end

--- Starts the Combat step, and has the side that picks first search a space: `faces` is "sonar" or "radar" by piece id.
function support.search(t, place, faces)
  t.step("combat")
  t.answer("search-space", place)
  t.answer("search", faces)
end

--- Starts a battle among the pieces in a space as they are, and ends their detection after it.
function support.battle(t, attacker, place)
  t.run(function()
    state.set("phase", "combat")
    state.set("exchange", { at = place, first = attacker })
    sequence.push("red-october.battle", { attacker = attacker, at = place })
    sequence.push("red-october.end-exchange")
  end)
end

--- Answers every "commit" decision from one table of stances by piece id. Other pieces get `default`, or "first".
function support.commit(t, stances, default)
  while t.decision() and t.decision().kind == "commit" do
    local answer = {}
    for _, id in ipairs(t.decision().offered) do
      answer[id] = stances and stances[id] or default or "first"
    end
    t.answer("commit", answer)
  end
end

--- An assignment that gives each of some pieces, or ids, the same slot.
function support.all(list, slot)
  local answer = {}
  for _, piece in ipairs(list) do
    answer[type(piece) == "string" and piece or piece.id] = slot
  end
  return answer
end

--- A field of a piece, as text, as the enemy sees it: for "id", the handle of its back. Call it while nothing is running.
function support.back(t, piece, field)
  t.run(function()
    ask.option({
      side = sides.enemy(piece.side),
      kind = "look",
      options = { "done" },
      always = true,
      prompt = function()
        return tostring(piece[field])
      end,
    })
  end)
  local seen = t.decision().prompt
  t.answer("look")
  return seen
end

--- The kind of the open decision and whose it is, as in "nato attack"; false if there is none.
function support.asking(t)
  local decision = t.decision()
  return decision and decision.side .. " " .. decision.kind or false
end

--- Takes the suggested answers until a decision such as "nato deploy" is open, or with none given until play stops.
function support.skip_to(t, asking)
  while t.decision() and support.asking(t) ~= asking do
    t.answer(t.decision().kind)
  end
  t.equal(support.asking(t), asking or false)
end

--- Lets the captain finish a Sea Movement step in which no submarine searches.
function support.unopposed(t)
  while t.decision() do
    if t.decision().kind == "challenge" then
      t.answer("challenge", "none")
    end
    t.captain("move-ships", "formation", "sail")
  end
end

--- How many pieces of each unit a side has in play, leaving out squadrons aboard carriers.
function support.census(side)
  local counts = {}
  for _, piece in ipairs(pieces.all(side)) do
    if not piece.carrier then
      counts[piece.unit.id] = (counts[piece.unit.id] or 0) + 1
    end
  end
  return counts
end

return support
