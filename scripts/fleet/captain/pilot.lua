--- The captain's choice of a hex on the way to a goal.
local active = require("fleet.action.active")
local board = require("lib.board")
local collections = require("lib.collections")
local counters = require("fleet.counters")
local detection = require("fleet.detection")
local gunnery = require("fleet.captain.gunnery")
local movement = require("fleet.action.movement")
local pieces = require("lib.pieces")
local stacks = require("fleet.stacks")

local pilot = {}

local NO_WAY = 1000

--- The attrition from which a convoy gives up time to join another, and how many moves it will give up.
local HEAVY, RENDEZVOUS = 0.1, 2

--- How many hexes of progress a submarine with time in hand gives up to keep out of the enemy's detection zones.
local STEALTH = 1.5

--- Where the force can be after this move, starting with where it is.
---@param route Route
---@return Place[]
function pilot.berths(route)
  local places = table.clone((board.reach(route)))
  table.insert(places, 1, route.from)
  return places
end

--- How often a force would come under fire from the shore on its way to a berth.
---@param force Piece[]
---@param passage Route
---@param place Place
---@return integer
local function batteries(force, passage, place)
  return #collections.filter(place ~= passage.from and board.path(passage, { place }) or {}, function(entered)
    return movement.interruption(force, entered)
  end)
end

--- The same route, on which each hex that is better avoided counts for two.
---@param passage Route
---@return Route
local function wary(passage)
  local route = table.clone(passage)
  route.obstacles = {}
  for index, obstacle in ipairs(passage.obstacles) do
    route.obstacles[index] = obstacle.avoid and { area = obstacle.area, cost = 2 } or obstacle
  end
  return route
end

--- The hexes where other convoys of the same pace have ended their moves, and could share their escorts.
---@param force Piece[]
---@return table<Place, boolean>
local function company(force)
  local places, pace = {}, active.speed(force)
  for _, ship in ipairs(stacks.of_kind(pieces.all(force[1].side), "surface")) do
    local is_convoy = ship.acted and ship.group and not counters.type(ship).combat
    if is_convoy and counters.value(ship, "move") == pace and not table.find(force, ship) then
      places[ship.at] = true
    end
  end
  return places
end

---@class Course
---@field route Route for planning over several turns
---@field area Area the goal
---@field caution? number how many hexes each point of danger counts for; by default it only breaks ties
---@field spare? integer with less than a move to spare, the force ignores fire from the shore

--- The berth nearest to a goal, and of those the safest. Given time, convoys under heavy attack join up, and
--- submarines keep clear of hunters.
---@param force Piece[]
---@param places Place[]
---@param course Course|Destination
---@return Place
function pilot.toward(force, places, course)
  local route, lead = course.route, force[1]
  local careful = not course.spare or course.spare >= route.allowance
  local inshore = careful
    and collections.find(places, function(place)
      return movement.interruption(force, place)
    end)
  local costs = board.travel(careful and wary(route) or route, course.area, places)
  -- After a detour the force must still be able to arrive.
  local latest = course.cost and course.cost + course.spare - route.allowance or -1
  local joins = course.attrition and course.attrition >= HEAVY and company(force) or {}
  local hides = course.cost and counters.kind(lead) == "submarine" and course.spare >= STEALTH
  local cost_of, least = {}, math.huge
  for index, place in ipairs(places) do
    local cost = costs[index] or NO_WAY
    if cost > 0 and joins[place] and cost <= latest then
      cost = math.max(0.5, cost - RENDEZVOUS * route.allowance)
    elseif cost > 0 and hides and detection.is_watched(lead, place) then
      cost = cost + STEALTH
    end
    cost_of[place] = cost + (inshore and batteries(force, route, place) or 0)
    least = math.min(least, cost_of[place])
  end
  local choices = course.caution and places
    or collections.filter(places, function(place)
      return cost_of[place] == least
    end)
  local danger = #choices > 1 and course.caution ~= 0 and gunnery.danger(force)
  return collections.best(choices, function(place)
    return -cost_of[place] - (danger and (course.caution or 1) * danger(place) or 0)
  end) --[[@as Place]]
end

--- The berth in least danger; of equals, the first.
---@param force Piece[]
---@param places Place[]
---@return Place
function pilot.refuge(force, places)
  local danger = gunnery.danger(force)
  return collections.best(places, function(place)
    return -danger(place) - (place ~= force[1].at and movement.interruption(force, place) and NO_WAY or 0)
  end) --[[@as Place]]
end

return pilot
