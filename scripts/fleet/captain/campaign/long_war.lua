--- The captain in a war that an armistice will end: a distant prize may come too late, and ships must last for days.
local aims = require("fleet.captain.aims")
local armistice = require("fleet.advanced.politics.armistice")
local conditions = require("fleet.advanced.conditions")
local gunnery = require("fleet.captain.gunnery")
local outlook = require("fleet.captain.campaign.outlook")
local rules = require("lib.rules")

require("fleet.captain.campaign.umbrella")

--- 25.1: how many advances of the marker end the game.
local ADVANCES = 3

rules.wrap(outlook, "pace", function()
  return math.max(1, ADVANCES - conditions.armistice()), armistice.chance() / 10
end)

rules.wrap(aims, "timeliness", function(timeliness, force, moves, at_end)
  local chance, share = outlook.after(moves)
  return timeliness(force, moves, at_end) * (at_end and share or chance)
end)

-- Aircraft left on a forward airfield are bombed there, and missed at home for the rest of the war.
if gunnery.may_divert then
  rules.replace(gunnery, "may_divert", false)
end
