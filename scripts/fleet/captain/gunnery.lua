--- What the captain expects of an attack, and what it fears from the enemy's.
local board = require("lib.board")
local collections = require("lib.collections")
local combat = require("fleet.combat")
local counters = require("fleet.counters")
local damage = require("fleet.damage")
local defense = require("fleet.combat.defense")
local intelligence = require("fleet.intelligence")
local land_attack = require("fleet.captain.land_attack")
local opposition = require("fleet.captain.opposition")
local salvo = require("fleet.combat.salvo")
local stacks = require("fleet.stacks")
local strikes = require("fleet.action.strikes")
local tables = require("lib.tables")
local torpedo = require("fleet.combat.torpedo")
local worth = require("fleet.advice.worth")

local gunnery = {}

--- Whether the captain flies a strike that has to end at another airfield.
gunnery.may_divert = true

--- A middling roll of the die.
local MEDIAN = 5

--- The Defense modifier after a middling roll.
---@param attack Attack with its ships and targets filled in
---@return integer
local function likely_defense(attack)
  local _, total = (attack.kind == "torpedo" and torpedo.defense or defense.anti_air):terms(attack)
  local _, bonus = defense.modifiers:terms(attack)
  return total > 0 and tables.lookup("combat", MEDIAN + bonus, tables.band("combat", total), "defense").value or 0 --[[@as integer]]
end

--- What each ship would lose over the ten rolls of an attack of some strength. Sinking counts for three times as much
--- as damage.
---@param ships Piece[]
---@param strength integer
---@param modifier integer
---@param worths table<string, integer> those that are known, by id; it adds to them
---@return number most
---@return number second
local function losses(ships, strength, modifier, worths)
  local column, results, most, second = tables.band("combat", strength), {}, 0, 0
  for roll = 0, 9 do
    results[roll + 1] = tables.lookup("combat", roll + modifier, column, "attack").value
  end
  local sums = {}
  for _, ship in ipairs(ships) do
    local steps = damage.steps_left(ship)
    local key = 10 * counters.value(ship, "defense") + steps
    if not sums[key] then
      sums[key] = 0
      for _, result in ipairs(results) do
        local lost = damage.steps_for(ship, result)
        sums[key] = sums[key] + (lost >= steps and 3 or lost)
      end
    end
    if sums[key] > 0 then
      worths[ship.id] = worths[ship.id] or worth.of(ship)
      local loss = sums[key] * worths[ship.id]
      most, second = math.max(most, loss), math.max(second, math.min(most, loss))
    end
  end
  return most, second
end

--- The worth that an attack would take from its best target, or from the best two with half its points each,
--- summed over the ten rolls.
---@param planned Attack with `ships`, if they are only presumed to be there, and perhaps `attackers` and `strength`
---@return number
function gunnery.gain(planned)
  local attack = table.clone(planned)
  if not attack.attackers then
    attack.attackers, attack.strength = combat.strongest(attack)
  end
  attack.overflown, attack.coordinated = {}, 0
  if #attack.attackers == 0 then
    return 0
  elseif attack.base then
    return land_attack.gain(attack)
  end
  attack.ships = attack.target and { attack.target } or attack.ships or combat.defenders(attack)
  if attack.kind == "torpedo" then
    local screen = collections.ranked(attack.ships, function(ship)
      return counters.value(ship, "asw")
    end)
    attack.screen = { unpack(screen, 1, math.min(#screen, torpedo.most_defenders)) }
  end
  attack.targets = { attack.ships[1] }
  attack.defense = attack.target and 0 or likely_defense(attack)
  local _, modifier = salvo.modifiers:terms(attack, { target = attack.ships[1], points = 1, coordination = 0 })
  local worths = {}
  local best = losses(attack.ships, attack.strength, modifier, worths)
  if best > 0 and #attack.ships > 1 and attack.strength > 1 then
    local most, second = losses(attack.ships, math.floor(attack.strength / 2), modifier, worths)
    best = math.max(best, most + second)
  end
  -- Bombers pay for a strong defence with their own steps (10.5).
  return opposition.discount(attack, attack.kind == "bombing" and best / (1 + attack.defense / 4) or best)
end

--- A strike as it would be made from its launch range; nil if the captain would not fly it.
---@param activation Activation
---@param strike Strike
---@return Attack?
local function at_launch(activation, strike)
  local attack = table.clone(strike.attack)
  attack.from = strike.range == 0 and attack.at or board.lines(attack.at, activation.at)[1][strike.range]
  -- A base is not worth leaving the aircraft on a forward airfield.
  return (gunnery.may_divert and not attack.base or not strikes.is_one_way(activation, strike)) and attack or nil
end

--- The attack on offer that promises most, unless none promises enough.
---@param activation Activation
---@param choices AttackChoice[]
---@param least number what it must promise; below 0, it takes even a hopeless shot at ships and submarines
---@return AttackChoice?
---@return number surplus what it promises beyond that
function gunnery.best(activation, choices, least)
  local gains = {}
  local best = collections.best(choices, function(choice)
    local attack = not choice.strike and choice.attack or at_launch(activation, choice.strike)
    gains[choice.key] = attack and gunnery.gain(attack) - (attack.base and math.max(0, least) or least) or 0
    return gains[choice.key]
  end)
  return best and gains[best.key] > 0 and best or nil, best and gains[best.key] or 0
end

--- How much firepower enemy ships and submarines could bring to bear on a force in a hex, after one move.
---@param force Piece[]
---@return fun(place: Place): integer
function gunnery.danger(force)
  local lead, threats = force[1], {}
  for _, stack in ipairs(stacks.by_hex(stacks.vessels(intelligence.presumed(lead.side)))) do
    for _, kind in ipairs(combat.kinds(counters.kind(stack[1]))) do
      local reach = kind.against == counters.kind(lead) and combat.reach(kind, stack)
      if reach then
        local strength = 0
        for _, piece in ipairs(stack) do
          strength = strength + kind.strength(piece)
        end
        table.insert(
          threats,
          { at = stack[1].at, reach = reach + counters.value(stack[1], "move"), strength = strength }
        )
      end
    end
  end
  return function(place)
    local danger = 0
    for _, threat in ipairs(threats) do
      local depth = threat.reach + 1 - board.distance(threat.at, place)
      danger = danger + (depth > 0 and threat.strength + depth or 0)
    end
    return danger
  end
end

return gunnery
