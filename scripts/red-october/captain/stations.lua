--- Where ships with no goal of their own are wanted: in a port, across the enemy's course, or beside those with a goal.
local aims = require("red-october.captain.aims")
local board = require("lib.board")
local cache = require("lib.cache")
local chart = require("red-october.captain.chart")
local collections = require("lib.collections")
local counters = require("red-october.counters")
local crowding = require("red-october.sea.crowding")
local deadline = require("red-october.captain.deadline")
local estimate = require("red-october.captain.estimate")
local intelligence = require("red-october.captain.intelligence")
local movement = require("red-october.sea.movement")
local passage = require("red-october.captain.passage")
local pieces = require("lib.pieces")
local sides = require("lib.sides")
local skies = require("red-october.captain.skies")
local spaces = require("red-october.spaces")
local task_forces = require("red-october.task_forces")

local stations = {}

--- The spaces a turn that an undamaged enemy is taken to make.
local PACE = 3

--- How many task forces stay with one that has a goal. The rest hunt.
local ESCORTS = 2

local charges = cache.answers(function(side)
  return collections.filter(task_forces.bundles(counters.of(side, "surface")), function(force)
    return aims.goal(force) and not passage.sheltered(force)
  end)
end)

--- The task force of a side that has a goal and is nearest to a place. One that shelters in port needs no escort.
---@param side string
---@param from? Place
---@return Piece[]?
function stations.charge(side, from)
  return collections.best(charges(side), function(force)
    return from and -board.distance(from, force[1].at) - (spaces.is_port(force[1].at) and PACE or 0) or #force
  end)
end

--- The enemy ships most worth going after: weak, near, bound for a goal, or a danger to the group's charge.
---@param group Piece[]
---@param charge? Piece[]
---@return Piece[]?
function stations.quarry(group, charge)
  local side, from, value = group[1].side, group[1].at, {}
  local raids = skies.danger(group)
  local stacks = collections.filter(crowding.stacks(sides.enemy(side)), function(stack)
    local at, stake = stack[1].at, intelligence.urgency(stack)
    local gain = (stake > 1 or aims.is_free_shot(group[1], stack[1])) and stake * estimate.harm(group, stack, 4)
      or estimate.balance(group, stack, passage.stake(side)) - raids(at)
    local distance = (from and board.distance(from, at) or 0) + (charge and 2 * board.distance(charge[1].at, at) or 0)
    value[stack] = gain / (3 + distance)
    return gain > 0 and (not charge or stake > 1 or board.distance(charge[1].at, at) <= 2 * PACE)
  end)
  return collections.ranked(stacks, function(stack)
    return value[stack]
  end)[1]
end

--- Where to meet a quarry: the first space of its likely course that the group can be in before it has passed.
---@param group Piece[]
---@param quarry Piece[]
---@return Place
local function interception(group, quarry)
  local lead, speed = quarry[1], movement.allowance(group)
  local goal = intelligence.goal(lead)
  if not goal then
    return lead.at
  end
  local away = group[1].at and chart.from(group[1].at)
  if away and lead.moved and away[lead.at] <= speed then
    return lead.at
  end
  local course = chart.course(lead.at, chart.distances(goal))
  local expected, pace = aims.threatened(group[1].side, lead.kind)
  pace = expected and pace or PACE
  for index, place in ipairs(course) do
    local turns = math.ceil(index / pace) + (lead.moved and 1 or 0)
    if index >= pace - 1 and (not away or away[place] <= speed * turns) and crowding.has_room(group, place) then
      return place
    end
  end
  return course[#course] or lead.at
end

--- With no enemy to be seen: the spaces nearest to where he is bound that the group can enter and that still want a guard.
---@param group Piece[]
---@param open fun(): Place[] the spaces to choose among
---@return Area?
local function cordon(group, open)
  local side = group[1].side
  local goal = aims.threatened(side, "surface") or aims.threatened(side, "submarine")
  if not goal then
    return nil
  end
  local distances, posts, nearest = chart.distances(goal), {}, chart.far
  for _, place in ipairs(open()) do
    if distances[place] <= nearest and board.is(place, "sea") and crowding.has_room(group, place) then
      posts, nearest = distances[place] < nearest and {} or posts, distances[place]
      table.insert(posts, place)
    end
  end
  return #posts > 0 and { places = posts } or nil
end

--- Where a charge's escorts are wanted: with it if it sails alone, and otherwise just ahead of where it stops this turn.
---@param charge Piece[]
---@return Place
local function escort_post(charge)
  local course = chart.course(charge[1].at, chart.distances(aims.goal(charge) --[[@as Area]]))
  local ahead = (charge[1].moved and 0 or movement.allowance(charge)) + (#charge > 1 and 1 or 0)
  return course[math.min(#course, ahead)] or charge[1].at
end

--- Whether a group is one of the surface forces that are near enough to a charge to be needed as its escorts.
---@param group Piece[]
---@param charge Piece[]
---@return boolean
local function is_escort(group, charge)
  if group[1].kind ~= "surface" or not group[1].at then
    return group[1].kind == "surface"
  end
  local distance = board.distance(group[1].at, charge[1].at)
  local nearer = collections.filter(task_forces.among(pieces.all(group[1].side)), function(force)
    return force[1].at and force[1].force ~= charge[1].force and board.distance(force[1].at, charge[1].at) < distance
  end)
  return #nearer < ESCORTS
end

--- Where a group with no goal is wanted; nil if nowhere.
---@param group Piece[]
---@param open fun(): Place[] the spaces that it could come to
---@return Area?
function stations.of(group, open)
  local side, from = group[1].side, group[1].at or nil
  local sound = collections.find(group, function(ship)
    return ship.hits == 0
  end)
  local charge = stations.charge(side, from)
  if not sound and not aims.threatened(side, "surface") then
    return { places = spaces.ports(side) }
  elseif charge and is_escort(group, charge) then
    return { places = { passage.waits(charge) and charge[1].at or escort_post(charge) } }
  end
  local strait = group[1].kind == "submarine" and deadline.ambush(group)
  if strait then
    return { places = { strait } }
  end
  local quarry = stations.quarry(group, group[1].kind == "submarine" and charge or nil)
  if quarry then
    return { places = { interception(group, quarry) } }
  end
  return charge and { places = { escort_post(charge) } } or cordon(group, open)
end

return stations
