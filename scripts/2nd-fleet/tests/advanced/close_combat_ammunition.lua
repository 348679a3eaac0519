--- 24.9 in the Advanced Game, with logistics. Osmtr has Close Combat 18 and SSM 12, and Spnce 12 and 8. Each has 2 SSM
--- boxes.
-- scenario: 2nd-fleet/10
-- option: close-combat=true
-- option: logistics=true
local conditions = require("fleet.advanced.conditions")
local support = require("fleet.tests.support")
local test = require("lib.test")

local function meet(t, turn)
  local ships = { { "Osmtr", at = "2614" }, { "Spnce", at = "2615", detected = "local" } }
  return t.position(ships, { turn = turn, segment = 1 })
end

local function strength(t, shot)
  return tonumber(t.events("attack")[shot].text:match("(%d+)%.$"))
end

test.case("24.9, 20.2: both sides spend boxes, and an intensive attack raises the Close Combat value", function(t)
  local active, inactive = meet(t, 2)
  support.activate(t, { "Osmtr" })
  t.dice(1, 0, 0, 0, 0)
  t.answer("order", "close 2615")
  t.answer("intensity", { Osmtr = "intensive" })
  t.answer("return-fire", "fire")
  t.answer("intensity", { Spnce = "normal" })
  t.equal({ strength(t, 1), strength(t, 2) }, { 27, 12 })
  t.equal({ conditions.stock(active, "ssm"), conditions.stock(inactive, "ssm") }, { 0, 1 })
end)

test.case("24.9, 20.2: a ship that is out of missiles has only its guns", function(t)
  local active = meet(t, 2)
  t.run(function()
    conditions.spend(active, "ssm", 2)
  end)
  support.activate(t, { "Osmtr" })
  t.dice(1, 0, 0)
  t.answer("order", "close 2615")
  t.equal(strength(t, 1), 18 - 12)
end)

test.case("24.9, 28.4: NATO may fire first in turn 1, once the enemy has declared close combat", function(t)
  meet(t, 1)
  support.activate(t, { "Osmtr" })
  t.dice(0)
  t.answer("order", "close 2615")
  t.equal({ t.decision().kind, t.decision().side }, { "return-fire", "nato" })
end)
