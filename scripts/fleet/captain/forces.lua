--- The captain's choice of segments, of Groups, and of the force to act next.
local activation = require("fleet.action.activation")
local aims = require("fleet.captain.aims")
local board = require("lib.board")
local collections = require("lib.collections")
local counters = require("fleet.counters")
local exchange = require("fleet.captain.exchange")
local groups = require("fleet.groups")
local movement = require("fleet.action.movement")
local objectives = require("fleet.advice.objectives")
local pieces = require("lib.pieces")
local sides = require("lib.sides")
local sorties = require("fleet.captain.sorties")
local stacks = require("fleet.stacks")
local worth = require("fleet.advice.worth")

local forces = {}

--- What is left of the prospects of ships that their escorts leave behind.
local STRAGGLING = 0.5

---@param piece Piece
---@return integer
local function pace(piece)
  return counters.value(piece, "move")
end

--- Whether runners could arrive with this move alone, but not in the company of their escorts.
---@param stack Piece[]
---@param runners Piece[]
---@return boolean
local function must_part(stack, runners)
  local destination = #runners < #stack and aims.destination(runners)
  if not destination or destination.cost > destination.route.allowance then
    return false
  end
  local route =
    { from = stack[1].at, allowance = destination.route.allowance, obstacles = movement.obstacles_for(stack) }
  for _, place in ipairs((board.reach(route))) do
    if board.is(place, destination.area) then
      return false
    end
  end
  return true
end

---@param ships Piece[]
---@return number
local function expected(ships)
  local destination = aims.destination(ships)
  return destination and destination.expected or 0
end

--- The pace that a Group keeps. Runners keep that at which they can score most; other ships, that of the most valuable
--- fast one.
---@param stack Piece[]
---@param runners Piece[]
---@return integer
function forces.pace(stack, runners)
  local divisions = collections.ranked(collections.grouped(runners, pace), function(division)
    return pace(division[1])
  end)
  local least, most = #divisions == 1 and pace(runners[1]) or nil, -1
  for rank, division in ipairs(#divisions > 1 and divisions or {}) do
    local sum = expected(collections.joined({ unpack(divisions, 1, rank) }))
    for index = rank + 1, #divisions do
      sum = sum + STRAGGLING * expected(divisions[index])
    end
    if sum > most then
      least, most = pace(division[1]), sum
    end
  end
  return least
    or pace(collections.best(stack, function(ship)
      return worth.of(ship) * pace(ship)
    end) --[[@as Piece]])
end

--- One Group in each hex for each contingent, without the ships that cannot keep its pace.
---@param request AssignRequest
---@return Answer
function forces.groups(request)
  local answer, formed, used = {}, 0, {}
  local contingents = collections.grouped(request.pieces, function(ship)
    return ship.at .. " " .. groups.contingent(ship)
  end)
  for _, stack in ipairs(contingents) do
    local runners = aims.runners(stack)
    local at, least = stack[1].at, forces.pace(stack, runners)
    local parting = #runners > 0 and must_part(stack, runners)
    local members = collections.filter(stack, function(ship)
      return pace(ship) >= least and not (parting and table.find(runners, ship))
    end)
    local number = (used[at] or 0) + 1
    local slot = request.about.slots[at][number]
    if slot and formed < groups.markers and #members > 0 and not groups.limits:refusal(members) then
      formed, used[at] = formed + 1, number
      for _, ship in ipairs(members) do
        answer[ship.id] = slot
      end
    end
  end
  return answer
end

--- Whether any of a side's units of a kind could attack a detected vessel in this turn.
---@param side string
---@param kind UnitKind
---@param contacts Piece[][]
---@return boolean
local function can_engage(side, kind, contacts)
  for _, piece in ipairs(#contacts > 0 and stacks.of_kind(pieces.all(side), kind) or {}) do
    local is_hiding = kind == "submarine" and not piece.detected and objectives.of({ piece })
    if not is_hiding and not activation.restrictions:refusal(piece) then
      local radii = { surface = exchange.radius({ piece }, "surface", 1) }
      radii.submarine = exchange.radius({ piece }, "submarine", 1)
      for _, contact in ipairs(contacts) do
        if board.distance(piece.at, contact[1].at) <= (radii[counters.kind(contact[1])] or -1) then
          return true
        end
      end
    end
  end
  return false
end

--- Ships act first while they have Groups to form, or could arrive now. Then whatever has a target strikes before the
--- enemy can, aircraft foremost. The rest wait for the enemy to show himself. Submarines that are running for an
--- objective wait longest, so that hunters cannot end the turn next to them (9.2).
---@param request Request
---@return Answer
function forces.segment(request)
  local side, remaining = request.side, request.about.remaining
  local ungrouped = collections.find(groups.stacks(side), function(stack)
    return not collections.find(stack, function(ship)
      return ship.group
    end)
  end)
  local runners = aims.runners(stacks.vessels(pieces.all(side)))
  local arriving = collections.find(stacks.by_hex(runners), function(stack)
    local kind, goal = counters.kind(stack[1]), objectives.of(stack) --[[@as Area]]
    local is_exposed = stack[1].detected and table.find(remaining, kind) and not board.is(stack[1].at, goal)
    return is_exposed and objectives.is_one_move_away(stack[1])
  end)
  if ungrouped and table.find(remaining, "surface") then
    return "surface"
  elseif arriving then
    return counters.kind(arriving[1])
  end
  local contacts = exchange.forces(collections.filter(pieces.all(sides.enemy(side)), function(piece)
    return piece.detected
  end))
  for index = #remaining, 1, -1 do
    if can_engage(side, remaining[index], contacts) then
      return remaining[index]
    end
  end
  local waits = remaining[1] == "submarine" and #stacks.of_kind(runners, "submarine") > 0
  return request.about.may_pass and "pass" or waits and remaining[2] or remaining[1]
end

--- Runners go first, and the hindmost before the rest, so that the others can join them.
--- Loose ships go with others of their pace and purpose.
---@param request PiecesRequest
---@return Answer
function forces.activate(request)
  local kind = request.about.kind
  if kind == "air" then
    return sorties.next(request.from) or "done"
  end
  local runners = aims.runners(request.from)
  if kind == "submarine" then
    local boat = { runners[1] or request.from[1] }
    return not activation.limits:refusal(boat) and boat or nil
  end
  local lots = collections.grouped(request.from, function(piece)
    local purpose = table.find(runners, piece) and "runs" or "escorts"
    return piece.group or table.concat({ piece.at, groups.contingent(piece), pace(piece), purpose }, " ")
  end)
  local force = collections.best(lots, function(lot)
    local goal = #lots > 1 and objectives.of(lot)
    local mark = type(goal) == "table" and goal.places and goal.places[1]
    return goal and 1 + (mark and board.distance(lot[1].at, mark) or 0) or 0
  end) --[[@as Piece[] ]]
  return not activation.limits:refusal(force) and force or nil
end

return forces
