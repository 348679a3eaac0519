--- What logistics and the options that need it must know of this game. Its own chapters on them are lost, so all
--- in this folder is a reconstruction from 2nd Fleet's rules, whose numbers it cites.
local rules = require("lib.rules")
local scenario = require("lib.scenario")

require("7th-fleet.logistics.rosters")
require("7th-fleet.logistics.nations")

if scenario.options["high-speeds"] == "true" then
  rules.replace(require("fleet.options.high-speeds"), "nations", { "US", "SO" })
end

if scenario.options["nuclear-weapons"] == "true" then
  require("7th-fleet.logistics.nuclear")
end
