--- The captain's choice of a hex on the way to a goal.
local active = require("fleet.action.active")
local board = require("lib.board")
local collections = require("lib.collections")
local counters = require("fleet.counters")
local exchange = require("fleet.captain.exchange")
local gunnery = require("fleet.captain.gunnery")
local movement = require("fleet.action.movement")
local objectives = require("fleet.advice.objectives")
local pieces = require("lib.pieces")
local stacks = require("fleet.stacks")
local worth = require("fleet.advice.worth")

local pilot = {}

local NO_WAY = 1000

--- For each point of its worth, the peril that a force will go one hex out of its way to avoid.
local DETOUR = 0.6

--- The harm of being sunk on all ten rolls, for each point of worth.
local SUNK = 30

--- The attrition from which a convoy gives up a move to join another.
local HEAVY = 0.1

--- What is left of the peril of a convoy that its escorts can join.
local ESCORTED = 0.4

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

--- The warships that have yet to move, and could join a convoy that has none.
---@param force Piece[]
---@return Piece[]
local function escorts_for(force)
  local lead = force[1]
  local is_bare = counters.kind(lead) == "surface" and counters.count(force, "combat") == 0
  return collections.filter(is_bare and stacks.of_kind(pieces.all(lead.side), "surface") or {}, function(ship)
    return counters.type(ship).combat and not ship.acted and not objectives.of({ ship })
  end)
end

--- How many hexes of progress a force with time in hand would give up to keep out of a berth.
---@param force Piece[]
---@param destination Destination
---@return fun(place: Place): number
local function reluctance(force, destination)
  local delay = SUNK * destination.attrition / destination.route.allowance
  local peril, escorts, price = exchange.peril(force), nil, nil
  return function(place)
    local harm = peril(place)
    if harm == 0 then
      return 0
    end
    escorts, price = escorts or escorts_for(force), price or (DETOUR + delay) * worth.total(force)
    local joined = collections.find(escorts, function(ship)
      return board.distance(ship.at, place) <= counters.value(ship, "move")
    end)
    return harm * (joined and ESCORTED or 1) / price
  end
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

--- The berth nearest to a goal. Runners with time in hand steer round peril, and wait for their escorts.
---@param force Piece[]
---@param places Place[]
---@param course Course|Destination
---@return Place
function pilot.toward(force, places, course)
  local route, danger, cost_of = course.route, gunnery.danger(force), {}
  local careful = not course.spare or course.spare >= route.allowance
  local inshore = careful
    and #collections.filter(places, function(place)
      return movement.interruption(force, place)
    end) > 0
  local costs = board.travel(careful and wary(route) or route, course.area, places)
  for index, place in ipairs(places) do
    cost_of[place] = (costs[index] or NO_WAY) + (inshore and batteries(force, route, place) or 0)
  end
  -- A detour must leave a move in hand.
  local latest = course.cost and course.cost + course.spare - 2 * route.allowance
  local fear = latest and careful and reluctance(force, course --[[@as Destination]])
  local joins = fear and (course --[[@as Destination]]).attrition >= HEAVY and company(force) or {}
  local nearest = collections.best(places, function(place)
    return -cost_of[place]
  end)
  return collections.best(places, function(place)
    local cost = cost_of[place]
    if fear and cost > math.max(latest, cost_of[nearest]) then
      return -math.huge
    end
    cost = joins[place] and cost > 0 and cost - route.allowance or cost
    return -cost - (course.caution or 0.001) * danger(place) - (fear and cost_of[place] > 0 and fear(place) or 0)
  end) --[[@as Place]]
end

--- The berth of least peril; of equals, the first.
---@param force Piece[]
---@param places Place[]
---@return Place
function pilot.refuge(force, places)
  local peril = exchange.peril(force)
  return collections.best(places, function(place)
    return -peril(place) - (place ~= force[1].at and movement.interruption(force, place) and NO_WAY or 0)
  end) --[[@as Place]]
end

return pilot
