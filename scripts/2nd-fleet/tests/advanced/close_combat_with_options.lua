--- 24.9 beside 14.1, 24.1 and 24.8. BHill has cruise missiles, and ORvdt has guns alone.
-- option: close-combat=true
-- option: airfield-attacks=true
-- option: cruise-missiles=true
-- option: variable-targeting=true
local acting = require("fleet.tests.support.acting")
local raiding = require("fleet.tests.support.raiding")
local support = require("fleet.tests.support")
local test = require("lib.test")

test.case("24.9: it cannot be used against a base", function(t)
  acting.start(t, { { "Osmtr", at = "3213" } })
  t.equal({ support.offers(t, "ssm airfield 3313"), support.offers(t, "close airfield 3313") }, { true, false })
end)

local CRUISE, CLOSE = "cruise airfield 3605", "close 2615"

for first, second in pairs({ [CRUISE] = CLOSE, [CLOSE] = CRUISE }) do
  test.case(("24.1, 24.9: '%s' rules out '%s'"):format(first, second), function(t)
    acting.start(t, { { "BHill", at = "2614" }, { "ORvdt", at = "2615", detected = "local" } })
    t.is_true(support.offers(t, second))
    raiding.attack(t, first, unpack(first == CLOSE and { 1, 0, 0, 0, 0 } or { 0, 0 }))
    t.equal({ t.decision().kind, support.offers(t, second) }, { "order", false })
  end)
end

test.case("24.8, 24.9: the fire that answers has its own roll for targets", function(t)
  acting.start(t, { { "Osmtr Grzin", at = "2614" }, { "Spnce", at = "2615", detected = "local" } })
  t.dice(2, 0)
  t.answer("order", CLOSE)
  t.answer("return-fire", "fire")
  support.routine(t)
  t.equal({ t.decision().kind, t.decision().side }, { "missile-target", "soviet" })
end)
