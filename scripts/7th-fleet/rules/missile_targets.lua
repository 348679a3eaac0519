--- 10.4: a roll decides which half of the stack missiles can be aimed at.
local defense = require("fleet.combat.defense")
local halves = require("fleet.combat.halves")
local rules = require("lib.rules")

rules.wrap(defense, "stacking_advice", function(stacking_advice, attack)
  local roll = attack.kind == "ssm" and " A roll then exposes the top half of the stack, or the bottom half." or ""
  return stacking_advice(attack) .. " The top ship helps the bottom one." .. roll
end)

-- The middle ship is in the top half.
halves.roll_for_targets(function(roll, ships)
  local half = roll.natural % 2 == 0 and "top" or "bottom"
  return halves.expose(ships, { top = math.ceil(#ships / 2), half = half, roll = roll, rule = "10.4" })
end)
