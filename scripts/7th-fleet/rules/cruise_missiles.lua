--- 10.5: Cruise Missile Combat is a form of its own: one unmodified roll, and no defence.
local citations = require("fleet.citations")
local combat = require("fleet.combat")
local cruise = require("fleet.combat.cruise")
local rules = require("lib.rules")

rules.replace(cruise, "rule", "10.5")
citations.change(combat.limits, { ["cruise-range"] = "10.5", ["cruise-missiles-spent"] = "10.5" })

-- 7.4: this leaves out tactical coordination too.
rules.replace(cruise, "is_opposed", false)

-- The shots are counted apart from SSMs.
rules.replace(cruise, "ssm_boxes", 0)

-- 4.4: ships make any two of ASW, SSM and cruise missile attacks.
combat.restrictions:drop("cruise-or-ssm")
