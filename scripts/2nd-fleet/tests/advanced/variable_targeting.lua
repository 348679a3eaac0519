--- 24.8. Frnze fires 22 points at a stack of loose ships.
-- option: variable-targeting=true
local battle = require("fleet.tests.support.battle")
local raiding = require("fleet.tests.support.raiding")
local support = require("fleet.tests.support")
local test = require("lib.test")

local FIVE = { "Knox", "Luce", "Byrd", "Scott", "Gary" }

local function fire(t, ships, ...)
  battle.position(t, battle.targets("2616", ships))
  raiding.launch(t, "2614", { "Frnze" })
  t.dice(...)
  t.answer("order", "ssm 2616")
  if #ships > 1 then
    t.answer("stack-order", ships)
  end
end

local TOP, BOTTOM = { "Knox", "Luce" }, { "Byrd", "Scott", "Gary" }

for roll, exposed in ipairs({ FIVE, TOP, FIVE, TOP, FIVE, BOTTOM, FIVE, BOTTOM, FIVE }) do
  test.case(("24.8: a roll of %d exposes %s"):format(roll, table.concat(exposed, " ")), function(t)
    fire(t, FIVE, roll)
    t.equal({ t.decision().kind, t.decision().offered }, { "allocate", exposed })
  end)
end

test.case("24.8: a ship in the other half is refused under this rule", function(t)
  fire(t, FIVE, 2)
  t.refused("allocate", { Gary = 22 }, "24.8", "top half")
end)

test.case("24.8: on a 0 the defender names the only target, which takes every point", function(t)
  fire(t, FIVE, 0, 0, 0)
  t.equal(t.decision().side, "nato")
  battle.misfits(t, "missile-target", { "Knox", "Luce" }, "1")
  t.answer("missile-target", { "Gary" })
  local rolls = t.events("attack-roll")
  t.equal({ #rolls, rolls[1].text:match("^22 points on Gary") }, { 1, "22 points on Gary" })
end)

test.case("24.8: the suggestion puts forward a ship that the attack cannot harm", function(t)
  fire(t, { "Knox", "Iowa" }, 0, 0, 0) -- at -3, column 21-27 gives at most 4, against Defense 10
  t.is_true(t.standing_order("missile-target", "usual"))
  t.is_true(t.events("attack-roll")[1].text:find("Iowa"))
end)

test.case("24.8: there is no roll for a lone ship", function(t)
  fire(t, { "Knox" }, 0, 9)
  t.equal(support.condition("Knox"), "sunk")
end)

test.case("24.8: bombers choose freely", function(t)
  battle.position(t, battle.targets("2616", FIVE))
  raiding.launch(t, "2616", { "S24" })
  support.order(t, "bombing 2616")
  t.equal(#t.decision().offered, 5)
end)

test.case("10.4: a Group's ships stay together in the stack", function(t)
  battle.position(t, battle.targets("2616", { "Knox", "Luce" }, { group = 1 }))
  fire(t, { "Gary" })
  t.refused("stack-order", { "Knox", "Gary", "Luce" }, "10.4", "stay together")
end)
