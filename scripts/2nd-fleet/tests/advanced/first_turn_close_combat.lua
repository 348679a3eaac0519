-- scenario: 2nd-fleet/10
-- option: close-combat=true
--- 28.4 with 24.9.
local raiding = require("fleet.tests.support.raiding")
local support = require("fleet.tests.support")
local test = require("lib.test")

test.case("NATO may not open turn 1 with close combat", function(t)
  t.position({ { "Osmtr", at = "2615", detected = "local" } }, { segment = 1 })
  raiding.launch(t, "2614", { "Spnce" })
  t.is_true(not support.offers(t, "close 2615"))
end)

test.case("NATO answers Soviet close combat in turn 1, even with the first shot", function(t)
  t.position({ { "Spnce", at = "2615", detected = "local" } }, { segment = 1 })
  raiding.launch(t, "2614", { "Osmtr" })
  t.any_dice()
  raiding.attack(t, "close 2615", 0)
  t.is_true(t.events("attack")[1].text:find("^Close combat by Spnce"))
end)
