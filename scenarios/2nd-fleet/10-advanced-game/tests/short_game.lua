-- option: length=short
-- option: one-ally-stays=true
-- option: preparedness=high
-- option: strategy=world-war-3
--- The choices that politics.lua reads, at their other values.
local conditions = require("fleet.advanced.conditions")
local invasions = require("fleet.tests.support.invasions")
local state = require("lib.state")
local campaign = require("scenario.tests.support")
local support = require("fleet.tests.support")
local test = require("lib.test")
local victory = require("lib.victory")

test.case("28.1: a short game adds 1 to the armistice roll", function(t)
  invasions.politics(t, 4, 5)
  t.equal({ t.events("political-event")[1].roll.total, conditions.armistice() }, { 6, 1 })
end)

test.case("25.3, the optional rule: once Norway has left Britain stays, but the Dutch need not", function(t)
  for day, roll in ipairs({ 2, 0, 6 }) do
    invasions.politics(t, 1 + 3 * day, 3, 6, 0, roll)
  end
  t.equal(state.now.withdrawn, { "NO", "NE" })
end)

test.case("28.3: at High the Soviets have 15 Parachute markers and NATO 9", function(t)
  t.dice(1, 2)
  t.step("ground-markers")
  t.equal({ state.now.ground_markers.soviet.parachutes, state.now.ground_markers.nato.parachutes }, { 15, 9 })
end)

test.case("28.6: the levels of World War 3", function(t)
  campaign.levels(t, { 130, 90, 50, 10, -30 })
end)

test.case("27.2: at World War 3 a first attack on a base escalates nothing, but still gives 15", function(t)
  t.position({ { "A6", at = "3308" } }, { turn = 2 })
  support.activate(t, { "A6" })
  t.dice(9, 0)
  support.order(t, "strike bombing airfield 3605")
  t.equal({ #t.events("escalation"), (victory.score()) }, { 0, 15 })
end)
