-- scenario: 2nd-fleet/01
-- option: season=january-february
-- option: weather=true
--- 17.0 in a scenario on the north map alone.
local state = require("lib.state")
local test = require("lib.test")

test.case("17.0: zones that are out of play are passed over", function(t)
  t.dice(9, 0)
  t.step("weather")
  t.equal(state.now.weather, { kind = "storm", zones = { "BS" } })
end)

test.case("17.0: a storm that falls wholly on the other map leaves the day clear", function(t)
  t.dice(9, 1)
  t.step("weather")
  t.equal(state.now.weather, { kind = "clear", zones = {} })
end)
