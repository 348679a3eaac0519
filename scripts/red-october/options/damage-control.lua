--- Damage Control: at the end of each turn, once the squadrons have landed, damaged ships may try to make repairs.
--- At sea there is nothing to lose, so every ship tries. In port the owner chooses, since the ship may be written off.
local ask = require("lib.ask")
local collections = require("lib.collections")
local counters = require("red-october.counters")
local damage = require("red-october.battle.damage")
local dice = require("lib.dice")
local events = require("lib.events")
local orders = require("lib.orders")
local pieces = require("lib.pieces")
local rolls = require("red-october.rolls")
local scenario = require("lib.scenario")
local sequence = require("lib.sequence")
local sides = require("lib.sides")
local spaces = require("red-october.spaces")
local state = require("lib.state")

local repairs = {}

local RULE = "Damage Control"
local NO_PROGRESS = "no progress"

events.declare({
  "repair-roll", -- piece, roll
})

--- A side's damaged ships that are in port, or those at sea, in the order of their spaces.
---@param side string
---@param in_port boolean
---@return Piece[]
local function damaged_ships(side, in_port)
  local places, ships = {}, {}
  for _, ship in ipairs(pieces.all(side)) do
    if ship.at and ship.hits > 0 and spaces.is_port(ship.at) == in_port and not table.find(places, ship.at) then
      table.insert(places, ship.at)
    end
  end
  table.sort(places)
  for _, place in ipairs(places) do
    for _, ship in ipairs(pieces.at(place, side)) do
      ships[#ships + 1] = ship.hits > 0 and ship or nil
    end
  end
  return ships
end

--- Logs a roll. The enemy hears nothing of a ship whose very place is secret. Nor does he hear of rolls that change
--- nothing, since their order would tell him which back is which.
---@param ship Piece
---@param roll Roll
---@param result string
local function report(ship, roll, result)
  events.emit("repair-roll", {
    text = "{side} damage control on {piece}: {result}.",
    rule = RULE,
    side = ship.side,
    piece = ship,
    result = result,
    at = ship.at,
    roll = roll,
    seen_by = (result == NO_PROGRESS or counters.cover(ship) == "absent") and ship.side or nil,
  })
end

--- A 10 on the coloured die removes one damage flag.
---@param ship Piece
function repairs.at_sea(ship)
  local roll = dice.roll(rolls.coloured)
  if roll.total == 10 then
    pieces.set(ship, "hits", ship.hits - 1)
  end
  report(ship, roll, roll.total == 10 and "one damage flag is removed" or NO_PROGRESS)
end

--- On the white die, a 5 or 6 removes every flag, and a 1 or 2 removes the ship. It counts as sunk, so that its owner
--- cannot deny the enemy his points by scrapping it.
---@param ship Piece
---@param roll Roll
function repairs.in_port(ship, roll)
  if roll.total >= 5 then
    pieces.set(ship, "hits", 0)
    report(ship, roll, "fully repaired")
  elseif roll.total >= 3 then
    report(ship, roll, NO_PROGRESS)
  else
    report(ship, roll, "beyond repair, and written off")
    damage.sink(ship)
  end
end

--- The odds are even, so only a small ship is worth risking, and only with time left to use it.
---@param ships Piece[]
---@return Piece[]
function repairs.advice(ships)
  return collections.filter(ships, function(ship)
    return not ship.unit.large and scenario.turns - state.now.turn >= 2
  end)
end

--- One side's repairs.
---@param arguments { side: string }
function repairs.attempt(arguments)
  local side = arguments.side
  for _, ship in ipairs(damaged_ships(side, false)) do
    repairs.at_sea(ship)
  end
  local docked = damaged_ships(side, true)
  local chosen = #docked > 0
    and ask.pieces({
      side = side,
      kind = "repair",
      rule = RULE,
      prompt = "Choose the ships to repair in port. A 5 or 6 on the white die mends a ship, but a 1 or 2 loses it.",
      from = docked,
      options = { { key = "none", label = "Make no repairs", done = true } },
      why_piece = function()
        return "Only your damaged ships in port are chosen. Those at sea have tried already.", RULE
      end,
      suggest = function()
        local advice = repairs.advice(docked)
        return #advice > 0 and advice or "none"
      end,
      about = { ships = docked },
    })
  local rolled = {}
  for _, ship in ipairs(chosen or {}) do
    rolled[ship.id] = dice.roll(rolls.white)
  end
  -- Best roll first, or the place of a repaired back among the ships that are lost would tell what it is.
  local in_order = collections.ranked(chosen or {}, function(ship)
    return rolled[ship.id].total
  end)
  for _, ship in ipairs(in_order) do
    repairs.in_port(ship, rolled[ship.id])
  end
end

sequence.procedure("red-october.repairs", repairs.attempt)

sequence.insert({
  id = "damage-control",
  run = function()
    local first = state.now.first or "soviet"
    sequence.push("red-october.repairs", { side = first })
    sequence.push("red-october.repairs", { side = sides.enemy(first) })
  end,
}, { after = "return-to-base" })

orders.declare({
  kind = "repair",
  title = "Repairs in port",
  away = "usual",
  choices = {
    {
      key = "usual",
      label = "Risk small ships while there is time to use them",
      answer = function(request)
        return request.suggest()
      end,
    },
    {
      key = "never",
      label = "Risk no ship",
      answer = function()
        return "none"
      end,
    },
  },
})

return repairs
