--- 14.0: which bases can be attacked, their damage and their repair. Nothing applies until `allow` is called.
local bases = require("fleet.bases")
local board = require("lib.board")
local collections = require("lib.collections")
local counters = require("fleet.counters")
local damage = require("fleet.damage")
local events = require("lib.events")
local pieces = require("lib.pieces")
local rules = require("lib.rules")
local sequence = require("lib.sequence")
local sides = require("lib.sides")
local state = require("lib.state")
local tables = require("lib.tables")

local base_damage = {}

--- A port or an airfield. The two of one hex are attacked and damaged separately.
---@class Base
---@field at Place
---@field kind "airfield"|"port"

--- The rules that the log cites.
base_damage.rule, base_damage.repair_rule = "14.1", "14.2"

--- The level of a destroyed base. Levels 1 and 2 are the Damage markers.
base_damage.destroyed = 3

local MARKERS = { "Damage 1", "Damage 2", "Destroyed" }
local KINDS = { airfield = true, port = true }

state.declare({
  base_damage = { default = { airfield = {}, port = {} } }, -- by kind and place, the level of each base ever hit
  base_hits = { default = {} }, -- every result so far, as `{ at, kind, result }`
})

events.declare({
  "base-hit", -- base, result, level: what the attack did, and the level that it leaves
  "base-repaired", -- base, level
})

--- By attacking side, the bases open to attack; and the rule that opened them.
---@type table<string, Base[]>, { rule?: string }
local open, opened = {}, {}

--- 0 for a whole base, then 1, 2 and `base_damage.destroyed`.
---@param base Base
---@return integer
function base_damage.level(base)
  return state.now.base_damage[base.kind][base.at] or 0
end

--- The marker for a level, such as "Damage 1"; nil for 0.
---@param level integer
---@return string?
function base_damage.marker(level)
  return MARKERS[level]
end

--- "the airfield at Bodo (3516)"
---@param base Base
---@return string
function base_damage.name(base)
  return ("the %s at %s"):format(base.kind, board.name(base.at))
end

---@param base Base
---@param outcome string
---@return string
local function sentence(base, outcome)
  return ("T%s %s."):format(base_damage.name(base):sub(2), outcome)
end

