--- 2nd Fleet: the Fleet system, with this game's counters and charts and the rules that only it has.
require("2nd-fleet.units")
require("2nd-fleet.tables")
require("2nd-fleet.display")
require("2nd-fleet.theatre")

require("2nd-fleet.rules.fiords")
require("2nd-fleet.rules.pack_ice")
require("2nd-fleet.rules.norway")
require("2nd-fleet.rules.watched_coasts")
require("2nd-fleet.rules.carrier_aircraft")
require("2nd-fleet.rules.support_aircraft")
require("2nd-fleet.rules.landing_strips")
require("2nd-fleet.rules.options")
require("fleet.options")

if require("lib.scenario").options.logistics == "true" then
  require("2nd-fleet.logistics")
end

local options = require("lib.scenario").options
if options["future-combatants"] == "true" or options["optional-deployment"] == "true" then
  require("2nd-fleet.rules.future_combatants")
end

require("fleet.authoring").declare({
  miles_per_hex = 43,
  site_kinds = { { id = "landing-strip", name = "Landing strip", tags = { "nation" } } },
})
