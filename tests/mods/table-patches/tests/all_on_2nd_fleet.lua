-- scenario: 2nd-fleet/10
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
-- option: b-1=true
-- option: future-combatants=true
-- option: variable-targeting=true
-- option: cruise-missiles=true
--- Patches to the tables of optional rules, with every option on. A new table must be reserved, and given a patch.
local optional = require("table-patches.optional")
local test = require("lib.test")

test.case("every table beyond the Basic Game's has its patch", function(t)
  t.equal(optional.found(), optional.all_but("air-replacement"))
end)
