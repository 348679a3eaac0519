--- The captain weighs what an attack would give away by provoking the enemy (27.2).
local aims = require("fleet.captain.aims")
local base_control = require("fleet.advanced.scoring.base_control")
local base_raids = require("fleet.advice.base_raids")
local bases = require("fleet.bases")
local cache = require("lib.cache")
local collections = require("lib.collections")
local combat = require("fleet.combat")
local gunnery = require("fleet.captain.gunnery")
local rules = require("lib.rules")
local strategy = require("fleet.advanced.politics.strategy")

--- A victory point on the scale of fleet.advice.worth, in one roll.
local POINT = 9

--- The share of the bases opened by an escalation that the enemy is likely to take.
local TAKEN = 0.25

--- Of ten rolls against a base, how many provoke the enemy and win no prize to set against that.
local MISSES = 5

--- The victory points that the next escalation is likely to cost.
---@type fun(): number
local escalation = cache.answers(function()
  local points = 0
  for _, place in ipairs(strategy.opened_by(strategy.current() + 1)) do
    points = points + TAKEN * base_control.prospect(place)
  end
  return points
end)

---@param place Place
---@return boolean
local function is_sanctuary(place)
  return bases.owner(place) == strategy.side() and strategy.provocation("base") ~= nil
end

---@param list Piece[]
---@return Piece?
local function protected(list)
  return collections.find(list, strategy.provocation)
end

-- The prize already allows for the points of the first attack.
rules.wrap(base_raids, "prize", function(prize, base, result)
  return prize(base, result) - (is_sanctuary(base.at) and POINT * escalation() or 0)
end)

rules.wrap(gunnery, "gain", function(gain, attack)
  local promise = gain(attack)
  if attack.side == strategy.side() then
    return promise
  elseif attack.base then
    return promise - (is_sanctuary(attack.at) and MISSES * POINT * (strategy.provocation("base") + escalation()) or 0)
  end
  local piece = protected(attack.target and { attack.target } or attack.ships or combat.defenders(attack))
  return promise - (piece and 10 * POINT * (strategy.provocation(piece) + escalation()) or 0)
end)

rules.wrap(aims, "quarries", function(quarries, force)
  return collections.filter(quarries(force), function(quarry)
    return not protected(quarry)
  end)
end)
