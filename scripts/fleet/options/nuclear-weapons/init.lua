--- 21.0: tactical nuclear weapons. A game supplies the tables, with `arsenal.define`, `attacks.define_multiples` and
--- `penalty.define`.
local movement = require("fleet.action.movement")
local rules = require("lib.rules")

require("fleet.options.nuclear-weapons.attacks")
require("fleet.options.nuclear-weapons.anti_air")
require("fleet.options.nuclear-weapons.display")

-- Ships may stack without limit. No game has this many.
rules.replace(movement, "stacking_limit", 9999)
