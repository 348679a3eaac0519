local conditions = require("fleet.advanced.conditions")
local salvo = require("fleet.combat.salvo")
local scenario = require("lib.scenario")
local turn = require("fleet.turn")

salvo.modifiers:add({
  id = "darkness",
  name = "Darkness",
  ---@param attack Attack
  value = function(attack)
    -- With a time of year, the season says which turns are dark.
    local is_dark = scenario.options.season == "off" and turn.time_of_day() == "Night" or conditions.is_dark(attack.at)
    return attack.by == "air" and is_dark and -2
  end,
})
