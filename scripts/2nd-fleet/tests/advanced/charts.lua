-- scenario: 2nd-fleet/10
-- option: preparedness=high
-- option: logistics=true
--- 28.2, 28.3: the Deployment and Reinforcement Charts at their fullest.
local base_damage = require("fleet.base_damage")
local counters = require("fleet.counters")
local deployment = require("lib.deployment")
local scenario = require("lib.scenario")
local state = require("lib.state")
local test = require("lib.test")
local units = require("lib.units")

test.case("every ship and submarine but the two of 24.4 is listed once", function(t)
  local listed = {}
  for _, line in ipairs(scenario.deployment) do
    for _, id in ipairs(line.units) do
      listed[id] = (listed[id] or 0) + 1
    end
  end
  for _, unit in ipairs(units.all()) do
    if counters.type_named(unit.type).kind ~= "air" then
      t.equal(listed[unit.id] or 0, (unit.id == "Burke" or unit.id == "Krmln") and 0 or 1, unit.id)
    end
  end
end)

test.case("the markers start further on, and no group lies behind them", function(t)
  t.equal(state.now.reinforcement_box, { nato = 16, soviet = 16 })
  for _, line in ipairs(scenario.deployment) do
    t.is_true(not line.wave or deployment.is_called(line), line.units[1])
  end
end)

test.case("14.0: with logistics, ports can be attacked", function(t)
  t.equal(base_damage.refusal("nato", { at = "3805", kind = "port" }), nil)
end)
