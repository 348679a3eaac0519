--- What the captain expects of an attack, and what it fears from the enemy's.
local board = require("lib.board")
local bombing = require("fleet.combat.bombing")
local cache = require("lib.cache")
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

--- Vessels farther off than this are no danger yet.
local HORIZON = 12

--- A middling roll of the die.
local MEDIAN = 5

--- The Defense modifier after a middling roll, and the steps that flak would cost bombers over ten rolls (10.5).
---@param attack Attack with its ships and targets filled in
---@return integer modifier
---@return integer steps
local function likely_defense(attack)
  local _, total = (attack.kind == "torpedo" and torpedo.defense or defense.anti_air):terms(attack)
  if total <= 0 then
    return 0, 0
  end
  local _, bonus = defense.modifiers:terms(attack)
  local column, steps = tables.band("combat", total), 0
  for roll = 0, attack.kind == "bombing" and 9 or -1 do
    steps = steps + bombing.flak_hits(tables.lookup("combat", roll + bonus, column, "defense").value --[[@as integer]])
  end
  return tables.lookup("combat", MEDIAN + bonus, column, "defense").value, --[[@as integer]]
    steps
end

--- The results of the ten rolls in a column of the combat table.
---@type fun(key: string): integer[] the key is the modifier, a space and the column
local outcomes = cache.answers(function(key)
  local modifier, column = key:match("^(%S+) (.+)$")
  local results = {}
  for roll = 0, 9 do
    results[roll + 1] = tables.lookup("combat", roll + tonumber(modifier), column, "attack").value
  end
  return results
end)

--- What each ship would lose over the ten rolls of an attack of some strength. Sinking counts for three times as much
--- as damage.
---@param ships Piece[]
---@param strength integer
---@param modifier integer
---@return number most
---@return number second
local function losses(ships, strength, modifier)
  local results, sums, most, second = outcomes(modifier .. " " .. tables.band("combat", strength)), {}, 0, 0
  for _, ship in ipairs(ships) do
    local steps = damage.steps_left(ship)
    local key = 10 * counters.value(ship, "defense") + steps
    if not sums[key] then
      local sum, lost = 0, 0
      for roll, result in ipairs(results) do
        lost = result == results[roll - 1] and lost or damage.steps_for(ship, result)
        sum = sum + (lost >= steps and 3 or lost)
      end
      sums[key] = sum
    end
    if sums[key] > 0 then
      local loss = sums[key] * worth.of(ship)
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
  local flak = 0
  attack.defense = 0
  if not attack.target then
    attack.defense, flak = likely_defense(attack)
  end
  local _, modifier = salvo.modifiers:terms(attack, { target = attack.ships[1], points = 1, coordination = 0 })
  local best = losses(attack.ships, attack.strength, modifier)
  if best > 0 and #attack.ships > 1 and attack.strength > 1 then
    local most, second = losses(attack.ships, math.floor(attack.strength / 2), modifier)
    best = math.max(best, most + second)
  end
  return opposition.discount(attack, flak > 0 and best - flak * worth.total(attack.force) / #attack.force or best)
end

--- A strike as it would be made from its launch range; nil if the captain would not fly it.
---@param activation Activation
---@param strike Strike
---@return Attack?
local function at_launch(activation, strike)
  local attack = table.clone(strike.attack)
  attack.from = attack.at
  for _ = 1, strike.range do
    attack.from = collections.best(board.neighbours(attack.from), function(place)
      return -board.distance(place, activation.at)
    end) --[[@as Place]]
  end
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
  local own, pace = counters.kind(lead), counters.value(lead, "move")
  local near = collections.filter(intelligence.presumed(lead.side), function(enemy)
    return enemy.at and board.distance(enemy.at, lead.at) <= HORIZON + pace and counters.kind(enemy) ~= "air"
  end)
  for _, stack in ipairs(stacks.by_hex(near)) do
    local counted = {} -- by form of combat. A variant adds only what it has beyond that
    for _, kind in ipairs(combat.kinds(counters.kind(stack[1]))) do
      local reach = kind.against == own and combat.reach(kind, stack)
      if reach then
        local strength = 0
        for _, piece in ipairs(stack) do
          strength = strength + kind.strength(piece)
        end
        reach = reach + counters.value(stack[1], "move")
        counted[kind.id] = strength
        strength = strength - (counted[rawget(kind, "variant_of") or ""] or 0)
        threats[#threats + 1] = strength > 0 and { at = stack[1].at, reach = reach, strength = strength } or nil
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
