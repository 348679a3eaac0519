--- For suggested answers: the harm that an attack may be expected to do at different strengths.
local collections = require("lib.collections")
local combat = require("fleet.combat")
local damage = require("fleet.damage")
local defense = require("fleet.combat.defense")
local base_damage = require("fleet.base_damage")
local base_raids = require("fleet.advice.base_raids")
local salvo = require("fleet.combat.salvo")
local tables = require("lib.tables")
local torpedo = require("fleet.combat.torpedo")
local worth = require("fleet.advice.worth")

local forecast = {}

--- The attack is tried against this many of the best targets, alone and together.
local MOST_TARGETS = 4

--- What the attack rolls would be modified by after a middling Defense roll.
---@param planned Attack
---@param targets Piece[]
---@return integer
local function modifier(planned, targets)
  local attack = table.clone(planned)
  attack.ships, attack.targets, attack.defense, attack.overflown = targets, { targets[1] }, 0, {}
  attack.screen = { unpack(targets, 1, math.min(#targets, torpedo.most_defenders)) }
  if not attack.target then
    local _, strength = (attack.kind == "torpedo" and torpedo.defense or defense.anti_air):terms(attack)
    local roll = 4 + select(2, defense.modifiers:terms(attack))
    attack.defense = strength > 0 and tables.lookup("combat", roll, tables.band("combat", strength), "defense").value
      or 0 --[[@as integer]]
  end
  return (select(2, salvo.modifiers:terms(attack, { target = targets[1], points = 1, coordination = 0 })))
end

--- What a combat result does to a ship, or else to the base attacked. Sinking counts three times as much as damage.
---@param attack Attack
---@param target? Piece
---@param result integer
---@return number
local function toll(attack, target, result)
  if not target then
    local levels = base_damage.effect(result)
    return levels > 0 and base_raids.prize(combat.base(attack), levels) or 0
  end
  local lost = damage.steps_for(target, result)
  return worth.of(target) * (lost >= damage.steps_left(target) and 3 or lost)
end

--- The mean harm of an attack by its strength, on the scale of fleet.advice.worth.
---@param attack Attack with its `attackers`
---@return fun(strength: integer): number
function forecast.harm(attack)
  local targets = collections.ranked(attack.target and { attack.target } or combat.defenders(attack), worth.of)
  local shift = modifier(attack, targets)
  local most = math.max(1, math.min(#targets, attack.kind == "torpedo" and torpedo.most_targets or MOST_TARGETS))
  return function(strength)
    local best = 0
    for count = 1, math.min(most, strength) do
      local column, sum = tables.band("combat", math.floor(strength / count)), 0
      for roll = 1, 9, 2 do
        local result = tables.lookup("combat", roll + shift, column, "attack").value --[[@as integer]]
        for index = 1, count do
          sum = sum + toll(attack, targets[index], result)
        end
      end
      best = math.max(best, sum / 5)
    end
    return best
  end
end

return forecast
