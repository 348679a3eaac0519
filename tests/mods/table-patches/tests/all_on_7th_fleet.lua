-- scenario: 7th-fleet/battle-for-hokkaido
-- option: season=may-june
-- option: weather=true
-- option: sosus=true
-- option: logistics=true
-- option: fuel-by-movement=true
-- option: nuclear-weapons=true
-- option: deep-mode=true
-- option: mines=true
-- option: heavy-wings=true
-- option: tattletales=true
-- option: high-speeds=true
-- option: extended-range=true
-- option: mid-air-refuelling=true
-- option: close-combat=true
-- option: optional-deployment=true
-- option: long-game=true
-- option: political-events=true
-- option: reinforcements=true
-- option: air-replacement=true
--- Patches to the tables of optional rules, with every option on. A new table must be reserved, and given a patch.
local optional = require("table-patches.optional")
local test = require("lib.test")

test.case("every table beyond the Basic Game's has its patch", function(t)
  t.equal(optional.found(), optional.all_but())
end)