--- The bases that have a marker.
---@return Base[]
function base_damage.marked()
  local marked = {}
  for kind, levels in pairs(state.now.base_damage) do
    for place, level in pairs(levels) do
      marked[#marked + 1] = level > 0 and { at = place, kind = kind } or nil
    end
  end
  return marked
end

--- The bases that a side may attack and that are still standing.
---@param side string
---@return Base[]
function base_damage.targets(side)
  return collections.filter(open[side] or {}, function(base)
    return base_damage.level(base) < base_damage.destroyed
  end)
end

--- Why a side may not attack an enemy base.
---@param side string
---@param base Base
---@return string? why
---@return string? rule
function base_damage.refusal(side, base)
  if base_damage.level(base) == base_damage.destroyed then
    return ("That %s is destroyed, and cannot be attacked again."):format(base.kind), base_damage.rule
  end
  for _, target in ipairs(open[side] or {}) do
    if target.at == base.at and target.kind == base.kind then
      return nil
    end
  end
  return ("You cannot attack %ss in this scenario."):format(base.kind), opened.rule or "10.8"
end

--- A hex's Close Anti-Air value, while a base in it stands; one of a kind, if given. It is 0 until `allow` is called.
---@param place Place
---@param kind? string
---@return integer
function base_damage.close_aa(place, kind)
  local site = opened.rule and board.site(place)
  for _, present in ipairs(site and site.kinds or {}) do
    local standing = not KINDS[present] or base_damage.level({ at = place, kind = present }) < base_damage.destroyed
    if standing and present == (kind or present) then
      return site and tonumber(site.tags.close_aa) or 0 --[[@as integer]]
    end
  end
  return 0
end

--- The aircraft on the ground at a base.
---@param base Base
---@return Piece[]
function base_damage.parked(base)
  return collections.filter(base.kind == "airfield" and pieces.at(base.at, bases.owner(base.at)) or {}, function(piece)
    return counters.kind(piece) == "air" and not (piece.carrier or piece.cap or piece.mission)
  end)
end

--- The levels of damage that a result from the Combat Results Table inflicts, and the chart's cell.
---@param result integer
---@return integer levels
---@return Cell cell
function base_damage.effect(result)
  local cell = tables.cell("base-damage", "levels", tables.band("base-damage", result))
  return cell.value, --[[@as integer]]
    cell
end

---@param base Base
---@param level integer
local function mark(base, level)
  local levels = table.clone(state.now.base_damage[base.kind])
  levels[base.at] = level
  state.update("base_damage", { [base.kind] = levels })
end

--- Inflicts a result of 1 to 3 levels. Damage adds up, and an airfield takes its parked aircraft with it.
---@param base Base
---@param result integer
function base_damage.inflict(base, result)
  local before = base_damage.level(base)
  local level = math.min(before + result, base_damage.destroyed)
  mark(base, level)
  state.set("base_hits", collections.with(state.now.base_hits, { at = base.at, kind = base.kind, result = result }))
  local outcome = result == base_damage.destroyed and "is destroyed"
    or before == 0 and "takes " .. MARKERS[result]
    or ("takes %s, and is now %s"):format(MARKERS[result], level == 2 and "at Damage 2" or "destroyed")
  events.emit("base-hit", {
    text = sentence(base, outcome),
    rule = base_damage.rule,
    base = base,
    result = result,
    level = level,
    at = base.at,
  })
  for _, aircraft in ipairs(level == base_damage.destroyed and base_damage.parked(base) or {}) do
    damage.destroy(aircraft, "on the ground", base_damage.rule)
  end
end

--- 18.5: destroys a base without an attack, so that no combat result is recorded. Parked aircraft go with it.
---@param base Base
---@param rule string
function base_damage.demolish(base, rule)
  if base_damage.level(base) < base_damage.destroyed then
    mark(base, base_damage.destroyed)
    events.emit("note", { text = sentence(base, "is destroyed"), rule = rule, at = base.at })
    for _, aircraft in ipairs(base_damage.parked(base)) do
      damage.destroy(aircraft, "on the ground", rule)
    end
  end
end

--- The Repair Phase: each damaged base recovers one level.
function base_damage.repair()
  for _, base in ipairs(base_damage.marked()) do
    local level = base_damage.level(base) - 1
    if level + 1 < base_damage.destroyed then
      mark(base, level)
      local outcome = level == 0 and "repaired" or "partly repaired, to " .. MARKERS[level]
      events.emit("base-repaired", {
        text = sentence(base, "is " .. outcome),
        rule = base_damage.repair_rule,
        base = base,
        level = level,
        at = base.at,
      })
    end
  end
end

--- Opens some kinds of base to attack, by one side or by both. The first call adds the Repair Phase.
---@param rule string
---@param terms { kinds: string[], side?: string }
function base_damage.allow(rule, terms)
  rules.check_keys("attacks on bases", terms, { kinds = true, side = true })
  rules.loading("base_damage.allow")
  for _, side in ipairs(terms.side and { sides.get(terms.side) } or sides.all) do
    open[side.id] = open[side.id] or {}
    for _, kind in ipairs(terms.kinds or error("attacks on bases need `kinds`")) do
      rules.check_keys("the kinds of base that can be attacked", { [kind] = true }, KINDS)
      for _, place in ipairs(bases.places(sides.enemy(side.id), kind)) do
        local known = collections.filter(open[side.id], function(base)
          return base.at == place and base.kind == kind
        end)
        open[side.id][#open[side.id] + 1] = #known == 0 and { at = place, kind = kind } or nil
      end
    end
  end
  if not opened.rule then
    local step = { id = "repair", title = "Repair Phase", rule = base_damage.repair_rule, run = base_damage.repair }
    sequence.insert(step, { before = "mission-termination" })
  end
  opened.rule = rule
end

return base_damage
