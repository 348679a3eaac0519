--- 10.3 to 10.6: sharing an attack's points among its targets, and the attack rolls.
local allocation = require("fleet.advice.allocation")
local ask = require("lib.ask")
local collections = require("lib.collections")
local combat = require("fleet.combat")
local coordination = require("fleet.strategic.coordination")
local counters = require("fleet.counters")
local damage = require("fleet.damage")
local defense = require("fleet.combat.defense")
local dice = require("lib.dice")
local events = require("lib.events")
local lists = require("lib.lists")
local tables = require("lib.tables")
local words = require("fleet.words")
local worth = require("fleet.advice.worth")

local salvo = {}

--- One attack roll.
---@class Shot
---@field target Piece
---@field points integer
---@field coordination integer

--- Modifiers to an attack roll. Entries get `(attack, shot)`.
salvo.modifiers = lists.modifiers("attack roll", {
  {
    id = "defense",
    name = "Defense modifier",
    value = function(attack)
      return -attack.defense
    end,
  },
  {
    id = "coordination",
    name = "Tactical coordination",
    rule = "7.4",
    value = function(_, shot)
      return shot.coordination
    end,
  },
})

--- The ships from which the attacker picks targets. It is called once in an attack, so it may roll.
---@param attack Attack
---@return Piece[] ships
---@return string why no others
---@return string? rule for that, if not the attack's own
function salvo.exposed(attack)
  return attack.ships, "Only the ships in the hex attacked can be targets."
end

--- What the attack rolls would be modified by after a middling Defense roll.
---@param attack Attack
---@param ships Piece[]
---@param strength RuleList
---@return integer
local function likely_modifier(attack, ships, strength)
  local likely = table.clone(attack)
  likely.targets = { collections.best(ships, worth.of) }
  local _, total = strength:terms(likely)
  local _, bonus = defense.modifiers:terms(likely)
  local cell = tables.lookup("combat", 4 + bonus, tables.band("combat", total), "defense")
  likely.defense = total > 0 and cell.value or 0
  local _, modifier = salvo.modifiers:terms(likely, { target = likely.targets[1], points = 1, coordination = 0 })
  return modifier
end

--- Sets `attack.shares`, and `attack.targets` to those of `ships` that have a share.
---@param attack Attack
---@param ships Piece[]
---@param shares table<string, integer>
function salvo.aim(attack, ships, shares)
  attack.shares = shares
  attack.targets = collections.filter(ships, function(ship)
    return shares[ship.id]
  end)
end

--- The kind of decision in which an attack is shared out, so that some attacks can have their own standing order.
---@param _attack Attack
---@return string
function salvo.decision(_attack)
  return "allocate"
end

--- The attacker names the targets and gives each at least one point.
---@param attack Attack
---@param strength RuleList what the defender will answer with, for the suggestion
---@param most? integer how many targets there may be
function salvo.allocate(attack, strength, most)
  local ships, why, rule = salvo.exposed(attack)
  most = math.min(most or #ships, #ships, attack.strength)
  local shares = ask.split({
    side = attack.side,
    kind = salvo.decision(attack),
    rule = combat.kind(attack.kind).rule,
    prompt = function()
      return ("Share %s among up to %s."):format(words.count(attack.strength, "point"), words.count(most, "target"))
    end,
    over = ships,
    total = attack.strength,
    why_piece = words.because(why, rule or combat.kind(attack.kind).rule),
    max_targets = most,
    suggest = function()
      return allocation.best(ships, attack.strength, most, likely_modifier(attack, ships, strength))
    end,
    odds = true,
    at = attack.at,
    acting = attack.attackers,
    about = { attack = attack },
  })
  salvo.aim(attack, ships, shares)
end

--- Rolls against one target, and leaves the result to be applied.
---@param attack Attack
---@param shot Shot
---@param folded boolean whether the roll is a detail of the log's last line
---@return integer result
function salvo.roll(attack, shot, folded)
  local roll = dice.roll(dice.d10, (combat.terms(salvo.modifiers, attack, shot)))
  local cell = tables.lookup("combat", roll.total, tables.band("combat", shot.points), "attack")
  local result = cell.value --[[@as integer]]
  events.emit("attack-roll", {
    text = ("%s on {target}: a result of %d against Defense %d."):format(
      words.count(shot.points, "point"),
      result,
      counters.value(shot.target, "defense")
    ),
    rule = combat.kind(attack.kind).rule,
    detail = folded,
    roll = roll,
    cell = cell,
    attack = attack,
    target = shot.target,
    result = result,
  })
  return result
end

---@param attack Attack
---@return Piece[]
local function choose_order(attack)
  return (
    ask.order({
      side = attack.side,
      kind = "attack-order",
      rule = combat.kind(attack.kind).rule,
      prompt = "Put the targets in the order in which you will roll against them.",
      of = attack.targets,
      suggest = function()
        return collections.ranked(attack.targets, function(target)
          return attack.shares[target.id]
        end)
      end,
      at = attack.at,
      about = { attack = attack },
    })
  )
end

--- Rolls against each target and applies the results. The order matters only while coordination can be spent
--- between rolls; otherwise all the dice come first, so that the log keeps them together.
---@param attack Attack
function salvo.fire(attack)
  local one_by_one = #attack.targets > 1 and #coordination.available(attack) > 0
  local targets, results = one_by_one and choose_order(attack) or attack.targets, {}
  for index, target in ipairs(targets) do
    local shot =
      { target = target, points = attack.shares[target.id], coordination = coordination.commit(attack, target) }
    results[index] = salvo.roll(attack, shot, index == 1 or not one_by_one)
    if one_by_one then
      damage.apply(target, results[index])
    end
  end
  for index, target in ipairs(one_by_one and {} or targets) do
    damage.apply(target, results[index])
  end
end

return salvo
