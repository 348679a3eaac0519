--- 7th Fleet: the Fleet system, with this game's counters and charts and the rules in which it differs.
require("7th-fleet.units")
require("7th-fleet.tables")
require("7th-fleet.display")
require("7th-fleet.theatre")
require("7th-fleet.captain")
require("7th-fleet.rules.base_attacks")
require("7th-fleet.rules.bombing")
require("7th-fleet.rules.cruise_missiles")
require("7th-fleet.rules.segments")
require("7th-fleet.rules.nations")
require("7th-fleet.rules.groups")
require("7th-fleet.rules.basing")
require("7th-fleet.rules.rebasing")
require("7th-fleet.rules.strategic_missions")
require("7th-fleet.rules.cap_missions")
require("7th-fleet.rules.cap_attacks")
require("7th-fleet.rules.defending_cap")
require("7th-fleet.rules.air_combat")
require("7th-fleet.rules.carriers")

require("7th-fleet.rules.close_defense")
require("7th-fleet.rules.detection")
require("7th-fleet.rules.restricted_water")
require("7th-fleet.rules.shallows")
require("7th-fleet.rules.defense_roll")
require("7th-fleet.rules.anti_air")
require("7th-fleet.rules.long_range_ships")
require("7th-fleet.rules.missile_targets")
require("7th-fleet.rules.shore_fire")
require("7th-fleet.rules.sea_citations")

require("fleet.options")

if require("lib.scenario").options.logistics == "true" then
  require("7th-fleet.logistics")
end

require("fleet.authoring").declare({ miles_per_hex = 44 })
