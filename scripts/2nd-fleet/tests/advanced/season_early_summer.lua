-- option: season=may-june
--- 16.0 in period 3.
local acting = require("fleet.tests.support.acting")
local conditions = require("fleet.advanced.conditions")
local environment = require("fleet.tests.support.environment")
local test = require("lib.test")

test.case("16.1: only the Night turn is dark", function(t)
  for turn, dark in ipairs({ false, false, true }) do
    t.position({}, { turn = turn })
    t.equal(conditions.is_dark("2917"), dark)
  end
end)

test.case("16.2: the drift ice is still there", function(t)
  acting.start(t, { { "Knox", at = "2609" } })
  environment.gets_to(t, "2607", "2606", "16.2")
end)
