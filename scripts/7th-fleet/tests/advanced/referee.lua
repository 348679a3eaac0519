-- scenario: 7th-fleet/battle-for-hokkaido
-- option: long-game=true
-- option: air-replacement=true
--- The referee, and the rules that only this game has.
local rulings = require("fleet.tests.support.rulings")
local support = require("fleet.tests.support")
local test = require("lib.test")

test.case("5.4: an air unit's wait after changing airfields is ended", function(t)
  local idle, other = t.position({ { "F16", at = "1323", ready_on = 6 }, { "F1", at = "1121" } }, { turn = 2 })
  t.equal(rulings.offers(other, "settled"), false)
  rulings.change(t, idle, "settled")
  support.segment(t, "allied", "air")
  t.is_true(table.find(t.decision().offered, "F16"))
end)

test.case("3.0: a replaced air unit that is brought back and lost again can be replaced again", function(t)
  local falcon = t.position({ { "F16", at = "1323", replaced = true } }, { turn = 9 })
  rulings.change(t, falcon, "destroy")
  rulings.restore(t, falcon, "1323")
  rulings.change(t, falcon, "destroy")
  t.dice(3, 0)
  t.step("air-replacement")
  t.is_true(support.offers(t, "F16"))
end)
