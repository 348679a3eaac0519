-- option: close-combat=true
-- option: logistics=true
--- Rulings that fall between an order to attack and the attack, which is where one is made while attackers are chosen.
local pieces = require("lib.pieces")
local referee = require("lib.referee")
local rulings = require("fleet.tests.support.rulings")
local sequence = require("lib.sequence")
local support = require("fleet.tests.support")
local test = require("lib.test")

local function close_in(t)
  local ship, target = t.position({ { "Osmtr", at = "2613" }, { "Knox", at = "2614", detected = "local" } })
  support.activate(t, { "Osmtr" })
  return ship, target
end

test.case("24.9: nothing is fired in close combat once the enemy has been taken out", function(t)
  local _, target = close_in(t)
  t.run(function()
    referee.remove(target)
    sequence.push("fleet.close-fire", { at = "2614" })
  end)
  t.equal({ #t.events("attack"), t.decision() }, { 0 })
end)

test.case("20.7: an attack is called off once its only ship has no missiles", function(t)
  local ship = close_in(t)
  t.run(function()
    pieces.set(ship, "checked", { ssm = 2 })
    sequence.push("fleet.attack", { kind = "ssm", at = "2614" })
  end)
  t.equal({ #t.events("attack"), t.events("note")[1].text }, { 0, "The attack is called off." })
end)

test.case("an active ship can be rearmed until it has begun an attack", function(t)
  local ship = close_in(t)
  t.equal(referee.objection({ act = "change", piece = ship, change = "rearm" }), nil)
  t.answer("order", "ssm 2614")
  for _, change in ipairs({ "rearm", "reload" }) do
    rulings.refused(t, { act = "change", piece = ship, change = change }, "in the middle of an activation")
  end
end)
