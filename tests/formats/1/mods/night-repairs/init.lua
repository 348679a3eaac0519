--- The Emergency Repair Phase. Shows a new phase, a procedure, a decision, and a list that other mods can add to.
local ask = require("lib.ask")
local bases = require("fleet.bases")
local collections = require("lib.collections")
local conditions = require("fleet.advanced.conditions")
local dice = require("lib.dice")
local events = require("lib.events")
local lists = require("lib.lists")
local pieces = require("lib.pieces")
local scenario = require("lib.scenario")
local sequence = require("lib.sequence")
local sides = require("lib.sides")
local stacks = require("fleet.stacks")
local turn = require("fleet.turn")
local worth = require("fleet.advice.worth")

local repairs = {}

--- The lowest modified roll that repairs.
repairs.needed = 7

--- Modifiers to the roll. Entries get `(ship)`.
repairs.modifiers = lists.modifiers("emergency repair roll", {
  {
    id = "port",
    name = "In a friendly port",
    value = function(ship)
      return bases.is(ship.at, "port") and conditions.controller(ship.at) == ship.side and 3
    end,
  },
  {
    id = "large-crew",
    name = "Large crew",
    value = function(ship)
      return (ship.unit.type == "CV" or ship.unit.type == "BB") and 1
    end,
  },
})

---@param side string
---@param damaged Piece[]
---@return Piece
local function choose(side, damaged)
  return ask.pieces({
    side = side,
    kind = "emergency-repair",
    prompt = ("Choose one damaged ship or submarine to repair. It needs %d or more."):format(repairs.needed),
    from = damaged,
    max = 1,
    why_piece = function()
      return "Only your own damaged ships and submarines can be repaired."
    end,
    -- The captain follows this too: the most worth, times the faces of the die that would succeed.
    suggest = function()
      local best = collections.best(damaged, function(ship)
        return worth.of(ship) * (10 - repairs.needed + select(2, repairs.modifiers:terms(ship)))
      end)
      return { best }
    end,
  })[1]
end

--- One side's attempt.
---@param arguments { side: string }
function repairs.attempt(arguments)
  local side = arguments.side
  local damaged = collections.filter(stacks.vessels(pieces.all(side)), function(ship)
    return ship.damaged
  end)
  if #damaged > 0 then
    local ship = choose(side, damaged)
    local roll = dice.roll(dice.d10, (repairs.modifiers:terms(ship)))
    pieces.set(ship, "damaged", roll.total < repairs.needed)
    events.emit("repair-roll", {
      text = ship.damaged and "Repairs to {piece} fail." or "{piece} is repaired.",
      piece = ship,
      roll = roll,
      at = ship.at,
      -- Another mod may hide ships, and the log must not give them away.
      seen_by = not pieces.known_to(sides.enemy(side), ship) and side or nil,
    })
  end
end

events.declare({ "repair-roll" })
sequence.procedure("night-repairs.attempt", repairs.attempt)

sequence.insert({
  id = "night-repairs",
  title = "Emergency Repair Phase",
  when = function()
    return scenario.options["repairs-every-turn"] == "true" or turn.time_of_day() == "Night"
  end,
  run = function()
    for _, side in ipairs(turn.declaring_order()) do
      sequence.push("night-repairs.attempt", { side = side })
    end
  end,
}, { before = "turn-end" })

return repairs
