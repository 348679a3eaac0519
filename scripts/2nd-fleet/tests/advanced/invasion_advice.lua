-- scenario: 2nd-fleet/10
-- option: strategy=defensive
--- The suggested assaults. The Defensive strategy opens four bases, which one Parachute marker each can take: Tromso,
--- a port worth 2; Banak, an airfield worth 1; and two landing strips worth 1.
local conditions = require("fleet.advanced.conditions")
local control = require("fleet.advanced.control")
local ground_forces = require("fleet.advanced.invasion.ground_forces")
local invasions = require("fleet.tests.support.invasions")
local test = require("lib.test")

local TROMSO, BANAK, OFF_TROMSO = "3311", "3308", "3211"

--- Plays the phase as suggested, and returns the bases that the Soviets then hold.
---@param t Tester
---@return Place[]
local function play(t)
  t.step("invasion")
  invasions.as_suggested(t)
  return control.conquests("soviet")
end

test.case("two markers take the two best bases", function(t)
  invasions.give(t, "soviet", 2)
  t.equal(play(t), { BANAK, TROMSO })
end)

test.case("a garrison that would take three markers is passed over for three weak bases", function(t)
  invasions.garrison(t, TROMSO, "nato", { parachutes = 1 })
  invasions.give(t, "soviet", 3)
  t.equal(play(t), { "2106", BANAK, "3406" })
end)

test.case("no more is dropped than it takes", function(t)
  invasions.give(t, "soviet", 9)
  t.equal({ #play(t), ground_forces.in_hand("soviet", "parachutes") }, { 4, 5 })
end)

test.case("marines and commandos that are enough spare the parachutists", function(t)
  for _, id in ipairs({ "Beloy", "Cshky", "Mgnit", "IKnev" }) do
    t.position({ { id, at = OFF_TROMSO } })
  end
  invasions.give(t, "soviet", 1, 5)
  t.equal(play(t), { BANAK, TROMSO })
  t.equal(ground_forces.at(TROMSO, "soviet"), { marines = 6, commandos = 2, parachutes = 0 })
end)

test.case("marines that cannot win stay aboard", function(t)
  local ship = t.position({ { "Beloy", at = OFF_TROMSO } })
  play(t)
  t.equal(ship.landed, false)
end)

test.case("NATO saves the better base with its one marker, and flies out of the other", function(t)
  local orion = t.position({ { "P3", at = BANAK } })
  invasions.give(t, "soviet", 2)
  invasions.give(t, "nato", 1)
  t.equal({ play(t), orion.mission }, { { BANAK }, "relocation" })
end)

test.case("aircraft stay on an airfield that NATO will save", function(t)
  local orion = t.position({ { "P3", at = BANAK } })
  invasions.give(t, "soviet", 2)
  invasions.give(t, "nato", 2)
  t.equal({ play(t), orion.mission }, { {}, false })
end)

test.case("NATO spends nothing on a base that it cannot save", function(t)
  invasions.garrison(t, TROMSO, "soviet", { parachutes = 3 }) -- 24 is twice 12
  invasions.give(t, "nato", 1)
  play(t)
  t.equal({ conditions.controller(TROMSO), ground_forces.in_hand("nato", "parachutes") }, { "soviet", 1 })
end)

test.case("NATO's marines garrison a base near the fighting, but not one far from it", function(t)
  local near, far = t.position({ { "Ogden", at = TROMSO }, { "Elk", at = "2106" } })
  invasions.garrison(t, BANAK, "soviet", { parachutes = 1 })
  t.step("control")
  play(t)
  t.equal({ near.landed, far.landed }, { true, false })
end)

for _, case in ipairs({
  { "a marker is kept for a good base that is covered today, if it can be escorted tomorrow", "S27", {} },
  { "no marker is kept for a base whose cover can never be outmatched", "M25", { "2106" } },
}) do
  test.case(case[1], function(t)
    -- The Harrier's 6 covers Tromso, Banak and Gamvik. The S27 has 8, and the M25 only 6.
    t.position({
      { "HAR", at = BANAK },
      { "P3", at = BANAK },
      { "P3", at = BANAK },
      { "P3", at = BANAK },
      { "P3", at = BANAK },
      { "P3", at = BANAK },
      { case[2], at = "3605", mission = "interception", zone = "BS" },
    })
    invasions.give(t, "soviet", 1)
    t.equal(play(t), case[3])
  end)
end
