--- The captain's choice of the next raid, and of the roles in it.
local activation = require("fleet.action.activation")
local base_raids = require("fleet.advice.base_raids")
local collections = require("lib.collections")
local combat = require("fleet.combat")
local counters = require("fleet.counters")
local opposition = require("fleet.captain.opposition")
local pieces = require("lib.pieces")
local roles = require("fleet.action.roles")
local sides = require("lib.sides")
local stacks = require("fleet.stacks")

local sorties = {}

--- Whether some of a raid could reach a target that is detected, or need not be, or a base worth harming.
---@param raid Piece[]
---@return boolean
local function has_target(raid)
  local lead = raid[1]
  for _, kind in ipairs(combat.kinds("air")) do
    local reach = combat.reach(kind, raid)
    local radius = reach and reach + math.floor(counters.value(lead, "move") / 2)
    if radius and combat.suits_bases(kind) and base_raids.best(lead.side, lead.at, radius) then
      return true
    end
    for _, aim in ipairs(radius and kind.aims(lead.side, lead.at, radius) or {}) do
      local target = aim.target or stacks.ships(aim.at, sides.enemy(lead.side))[1]
      if not target or target.detected then
        return true
      end
    end
  end
  return false
end

--- The next raid that has a target.
---@param ready Piece[]
---@return Piece[]?
function sorties.next(ready)
  return collections.find(activation.bundles(ready, "air"), has_target)
end

--- The whole raid strikes if no CAP covers its likely targets. Otherwise it takes an escort, as suggested.
---@param request AssignRequest
---@return Answer
function sorties.roles(request)
  local force = request.about.force
  local lead, answer = force[1], {}
  local radius = math.floor(counters.value(lead, "move") / 2)
  local base = base_raids.best(lead.side, lead.at, radius)
  local near = pieces.near(lead.at, radius + counters.value(lead, "ssm_range"), sides.enemy(lead.side))
  for _, stack in ipairs(stacks.by_hex(stacks.of_kind(near, "surface"))) do
    if stack[1].detected and opposition.guards(force, stack[1].at) > 0 then
      return nil
    end
  end
  if base and opposition.guards(force, base.at) > 0 or opposition.guards(force, lead.at) > 0 then
    return nil
  end
  for _, piece in ipairs(request.pieces) do
    local open = roles.open(piece)
    answer[piece.id] = table.find(open, "ATK") and "ATK" or open[1]
  end
  return answer
end

return sorties
