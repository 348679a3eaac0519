--- 24.7, in a scenario whose aircraft share missiles of strength 50 and range 2 (13.3).
-- scenario: 7th-fleet/03
-- option: extended-range=true
local battle = require("fleet.tests.support.battle")
local support = require("fleet.tests.support")
local test = require("lib.test")

test.case("24.7: missiles from a special rule are halved too", function(t)
  t.position({ { "Midway", at = "1560" }, { "A6", at = "1560", carrier = "Midway" } })
  battle.position(t, battle.targets("1558", { "Osmtr" }))
  support.activate(t, { "A6" })
  t.answer("order", "extended-range")
  t.any_dice()
  support.order(t, "ssm 1558")
  t.is_true(t.events("attack")[1].text:find("strength 25"))
end)
