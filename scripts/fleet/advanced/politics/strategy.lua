--- 27.0: one side's strategy, the bases that it opens to invasion, and what escalates it. Nothing applies until
--- `choose` is called.
local assaults = require("fleet.advanced.invasion.assaults")
local awards = require("fleet.advanced.scoring.awards")
local base_points = require("fleet.special.base_points")
local bases = require("fleet.bases")
local board = require("lib.board")
local collections = require("lib.collections")
local events = require("lib.events")
local rules = require("lib.rules")
local sides = require("lib.sides")
local state = require("lib.state")
local victory = require("lib.victory")
local who = require("lib.who")

local strategy = {}

--- The boxes of the Strategy Track, lowest first.
---@type Named[]
strategy.levels = {
  { id = "defensive", name = "Defensive" },
  { id = "restricted", name = "Restricted" },
  { id = "unrestricted", name = "Unrestricted" },
  { id = "world-war-3", name = "World War 3" },
}

---@class StrategyTerms
---@field side string whose strategy it is
---@field strategy string the id of the original one
---@field opens table<string, Area> by level, the bases that it adds. The highest opens all
---@field public protected? Description the units whose first attack provokes
---@field attack_points integer for the first attack on a base, and for that on a protected unit
---@field nuclear_points integer for the enemy's first use of nuclear weapons
---@field nuclear_penalty integer for the side's own

--- The terms in force, and the position of the `original` level. It is empty without a strategy.
local chosen = {}

state.declare({
  escalation = { default = 0 }, -- how many boxes the strategy has risen
  first_attacks = { default = {} }, -- "base" and "unit": whether that first attack has been made
})

events.declare({
  "escalation", -- strategy: the id of the new one
})

--- The side whose strategy it is; nil without one.
---@return string?
function strategy.side()
  return chosen.terms and chosen.terms.side
end

--- The position on the track of the strategy first chosen; nil without one.
---@return integer?
function strategy.original()
  return chosen.original
end

--- The position on the track of the current strategy; nil without one.
---@return integer?
function strategy.current()
  return chosen.original and chosen.original + state.now.escalation
end

--- 27.1: the position of the lowest strategy that opens a base to invasion.
---@param place Place
---@return integer
function strategy.opening(place)
  for position, level in ipairs(strategy.levels) do
    local area = chosen.terms and chosen.terms.opens[level.id]
    if area and board.is(place, area) then
      return position
    end
  end
  return #strategy.levels
end

--- The bases that a strategy opens, and no lower one does.
---@param position integer
---@return Place[]
function strategy.opened_by(position)
  return collections.filter(chosen.terms and bases.places(sides.enemy(chosen.terms.side)) or {}, function(place)
    return strategy.opening(place) == position
  end)
end

--- 27.2: raises the strategy by one box, if there is one above it.
---@param rule string
---@return boolean rose
function strategy.escalate(rule)
  local level = strategy.current() and strategy.levels[strategy.current() + 1]
  if level then
    state.set("escalation", state.now.escalation + 1)
    local text = ("The {side} strategy escalates to %s."):format(level.name)
    events.emit("escalation", { text = text, rule = rule, side = chosen.terms.side, strategy = level.id })
  end
  return level ~= nil
end

--- 27.2: what it would give away to attack one of the side's bases, or a piece; nil if that would not provoke it.
---@param target Piece|"base"
---@return integer?
function strategy.provocation(target)
  local terms = chosen.terms
  if not terms or state.now.first_attacks[target == "base" and "base" or "unit"] then
    return nil
  elseif target == "base" then
    return terms.attack_points
  end
  ---@cast target Piece
  return terms.protected and target.side == terms.side and who.is(terms.protected, target) and terms.attack_points
    or nil
end

---@param terms StrategyTerms
local function watch_for_provocation(terms)
  local earn = awards.account(terms.side, "First attacks that escalate the war, and the first nuclear attack")
  ---@param cause "base"|"unit"
  ---@param reason string
  local function provoke(cause, reason)
    state.update("first_attacks", { [cause] = true })
    earn(terms.attack_points, reason, "28.5")
    strategy.escalate("27.2")
  end
  events.on("attack", function(event)
    local attack = event.attack
    if attack.side == terms.side then
      return
    elseif attack.base and strategy.provocation("base") then
      provoke("base", "for the first attack on its bases")
    elseif attack.target and strategy.provocation(attack.target) then
      provoke("unit", "for the first attack on its strategic forces")
    end
  end)
  -- A ship is attacked once it has been given a share of the attack.
  events.on("attack-roll", function(event)
    if not event.attack.base and event.target and strategy.provocation(event.target) then
      provoke("unit", "for the first attack on its strategic forces")
    end
  end)
  events.on("first-use", function(event)
    if event.side == terms.side then
      earn(-terms.nuclear_penalty, "for being first to use nuclear weapons", "28.5")
    else
      earn(terms.nuclear_points, "because the enemy was first to use nuclear weapons", "28.5")
      strategy.escalate("27.2")
    end
  end)
  rules.wrap(base_points, "at_stake", function(at_stake, base, result)
    local given = bases.owner(base.at) == terms.side and strategy.provocation("base") or 0
    return at_stake(base, result) + awards.sign(terms.side) * given
  end)
end

--- Puts a strategy in force. A victory condition with a `strategy` then counts only while that one is current.
---@param terms StrategyTerms
function strategy.choose(terms)
  rules.loading("strategy.choose")
  rules.define("a strategy", "choose only one")
  for position, level in ipairs(strategy.levels) do
    chosen.original = level.id == terms.strategy and position or chosen.original
  end
  chosen.terms = chosen.original and terms or error(("there is no strategy '%s'"):format(tostring(terms.strategy)))
  assaults.restrictions:add({
    id = "strategy",
    rule = "27.1",
    refuses = function(side, place)
      local opening = side == terms.side and bases.owner(place) ~= side and strategy.opening(place) or 0
      return opening > strategy.current()
        and ("That base is closed until the strategy is %s."):format(strategy.levels[opening].name)
    end,
  })
  rules.wrap(victory, "points", function(points, condition, piece)
    if condition.strategy and condition.strategy ~= strategy.levels[strategy.current()].id then
      return nil
    end
    return points(condition, piece)
  end)
  watch_for_provocation(terms)
  require("fleet.advanced.politics.strategy_display")
end

return strategy
