--- 20.2, 20.5, 20.6: what empty tanks, empty launchers and replenishing do to a counter's values.
local counters = require("fleet.counters")
local fuel = require("fleet.options.logistics.fuel")
local loads = require("fleet.options.logistics.loads")
local rules = require("lib.rules")
local stores = require("fleet.options.logistics.stores")

---@type table<string, fun(piece: Piece, value: integer): integer>
local PENALTIES = {
  move = function(piece, value)
    return fuel.is_out(piece) and 1 or value
  end,
  defense = function(piece, value)
    return math.max(1, value - (fuel.is_out(piece) and 1 or 0) - (piece.replenishing and 1 or 0))
  end,
  -- 24.9: the value is that of the missiles and the guns together.
  close_combat = function(piece, value)
    return loads.is_dry(piece, "ssm") and math.max(1, value - counters.value(piece, "ssm")) or value
  end,
  area_aa = function(piece, value)
    return stores.left(piece, "aaa") == 0 and 0 or value
  end,
}

rules.wrap(counters, "value", function(inner, piece, rating)
  local value, penalty = inner(piece, rating), PENALTIES[rating]
  return penalty and value > 0 and penalty(piece, value) or value
end)
