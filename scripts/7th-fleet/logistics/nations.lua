--- Which ships replenish others, and whose ports and ammunition serve each navy.
local counters = require("fleet.counters")
local roster = require("fleet.options.logistics.roster")
local rules = require("lib.rules")
local services = require("fleet.options.logistics.services")

--- The nation whose Ammunition Points a navy uses, besides its own.
local ARMED_BY = { AU = "US", CA = "US", JP = "US", PH = "US", SK = "US", TW = "US", NK = "SO", VN = "SO" }

-- 2.3: the fleet's oilers are OL here, and a TK is a merchant ship.
rules.wrap(roster, "category", function(category, unit)
  return unit.type == "OL" and "supply" or unit.type ~= "TK" and category(unit) or nil
end)

rules.wrap(services, "suits", function(suits, supplier, receiver)
  return ARMED_BY[receiver] == supplier or suits(supplier, receiver)
end)

-- China shares no weapons with its allies.
rules.wrap(services, "port_arms", function(port_arms, piece)
  local nation = services.port_nation(piece.at)
  return (not nation or (nation == "CH") == (counters.nation(piece) == "CH")) and port_arms(piece)
end)
