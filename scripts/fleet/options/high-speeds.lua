--- 24.6: high speed. A large warship moves one more hex, for a Fuel box.
local active = require("fleet.action.active")
local collections = require("lib.collections")
local counters = require("fleet.counters")
local events = require("lib.events")
local fuel = require("fleet.options.logistics.fuel")
local movement = require("fleet.action.movement")
local orders = require("fleet.action.orders")
local pieces = require("lib.pieces")
local rules = require("lib.rules")
local sequence = require("lib.sequence")
local state = require("lib.state")
local stores = require("fleet.options.logistics.stores")
local words = require("fleet.words")

local high_speeds = {}

local RULE = "24.6"

--- The types of ship that can make high speed.
high_speeds.types = { "BB", "CV", "CG", "CL", "DD" }

--- The nations whose ships can. A game replaces this.
---@type string[]
high_speeds.nations = {}

pieces.declare({ high_speed = { default = false } }) -- in this activation

events.declare({ "high-speed" }) -- pieces

---@param ship Piece
---@return boolean
local function is_able(ship)
  return table.find(high_speeds.types, ship.unit.type) ~= nil
    and table.find(high_speeds.nations, counters.nation(ship)) ~= nil
end

--- The ships that set a force's pace, and so must all go faster.
---@param force Piece[]
---@return Piece[]
local function slowest(force)
  local pace = active.speed(force)
  return collections.filter(force, function(ship)
    return counters.value(ship, "move") == pace
  end)
end

--- Why the active ships cannot go one hex farther at high speed.
---@param activation Activation
---@return string?
function high_speeds.refusal(activation)
  local hurried = table.clone(activation)
  hurried.force = table.clone(activation.force)
  for _, ship in ipairs(slowest(activation.force)) do
    if not is_able(ship) then
      return ship.id .. " sets the pace, and cannot make high speed."
    elseif stores.left(ship, "fuel") == 0 then
      return ship.id .. " is out of fuel."
    end
    hurried.force[table.find(activation.force, ship)] = setmetatable({ high_speed = true }, { __index = ship })
  end
  return movement.allowance(hurried) <= movement.allowance(activation) and "High speed would gain nothing here." or nil
end

sequence.procedure("fleet.high-speed", function()
  local activation = state.now.activation
  local ships = slowest(activation.force)
  local text = ("{pieces} %s to high speed."):format(words.agree(ships, "goes", "go"))
  events.emit("high-speed", { text = text, rule = RULE, pieces = ships, at = activation.at })
  for _, ship in ipairs(ships) do
    pieces.set(ship, "high_speed", true)
    stores.spend(ship, "fuel", 1, RULE)
  end
end)

rules.wrap(orders, "before_sailing", function(before_sailing, activation)
  local offered, force = before_sailing(activation), activation.force
  local is_declared = collections.find(force, function(ship)
    return ship.high_speed
  end)
  if is_declared or not collections.find(force, is_able) then
    return offered
  end
  local paying = collections.filter(slowest(force), function(ship)
    return stores.left(ship, "fuel")
  end)
  local price = #paying > 0 and "for a Fuel box from " .. words.names(paying) or "at no cost"
  local option = {
    key = "high-speed",
    label = "High speed: one more hex, " .. price,
    refused = high_speeds.refusal(activation),
    rule = RULE,
  }
  return collections.with(offered, { option = option, procedure = "fleet.high-speed" })
end)

rules.wrap(counters, "value", function(value, piece, rating)
  return value(piece, rating) + (rating == "move" and piece.high_speed and 1 or 0)
end)

-- A ship that spends its last box still makes the move that it paid for.
rules.wrap(fuel, "is_out", function(is_out, ship)
  return not ship.high_speed and is_out(ship)
end)

events.on("activation-end", function(event)
  for _, ship in ipairs(event.force) do
    if ship.high_speed then
      pieces.set(ship, "high_speed", false)
    end
  end
end)

return high_speeds
