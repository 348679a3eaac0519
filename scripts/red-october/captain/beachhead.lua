--- Air cover for landings, whose chance goes by the squadrons over the assault ship. Loaded only with the Amphibious
--- Assault rule.
local air = require("red-october.captain.air")
local assault = require("red-october.options.amphibious-assault")
local bases = require("red-october.bases")
local collections = require("lib.collections")
local counters = require("red-october.counters")
local rules = require("lib.rules")
local sides = require("lib.sides")
local spaces = require("red-october.spaces")
local worth = require("red-october.advice.worth")

--- Squadrons cannot be added later, so this many more go than the enemy has there.
local MARGIN = 3

rules.wrap(air, "plan", function(plan, side, ready)
  local flights = {}
  for _, ship in ipairs(counters.of(side, "surface")) do
    if ship.unit.amphibious and #assault.targets(ship) > 0 then
      local own = bases.of(side)
      local able = collections.filter(ready, function(squadron)
        return not squadron.unit.tanker and air.radius(squadron, { ship.at }, own)[ship.at]
      end)
      able = collections.ranked(able, function(squadron)
        return squadron.unit.anti_air and 0 or -worth.of(squadron)
      end)
      local opposed = collections.filter(spaces.present(ship.at, sides.enemy(side)), function(piece)
        return piece.kind == "air"
      end)
      local cover = { unpack(able, 1, math.min(#able, #opposed + MARGIN)) }
      for _, squadron in ipairs(cover) do
        table.insert(flights, { ids = { squadron.id }, to = ship.at })
      end
      ready = collections.filter(ready, function(squadron)
        return not table.find(cover, squadron)
      end)
    end
  end
  return collections.joined({ flights, plan(side, ready) })
end)
