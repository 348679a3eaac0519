-- scenario: 2nd-fleet/south-atlantic
-- option: season=january-february
-- option: weather=true
-- option: sosus=true
-- option: deep-mode=true
-- option: mines=true
--- The rules on the environment, on a map that has its own zones and none of their regions.
local environment = require("fleet.tests.support.environment")
local state = require("lib.state")
local test = require("lib.test")

test.case("the Zone Table is dealt from the map's own zones", function(t)
  t.dice(9, 0)
  t.step("weather")
  t.equal(state.now.weather, { kind = "storm", zones = { "PA" } })
  t.dice(9, 1)
  t.step("weather")
  t.equal(state.now.weather.zones, { "FK" })
end)

test.case("a map with no SOSUS hexes or mountains shows none", function(t)
  t.equal({ environment.overlay("SOSUS").places, environment.overlay("Sub-oceanic mountains").places }, { {}, {} })
end)
