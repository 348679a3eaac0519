--- 24.7. The F18 moves 24, with Bombing 60 and Anti-Air 8; the A6 moves 38, with Bombing 75. Rsvlt is in 2612, and
--- each row of that column is one hex farther off.
-- option: extended-range=true
local battle = require("2nd-fleet.tests.support.battle")
local counters = require("fleet.counters")
local pieces = require("lib.pieces")
local raiding = require("fleet.tests.support.raiding")
local state = require("lib.state")
local support = require("fleet.tests.support")
local test = require("lib.test")

local function launch(t, aircraft, target, roles)
  battle.position(t, battle.carrier("2612", aircraft), battle.targets(target or "2626", { "Osmtr" }))
  support.activate(t, aircraft, roles)
end

test.case("24.7: eight more hexes reach a target 16 away, at half the Bombing value", function(t)
  launch(t, { "F18" }, "2628")
  t.is_true(not support.offers(t, "strike bombing 2628"))
  t.answer("order", "extended-range")
  t.is_true(not support.offers(t, "extended-range"), "it is declared once")
  raiding.attack(t, "strike bombing 2628", 0, 0)
  t.equal(support.lookups(t, "attack-roll"), { { 0, 0, "28-35", 1 } })
  t.answer("order", "done")
  local aircraft = pieces.get("F18")
  t.equal({ aircraft.at, counters.value(aircraft, "bombing"), counters.value(aircraft, "move") }, { "2612", 60, 24 })
end)

test.case("24.7: halves are rounded up, and only for the units chosen", function(t)
  launch(t, { "F14", "A6" })
  t.answer("order", "extended-range")
  t.answer("extended-range", { "F14" })
  local values = { counters.value(pieces.get("F14"), "anti_air"), counters.value(pieces.get("A6"), "bombing") }
  t.equal({ values, state.now.activation.allowance }, { { 5, 75 }, 38 })
end)

test.case("24.7: missiles lose half their strength, but keep their range", function(t)
  battle.position(t, battle.targets("2616", { "Knox" }))
  raiding.launch(t, "2612", { "T26" })
  t.answer("order", "extended-range")
  raiding.attack(t, "ssm 2616", 0, 0)
  t.is_true(t.events("attack")[1].text:find("strength 36"))
end)

test.case("24.7, 5.1: a choice that leaves the slowest unit as it is gains nothing, and is refused", function(t)
  launch(t, { "F18", "A6" })
  t.answer("order", "extended-range")
  t.refused("extended-range", { "A6" }, "5.1", "no farther")
end)

test.case("24.7: other types of aircraft cannot use it, and hold back a stack", function(t)
  launch(t, { "A6", "E2" })
  t.refused("order", "extended-range", "24.7", "slowest unit")
  t.answer("order", "done")
  battle.position(t, battle.stack("2612", { "S3" }, { carrier = "Rsvlt" }))
  support.activate(t, { "S3" })
  t.is_true(not support.offers(t, "extended-range"))
end)

test.case("24.7: an EW unit can use it", function(t)
  launch(t, { "EA6" })
  t.answer("order", "extended-range")
  t.equal(state.now.activation.allowance, 38 + 8)
end)

test.case("24.7: it is declared before take-off", function(t)
  launch(t, { "F18" })
  t.answer("order", { "2613" })
  t.is_true(not support.offers(t, "extended-range"))
end)

test.case("the suggestion extends just the units that need it", function(t)
  launch(t, { "F18", "F14", "A6" }, "2626", { F18 = "ATK", F14 = "INT", A6 = "ATK" }) -- 28 hexes; the F14 has 30
  t.answer("order")
  t.answer("extended-range")
  t.equal({ pieces.get("F18").extended, pieces.get("F14").extended, pieces.get("A6").extended }, { true, false, false })
end)

for _, case in ipairs({ { "2624", 60 }, { "2628", 30 }, { "2629" } }) do
  test.case(("the captain's F18 bombs %s at strength %d"):format(case[1], case[2] or 0), function(t)
    battle.position(t, battle.carrier("2612", { "F18" }), battle.targets(case[1], { "Osmtr" }))
    raiding.captain_attacks(t, "nato", "air")
    local attack = t.events("attack")[1]
    t.equal(attack and tonumber(attack.text:match("(%d+)%.$")), case[2])
  end)
end
