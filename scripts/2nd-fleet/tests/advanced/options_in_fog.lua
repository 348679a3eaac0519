--- 24.5, 24.7 and 24.9 with hidden forces.
-- mod: fog-of-war
-- option: close-combat=true
-- option: mid-air-refuelling=true
-- option: tattletales=true
local raiding = require("fleet.tests.support.raiding")
local sight = require("fog-of-war.sight")
local support = require("fleet.tests.support")
local test = require("lib.test")

local function hide(t)
  t.run(function()
    sight.settle()
  end)
end

test.case("24.9: an unseen attacker shows itself, and can be fired on first", function(t)
  local attacker = t.position({ { "Osmtr", at = "2614" }, { "Spnce", at = "2615", detected = "local" } })
  hide(t)
  support.activate(t, { "Osmtr" })
  t.equal(t.seen("nato", attacker, "at"), nil)
  raiding.attack(t, "close 2615", 0, 0, 9)
  t.equal(attacker.removed, "sunk")
end)

test.case("24.7: the aircraft of an unseen carrier do not bar refuelling, which would give it away", function(t)
  t.position({ { "Kiev", at = "2615" }, { "Y36", at = "2615", carrier = "Kiev" } })
  hide(t)
  raiding.launch(t, "2612", { "A6" })
  t.is_true(support.offers(t, "refuel"))
end)

test.case("24.5: tattletales put unseen ships on the chart", function(t)
  local ship = t.position({ { "Knox", at = "2615" } })
  hide(t)
  t.step("tattletales-cap")
  t.equal(t.seen("soviet", ship, "at"), "2615")
end)
