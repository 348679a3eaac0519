-- option: season=july-august
-- option: weather=true
--- 16.0 and 17.0 in period 4.
local acting = require("fleet.tests.support.acting")
local conditions = require("fleet.advanced.conditions")
local environment = require("fleet.tests.support.environment")
local state = require("lib.state")
local test = require("lib.test")

test.case("16.1: no turn is dark", function(t)
  t.position({}, { turn = 3 })
  t.equal({ conditions.is_dark("2917"), environment.overlay("Darkness") }, { false })
end)

test.case("16.2: drift ice is sea", function(t)
  acting.start(t, { { "Knox", at = "2608" } })
  environment.gets_to(t, "2604", "2603", "5.1")
end)

test.case("16.2: a submarine crosses it at full speed", function(t)
  acting.start(t, { { "Pogy", at = "2607" } })
  t.answer("order", "full-speed")
  environment.gets_to(t, "2603", "2602", "5.1")
end)

test.case("17.0: a squall in melted drift ice costs only 2", function(t)
  environment.weather(t, "squall", "SV")
  acting.start(t, { { "Knox", at = "2608" } })
  environment.gets_to(t, "2606", "2605", "17.0")
end)

test.case("17.0 example: in July an 8 is a squall, and a 0 puts it in the Labrador and Barents Seas", function(t)
  t.dice(8, 0)
  t.step("weather")
  t.equal(state.now.weather, { kind = "squall", zones = { "BS", "LS" } })
  t.equal(
    { conditions.weather("3103"), conditions.weather("0645"), conditions.weather("2917") },
    { "squall", "squall", "clear" }
  )
  t.equal(t.events("note")[1].cell.source, "printed")
end)
