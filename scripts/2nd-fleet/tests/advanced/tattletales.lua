--- 24.5.
-- option: tattletales=true
local battle = require("fleet.tests.support.battle")
local test = require("lib.test")

for turn, marker in ipairs({ "strategic", "strategic", "strategic", false }) do
  test.case(("24.5: in turn %d NATO's ships are %s"):format(turn, marker and "detected" or "on their own"), function(t)
    battle.position(t, battle.stack("2412", { "Kiev" }))
    local ship, transport, boat = t.position(battle.stack("3018", { "Knox", "IJima", "Jack" }), { turn = turn })
    t.step("tattletales-cap")
    t.equal({ ship.detected, transport.detected, boat.detected }, { marker, marker, false })
    t.equal(#t.events("detected"), marker and 1 or 0, "only that stack")
  end)
end

test.case("24.5: the ships are detected before missions are assigned", function(t)
  local ship = t.position({ { "Knox", at = "3018" }, { "T95D", at = "3806" } })
  t.step("strategic-air")
  t.equal({ t.decision().kind, ship.detected }, { "missions", "strategic" })
end)

test.case("24.5: the markers last through turn 3, and no longer", function(t)
  local ship = t.position({ { "Knox", at = "3018" } }, { turn = 3 })
  t.any_dice()
  t.step("turn")
  t.equal(ship.detected, "strategic")
  t.captain()
  t.equal(ship.detected, false)
end)
