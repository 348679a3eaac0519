--- 20.2, 20.3: ammunition in defence. Area anti-air spends it; the screen against torpedoes only needs some.
local collections = require("lib.collections")
local counters = require("fleet.counters")
local defense = require("fleet.combat.defense")
local loads = require("fleet.options.logistics.loads")
local rules = require("lib.rules")
local stores = require("fleet.options.logistics.stores")
local torpedo = require("fleet.combat.torpedo")

local defenses = {}

--- The ships whose Area Anti-Air value counts against an attack, in its hex or along its way.
---@param attack Attack
---@return Piece[]
function defenses.firing(attack)
  local ships = {}
  for _, entry in ipairs(defense.anti_air.entries) do
    ---@cast entry RatedEntry
    local read, rating = {}, nil
    if entry.reads then
      read, rating = entry.reads(attack)
    end
    for _, ship in ipairs(rating == "area_aa" and read or {}) do
      ships[#ships + 1] = not table.find(ships, ship) and ship or nil
    end
  end
  return collections.filter(ships, function(ship)
    return counters.value(ship, "area_aa") > 0
  end)
end

rules.wrap(defense, "roll", function(roll, attack, strength)
  local ships = strength == defense.anti_air and defenses.firing(attack) or {}
  roll(attack, strength)
  for _, ship in ipairs(ships) do
    stores.spend(ship, "aaa", 1, "20.2")
  end
end)

rules.wrap(torpedo, "screen_value", function(screen_value, piece)
  return loads.is_dry(piece, "asw") and 0 or screen_value(piece)
end)

return defenses
