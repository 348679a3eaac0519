--- The captain's use of high speed (24.6): when it is free, or when the extra hex ends a voyage and fuel is plentiful.
local active = require("fleet.action.active")
local aims = require("fleet.captain.aims")
local board = require("lib.board")
local collections = require("lib.collections")
local counters = require("fleet.counters")
local helm = require("fleet.captain.helm")
local rules = require("lib.rules")
local stores = require("fleet.options.logistics.stores")

---@param force Piece[]
---@param route Route
---@return boolean
local function is_worth_the_fuel(force, route)
  local pace = active.speed(force)
  local paying = collections.filter(force, function(ship)
    return counters.value(ship, "move") == pace and stores.left(ship, "fuel")
  end)
  local is_thirsty = collections.find(paying, function(ship)
    return stores.left(ship, "fuel") - 1 < stores.used(ship, "fuel") + 1
  end)
  if #paying == 0 or is_thirsty then
    return not is_thirsty
  end
  local destination = aims.destination(force)
  return destination ~= nil and destination.cost == route.allowance + 1
end

rules.wrap(helm, "order", function(order, request)
  local answer, route = order(request), request.route
  local is_flat_out = route
    and type(answer) == "table"
    and board.distance(route.from, answer[#answer]) == route.allowance
  local is_offered = is_flat_out
    and collections.find(request.options, function(option)
      return option.key == "high-speed" and not option.refused
    end)
  return is_offered and is_worth_the_fuel(request.about.activation.force, route) and "high-speed" or answer
end)
