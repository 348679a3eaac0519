--- 20.6: whose ports and whose ammunition serve each NATO navy.
local counters = require("fleet.counters")
local rules = require("lib.rules")
local services = require("fleet.options.logistics.services")

--- The nation whose Ammunition Points a navy uses, besides its own.
local ARMED_BY = { CA = "UK", NE = "UK", WG = "US" }

rules.wrap(services, "suits", function(suits, supplier, receiver)
  return ARMED_BY[receiver] == supplier or suits(supplier, receiver)
end)

rules.wrap(services, "port_arms", function(port_arms, piece)
  local is_guest = piece.side == "nato" and counters.nation(piece) ~= "NO"
  return not (is_guest and services.port_nation(piece.at) == "NO") and port_arms(piece)
end)

services.restrictions:add({
  id = "norwegians-at-home",
  rule = "20.6",
  refuses = function(service)
    return not service.supplier
      and counters.nation(service.piece) == "NO"
      and (services.port_nation(service.piece.at) or "NO") ~= "NO"
      and "Norwegian units use only Norwegian ports."
  end,
})
