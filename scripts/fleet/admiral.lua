--- What the admiral tries in the Fleet games, and how it reads their positions.
local admiral = require("lib.admiral")
local aims = require("fleet.captain.aims")
local board = require("lib.board")
local collections = require("lib.collections")
local counters = require("fleet.counters")
local gunnery = require("fleet.captain.gunnery")
local hunt = require("fleet.captain.hunt")
local intelligence = require("fleet.intelligence")
local pieces = require("lib.pieces")
local pilot = require("fleet.captain.pilot")
local rules = require("lib.rules")
local scenario = require("lib.scenario")
local sides = require("lib.sides")
local stacks = require("fleet.stacks")
local state = require("lib.state")

--- The clock ticks as each side opens a segment, and once more between turns.
local TICKS = 7

--- With more pieces than this, a turn costs too much to play out, and the admiral looks only to the enemy's reply.
local CROWD = 45

--- How many attacks are tried.
local ATTACKS = 3

--- Each tick has a reading for each piece, so that a force rolls the same dice whatever those before it did.
local READINGS = 10000

---@return integer
local function tick()
  local selected = state.now.selected
  return TICKS * state.now.turn + #selected[sides.all[1].id] + #selected[sides.all[2].id]
end

rules.replace(admiral, "clock", function()
  local activation = state.now.activation
  return READINGS * tick() + (activation and table.find(pieces.ever(), activation.force[1]) or 0)
end)

rules.replace(admiral, "horizon", function()
  return READINGS * (tick() + (#pieces.all() > CROWD and 2 or TICKS))
end)

rules.replace(admiral, "turns_left", function()
  return scenario.turns - state.now.turn + 1
end)

rules.replace(admiral, "outlook", function(piece)
  local strength = 0
  for _, rating in ipairs({ "asw", "anti_air", "area_aa" }) do
    strength = strength + counters.value(piece, rating)
  end
  for _, rating in ipairs({ "ssm", "torpedo", "bombing" }) do
    strength = strength + counters.value(piece, rating) / 3
  end
  local is_afloat = counters.kind(piece) ~= "air"
  return {
    strength = strength,
    frailty = (piece.damaged and 2 or 1) * (piece.detected and 1.5 or 1),
    moved = piece.acted,
    route = is_afloat and function()
      return aims.passage({ piece })
    end or nil,
  }
end)

--- The berth that is farthest from danger, the best to fire from, and the nearest to each of two enemies.
---@param activation Activation
---@param route Route
---@return Place[]
local function berths(activation, route)
  local force, places = activation.force, pilot.berths(route)
  local danger, found = gunnery.danger(force), { hunt.firing_position(activation, places, 0) }
  local destination = aims.destination(force)
  found[#found + 1] = destination and pilot.toward(force, places, destination) or nil
  found[#found + 1] = collections.best(places, function(place)
    return -danger(place)
  end)
  local enemies = collections.ranked(
    stacks.by_hex(stacks.vessels(intelligence.presumed(activation.side))),
    function(stack)
      return -board.distance(route.from, stack[1].at)
    end
  )
  for index = 1, math.min(2, #enemies) do
    found[#found + 1] = collections.best(places, function(place)
      return -board.distance(place, enemies[index][1].at) - danger(place) / 1000
    end)
  end
  return found
end

admiral.consider("order", function(request)
  local activation, offered, answers = request.about.activation, request.about.attacks, {}
  while #answers < ATTACKS and #offered > 0 do
    local best = gunnery.best(activation, offered, -0.5)
    offered = collections.filter(best and offered or {}, function(choice)
      return choice ~= best
    end)
    answers[#answers + 1] = best and best.key
  end
  for _, place in ipairs(request.route and activation.kind ~= "air" and berths(activation, request.route) or {}) do
    table.insert(answers, place == activation.at and "done" or { place })
  end
  return collections.with(answers, "done")
end)

admiral.consider("segment", function(request)
  return collections.with(request.about.remaining, "pass")
end)
