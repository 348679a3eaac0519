--- Limited missiles. Shows a new field on every piece, a new restriction, listeners, and a note on the card.
local bases = require("fleet.bases")
local combat = require("fleet.combat")
local counter = require("fleet.display.counter")
local counters = require("fleet.counters")
local events = require("lib.events")
local pieces = require("lib.pieces")
local rules = require("lib.rules")
local scenario = require("lib.scenario")
local stacks = require("fleet.stacks")
local turn = require("fleet.turn")

-- The rosters count the same missiles, class by class.
if scenario.options.logistics == "true" then
  return
end

local FULL = tonumber(scenario.options.salvoes)

pieces.declare({ salvoes = { default = FULL, visible = "owner" } })

combat.limits:add({
  id = "empty-magazine",
  ---@param attackers Piece[]
  ---@param attack Attack
  refuses = function(attackers, attack)
    for _, piece in ipairs(attack.kind == "ssm" and attackers or {}) do
      if piece.salvoes == 0 then
        return piece.id .. " has fired all its missiles, and must reload."
      end
    end
  end,
})

events.on("attack", function(event)
  for _, piece in ipairs(event.attack.kind == "ssm" and stacks.vessels(event.attack.attackers) or {}) do
    pieces.set(piece, "salvoes", piece.salvoes - 1)
  end
end)

---@param piece Piece
---@return boolean
local function can_reload(piece)
  local company = counters.kind(piece) == "surface" and stacks.ships(piece.at, piece.side) or {}
  return bases.is(piece.at, "port") and bases.owner(piece.at) == piece.side
    or counters.count(company, "AM") + counters.count(company, "CS") > 0
end

events.on("turn-end", function()
  for _, piece in ipairs(turn.time_of_day() == "Night" and stacks.vessels(pieces.all()) or {}) do
    if piece.salvoes < FULL and can_reload(piece) then
      pieces.set(piece, "salvoes", FULL)
      events.emit(
        "note",
        { text = "{piece} reloads its missiles.", piece = piece, at = piece.at, seen_by = piece.side }
      )
    end
  end
end)

-- In the enemy's view the field keeps its default, so a full magazine gets no note.
rules.wrap(counter, "notes", function(notes, piece)
  local all = notes(piece)
  if piece.salvoes < FULL then
    table.insert(all, ("Missile salvoes left: %d of %d."):format(piece.salvoes, FULL))
  end
  return all
end)
