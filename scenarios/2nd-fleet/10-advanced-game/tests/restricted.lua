-- option: strategy=restricted
--- The Restricted strategy, at Low preparedness.
local campaign = require("scenario.tests.support")
local state = require("lib.state")
local test = require("lib.test")

test.case("28.3: at Low the Soviets have 9 Parachute markers and NATO 3", function(t)
  t.dice(1, 2)
  t.step("ground-markers")
  t.equal({ state.now.ground_markers.soviet.parachutes, state.now.ground_markers.nato.parachutes }, { 9, 3 })
end)

test.case("28.6: the levels of the Restricted strategy", function(t)
  campaign.levels(t, { 57, 32, 7, -18, -43 })
end)
