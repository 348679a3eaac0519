--- War in the Atlantic: the extra markers, then each group of special rules.
local rules = require("lib.rules")
local turn = require("red-october.turn")

rules.replace(turn, "base_markers", 15)

require("scenario.setting_up")
require("scenario.reinforcements")
require("scenario.convoys")
require("scenario.raiders")
require("scenario.landings")
require("scenario.ending")
require("scenario.panel")
