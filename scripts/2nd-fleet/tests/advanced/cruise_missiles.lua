--- 24.1, with ammunition kept and ports open to attack.
-- option: cruise-missiles=true
-- option: logistics=true
-- scenario: 2nd-fleet/10
local battle = require("fleet.tests.support.battle")
local conditions = require("fleet.advanced.conditions")
local cruise = require("fleet.combat.cruise")
local counters = require("fleet.counters")
local raiding = require("fleet.tests.support.raiding")
local support = require("fleet.tests.support")
local test = require("lib.test")
local units = require("lib.units")

test.case(
  "24.1: US vessels with SSM range 5 and Soviet submarines with range 6 have one shot, and no others",
  function(t)
    for _, unit in ipairs(units.all()) do
      local piece = t.position({ { unit.id, at = "2414" } })
      local kind = counters.kind(piece)
      local armed = unit.nation == "US" and kind ~= "air" and unit.ssm_range == 5
        or unit.nation == "SO" and kind == "submarine" and unit.ssm_range == 6
      t.equal({ cruise.shots_left(piece), cruise.strength(piece) }, armed and { 1, 60 } or { 0, 0 }, unit.id)
    end
  end
)

--- Olypa has 2 SSM boxes. It activates in turn 2, when NATO is free to attack.
local function boat(t, spent)
  t.position({}, { turn = 2 })
  local piece = t.position({ { "Olypa", at = "2414" } })
  t.run(function()
    conditions.spend(piece, "ssm", spent)
  end)
  support.activate(t, { "Olypa" })
  return piece
end

test.case("24.1, 14.1: a shot at a port takes one SSM box and no -4, and spares the airfield beside it", function(t)
  local piece = boat(t, 0)
  raiding.attack(t, "cruise port 3605", 0, 7) -- Close Anti-Air 8 gives 0 on a roll of 0
  t.equal(support.lookups(t, "attack-roll"), { { 7, 7, "58-71", 7 } })
  t.equal({ raiding.level("3605", "port"), raiding.level("3605"), conditions.stock(piece, "ssm") }, { 2, 0, 1 })
  t.step("repair")
  t.equal(raiding.level("3605", "port"), 1)
end)

test.case("24.1: there is no shot without an SSM box", function(t)
  boat(t, 2)
  battle.refuses(t, "cruise airfield 3806", "3806", "24.1", "no SSM box")
end)

test.case("24.1: the range is 25", function(t)
  t.position({}, { turn = 2 })
  raiding.launch(t, "3730", { "Olypa" })
  t.is_true(support.offers(t, "cruise port 3705"))
  t.answer("order", { "3731" })
  t.is_true(not support.offers(t, "cruise port 3705"))
end)
