-- option: season=march-april
--- 16.0 in period 2. 2607 and 2606 are drift ice, with open sea from 2608. Knox has an allowance of 4, and Pogy of 3.
local acting = require("fleet.tests.support.acting")
local air = require("fleet.tests.support.air")
local collections = require("lib.collections")
local conditions = require("fleet.advanced.conditions")
local counters = require("fleet.counters")
local environment = require("fleet.tests.support.environment")
local support = require("fleet.tests.support")
local test = require("lib.test")
local units = require("lib.units")

local function dusk(t)
  t.position({}, { turn = 2 })
end

test.case("16.1: the PM and Night turns are dark", function(t)
  for turn, dark in ipairs({ false, true, true, false }) do
    t.position({}, { turn = turn })
    t.equal(conditions.is_dark("2917"), dark)
  end
end)

local WING = { { "F18 A6", at = "2815", carrier = "Rsvlt" }, { "Rsvlt", at = "2815" }, { "F16", at = "3516" } }

test.case("16.1: in the dark a carrier launches only all-weather units, and an airfield any", function(t)
  dusk(t)
  acting.begin(t, WING)
  t.equal(t.decision().offered, { "A6", "F16" })
end)

test.case("16.1: by day it launches them all", function(t)
  acting.begin(t, WING)
  t.equal(t.decision().offered, { "F18", "A6", "F16" })
end)

test.case("16.1: darkness does not keep CAP down, though the counter shows that it cannot strike", function(t)
  local _, hornet = t.position({ { "Rsvlt", at = "2815" }, { "F18", at = "2815", carrier = "Rsvlt" } })
  t.equal(environment.has_badge(hornet, "DK"), false)
  dusk(t)
  t.equal(environment.has_badge(hornet, "DK"), true)
  t.step("cap")
  t.answer("cap", { "F18" })
  t.equal(hornet.cap, true)
end)

test.case("16.1: darkness halves each unit's Bombing value, rounding up", function(t)
  dusk(t) -- 45 and 45 become 23 and 23.
  environment.bombs(t, { { "T16G T16G", at = "3705" }, { "Knox", at = "3010", detected = "local" } }, nil, "3010", 46)
end)

test.case("16.1: an all-weather unit bombs in full", function(t)
  dusk(t)
  local stacks =
    { { "A6", at = "2815", carrier = "Rsvlt" }, { "Rsvlt", at = "2815" }, { "Tula", at = "2818", detected = "local" } }
  environment.bombs(t, stacks, nil, "2818", 75)
end)

test.case("16.1: darkness does not keep a carrier's aircraft from strategic missions", function(t)
  dusk(t)
  acting.place(t, WING)
  t.step("allocation")
  t.is_true(table.find(t.decision().offered, "F18"))
end)

for _, case in ipairs({ { "T16G", "Knox", "ssm 3010", 56 }, { "I38", "Pogy", "asw Pogy", 5 } }) do
  test.case(("16.1: darkness leaves '%s' at its full %d"):format(case[3], case[4]), function(t)
    dusk(t)
    acting.start(t, { { case[1], at = "3705" }, { case[2], at = "3010", detected = "local" } })
    t.any_dice()
    support.order(t, "strike " .. case[3])
    t.equal(t.events("attack")[1].text:match("strength (%d+)"), tostring(case[4]))
  end)
end

-- The MiG-23 has 7 and the Su-27 8; the F-15 has 9.
for turn, expected in ipairs({ "9 against 15", "9 against 13" }) do
  test.case(("16.1: interceptors fight at %s in turn %d"):format(expected, turn), function(t)
    local function flying(unit, at)
      return { unit, at = at, mission = "interception", zone = "NS" }
    end
    t.position({ flying("F15", "3720"), flying("M23", "3705"), flying("S27", "3705") }, { turn = turn })
    t.dice(0, 3)
    t.step("interception")
    t.equal((air.odds(t)), expected)
  end)
end

test.case("16.1: a Soviet escort loses 1, but a bomber keeps its last point", function(t)
  dusk(t)
  t.position({ { "F15", at = "3720", cap = true }, { "S27", at = "3705" }, { "T26", at = "3705" } })
  air.fly(t, { "S27", "T26" }, { "3716" }, { S27 = "INT", T26 = "ATK" })
  air.engage(t, "3720", 4)
  t.equal((air.odds(t)), "9 against 8")
end)

test.case("16.1: Soviet CAP loses 1 for each unit", function(t)
  dusk(t)
  t.position({ { "S27", at = "3705", cap = true }, { "M23", at = "3705", cap = true }, { "F15", at = "3720" } })
  support.segment(t, "nato", "air")
  air.fly(t, { "F15" }, { "3709" })
  air.engage(t, "3705", 4)
  t.equal((air.odds(t)), "13 against 9")
end)

test.case("16.1: fighters on the ground count in full, as they do for a parachute assault", function(t)
  dusk(t)
  t.equal(counters.total({ t.position({ { "S27", at = "3705" }, { "M23", at = "3705" } }) }, "anti_air"), 15)
end)

test.case("16.2: a ship pays 2 for a hex of drift ice", function(t)
  acting.start(t, { { "Knox", at = "2609" } })
  environment.gets_to(t, "2607", "2606", "16.2")
end)

test.case("16.2: it pays nothing more to leave", function(t)
  acting.start(t, { { "Knox", at = "2607" } })
  environment.gets_to(t, "2611", "2612", "5.1")
end)

test.case("16.2 example: a ship with an allowance of 1 can enter drift ice", function(t)
  local slow = collections.find(units.all(), function(unit)
    return unit.move_damaged == 1 and unit.type == "AA"
  end) --[[@as Unit]]
  acting.start(t, { { slow.id, at = "2608", damaged = true } })
  environment.gets_to(t, "2607", "2606", "5.1")
end)

test.case("16.2: a submarine pays nothing", function(t)
  acting.start(t, { { "Pogy", at = "2608" } })
  environment.gets_to(t, "2605", "2604", "5.1")
end)

test.case("16.2: at full speed it cannot enter", function(t)
  acting.start(t, { { "Pogy", at = "2608" } })
  t.answer("order", "full-speed")
  t.refused("order", { "2607" }, "16.2", "full speed")
end)

test.case("16.2: nor can it start at full speed there", function(t)
  acting.start(t, { { "Pogy", at = "2607" } })
  t.refused("order", "full-speed", "16.2")
end)
