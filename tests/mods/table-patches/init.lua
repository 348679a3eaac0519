local scenario = require("lib.scenario")

require("table-patches.mistakes")
require("table-patches.optional")

-- As for a mod that a scenario needs, which loads before that scenario's rules.
if scenario.options["late-table"] == "true" then
  require("fleet.advanced.air_replacement")
end
