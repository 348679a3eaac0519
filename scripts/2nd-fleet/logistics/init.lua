--- 20.0, 21.0, 24.6: what logistics and the options that need it must know of this game.
local rules = require("lib.rules")
local scenario = require("lib.scenario")

require("2nd-fleet.logistics.rosters")
require("2nd-fleet.logistics.nations")

if scenario.options["high-speeds"] == "true" then
  rules.replace(require("fleet.options.high-speeds"), "nations", { "US", "SO", "WG" })
end

if scenario.options["nuclear-weapons"] == "true" then
  require("2nd-fleet.logistics.nuclear")
end
