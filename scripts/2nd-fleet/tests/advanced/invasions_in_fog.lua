-- scenario: 2nd-fleet/10
-- option: strategy=world-war-3
-- mod: fog-of-war
--- 18.0 and 25.3, where a side cannot see all of the enemy.
local invasions = require("fleet.tests.support.invasions")
local pieces = require("lib.pieces")
local support = require("fleet.tests.support")
local test = require("lib.test")

test.case("a landing is seen, but not the submarine that makes it", function(t)
  t.position({ { "Mgnit", at = "3416" } })
  t.step("turn-start")
  invasions.give(t, "soviet", 0, 1)
  t.step("invasion")
  t.answer("assault", "commandos 3516")
  t.equal(#t.events("assault", "nato"), 1)
  t.equal(#t.events("note", "soviet") - #t.events("note", "nato"), 1)
end)

test.case("the interceptors of an unseen carrier give no cover", function(t)
  t.position({ { "Rsvlt", at = "2108" }, { "F14", at = "2108", carrier = "Rsvlt" } })
  t.step("turn-start")
  invasions.give(t, "soviet", 1)
  t.step("invasion")
  t.is_true(support.offers(t, "parachutes 2106"))
end)

test.case("the owner picks the ship for an accident if the enemy can see none", function(t)
  t.position({ { "Knox", at = "2614" }, { "Luce", at = "2615" } })
  t.step("turn-start")
  invasions.politics(t, 4, 3, 6, 1, 0)
  t.equal(t.decision().side, "nato")
  t.answer("accident", { "Knox" })
  t.is_true(pieces.get("Knox").damaged)
end)
