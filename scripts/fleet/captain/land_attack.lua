--- What the captain expects of an attack on a base, on the scale of fleet.captain.gunnery.
local base_damage = require("fleet.base_damage")
local base_raids = require("fleet.advice.base_raids")
local bombing = require("fleet.combat.bombing")
local cache = require("lib.cache")
local collections = require("lib.collections")
local combat = require("fleet.combat")
local counters = require("fleet.counters")
local cruise = require("fleet.combat.cruise")
local defense = require("fleet.combat.defense")
local opposition = require("fleet.captain.opposition")
local salvo = require("fleet.combat.salvo")
local scenario = require("lib.scenario")
local state = require("lib.state")
local tables = require("lib.tables")
local worth = require("fleet.advice.worth")

local land_attack = {}

--- Anti-ship missiles are kept for ships unless they promise this much.
local RESERVE = 30

--- The Defense results of a low, a middling and a high roll.
---@param attack Attack
---@return integer[]
local function defenses(attack)
  local _, total = defense.anti_air:terms(attack)
  local _, bonus = defense.modifiers:terms(attack)
  local results = {}
  for index, roll in ipairs({ 1, 5, 8 }) do
    results[index] = total > 0 and tables.lookup("combat", roll + bonus, tables.band("combat", total), "defense").value
      or 0
  end
  return results
end

--- What a result of 1, 2 and 3 levels is worth.
---@type fun(key: string): number[] the key is the base's kind, a space and its hex
local prizes_at = cache.answers(function(key)
  local kind, at = key:match("^(%S+) (.+)$")
  local base = { kind = kind, at = at }
  return { base_raids.prize(base, 1), base_raids.prize(base, 2), base_raids.prize(base, 3) }
end)

--- Of the ten rolls in a column of the combat table, how many do each level of damage to a base.
---@type fun(key: string): integer[] the key is the modifier, a space and the column
local levels = cache.answers(function(key)
  local modifier, column = key:match("^(%S+) (.+)$")
  local counts = { 0, 0, 0 }
  for roll = 0, 9 do
    local result = tables.lookup("combat", roll + tonumber(modifier), column, "attack").value
    local level = base_damage.effect(result --[[@as integer]])
    counts[level] = counts[level] and counts[level] + 1
  end
  return counts
end)

--- What ten rolls would be worth, given `attack.defense`.
---@param attack Attack
---@param prizes number[] for 1 to 3 levels
---@param opposed boolean
---@return number
local function ten_rolls(attack, prizes, opposed)
  local _, modifier = salvo.modifiers:terms(attack, { points = attack.strength, coordination = 0 })
  local counts = levels((opposed and modifier or 0) .. " " .. tables.band("combat", attack.strength))
  return counts[1] * prizes[1] + counts[2] * prizes[2] + counts[3] * prizes[3]
end

--- The worth that an attack would take, less what flak and CAP would cost, summed over the ten rolls.
---@param attack Attack with its attackers filled in
---@return number
function land_attack.gain(attack)
  local base = combat.base(attack)
  local prizes = prizes_at(base.kind .. " " .. base.at)
  if math.max(unpack(prizes)) <= 0 then
    return 0
  end
  attack.ships, attack.targets = {}, {}
  local opposed = attack.kind ~= "cruise" or cruise.is_opposed
  local results, gain, steps = opposed and defenses(attack) or { 0 }, 0, 0
  for _, result in ipairs(results) do
    attack.defense = result
    gain = gain + ten_rolls(attack, prizes, opposed) / #results
    steps = steps + (attack.kind == "bombing" and bombing.flak_hits(result) or 0) / #results
  end
  local cost = 10 * steps * worth.total(attack.force) / #attack.force
  return opposition.discount(attack, gain) - cost - (attack.kind == "ssm" and RESERVE or 0)
end

--- Cruise missiles go one at a time, if that promises more for each and there are turns left to fire the rest.
---@param request PiecesRequest
---@return Answer
function land_attack.attackers(request)
  local attack = request.about.attack
  if attack.kind ~= "cruise" then
    return nil
  end
  local able, best, most = combat.strongest(attack), nil, 0
  local turns = scenario.turns - state.now.turn + 1
  for count = math.ceil(#able / turns), #able do
    local trial = table.clone(attack)
    trial.attackers, trial.strength, trial.overflown = { unpack(able, 1, count) }, 0, {}
    for _, piece in ipairs(trial.attackers) do
      trial.strength = trial.strength + cruise.strength(piece)
    end
    local each = land_attack.gain(trial) / count
    if each > most then
      best, most = trial.attackers, each
    end
  end
  return best
end

--- The hexes from which a force could fire its cruise missiles at a base worth the shot, if it is not in one already.
---@param force Piece[]
---@return Area?
function land_attack.launch_area(force)
  local armed = collections.filter(force, function(piece)
    return cruise.shots_left(piece) > 0
  end)[1]
  if not armed or base_raids.best(armed.side, armed.at, cruise.range(armed)) then
    return nil
  end
  local base = base_raids.best(armed.side, armed.at, cruise.range(armed) + 6 * counters.value(armed, "move"))
  return base and { places = { base.at }, range = cruise.range(armed) }
end

return land_attack
