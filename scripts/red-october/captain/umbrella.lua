--- Air cover for a ship that decides the game. Any squadron may fire at bombers, so all that can reach her go.
local aims = require("red-october.captain.aims")
local air = require("red-october.captain.air")
local bases = require("red-october.bases")
local collections = require("lib.collections")
local counters = require("red-october.counters")
local rules = require("lib.rules")
local skies = require("red-october.captain.skies")
local spaces = require("red-october.spaces")

rules.wrap(air, "plan", function(plan, side, ready)
  local ship = collections.find(counters.of(side, "surface"), aims.is_decisive)
  if not ship or spaces.is_port(ship.at) or not skies.is_hostile(side, ship.at) then
    return plan(side, ready)
  end
  local own, flights, rest = bases.of(side), {}, {}
  for _, squadron in ipairs(ready) do
    if not squadron.unit.tanker and air.radius(squadron, { ship.at }, own)[ship.at] then
      table.insert(flights, { ids = { squadron.id }, to = ship.at })
    else
      table.insert(rest, squadron)
    end
  end
  return collections.joined({ flights, plan(side, rest) })
end)
