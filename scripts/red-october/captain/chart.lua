--- The captain's chart work: distances by sea, and the course that an enemy is likely to take.
local board = require("lib.board")
local cache = require("lib.cache")
local collections = require("lib.collections")

local chart = {}

--- The distance given to a space from which there is no way.
chart.far = 99

local WATERS = board.places({ regions = { "sea", "port" } })
local ASHORE = { area = { regions = { "land", "neutral" } }, closed = true }
local OPEN_WATER = { from = WATERS[1], allowance = 1, obstacles = { ASHORE } }

---@param goal Area
---@param route Route
---@param places Place[]
---@return table<Place, integer>
local function measure(goal, route, places)
  local distances = {}
  for index, cost in ipairs(board.travel(route, goal, places)) do
    distances[places[index]] = cost or chart.far
  end
  return distances
end

---@param route Route
---@return Obstacle[]
local function closures(route)
  return collections.filter(route.obstacles, function(obstacle)
    return obstacle.closed
  end)
end

--- On a map with no more waters than this, every distance is measured once, as the rules load.
local TABULATED = 200

---@type table<Place, table<Place, integer>>
local FROM, longest = {}, 0
for _, place in ipairs(#WATERS <= TABULATED and WATERS or {}) do
  FROM[place] = measure({ places = { place } }, OPEN_WATER, WATERS)
  for _, other in ipairs(WATERS) do
    longest = FROM[place][other] < chart.far and math.max(longest, FROM[place][other]) or longest
  end
end

--- No voyage on the map is longer than this.
chart.longest = longest > 0 and longest or chart.far

-- The cache takes lists, so each table of distances is kept in one.
local to_area = cache.answers(function(goal)
  return { measure(goal, OPEN_WATER, WATERS) }
end)

local to_place = cache.answers(function(place)
  return { measure({ places = { place } }, OPEN_WATER, WATERS) }
end)

--- How many spaces each sea space and port is from one of them. The table is read-only.
---@param place Place
---@return table<Place, integer>
function chart.from(place)
  return FROM[place] or to_place(place)[1]
end

--- How many spaces each sea space and port is from an area. The table is read-only.
---@param goal Area
---@return table<Place, integer>
function chart.distances(goal)
  if type(goal) == "table" and goal.places and #goal.places == 1 and FROM[goal.places[1]] then
    local is_plain = not (goal.regions or goal.range or goal.only or goal.except or goal.invert)
    return is_plain and FROM[goal.places[1]] or to_area(goal)[1]
  end
  return to_area(goal)[1]
end

--- How many spaces some places are from an area, sailing round whatever is closed to a route.
---@param goal Area
---@param route Route
---@param places Place[]
---@return table<Place, integer>
function chart.by_route(goal, route, places)
  return measure(goal, { from = route.from, allowance = 1, obstacles = closures(route) }, places)
end

--- The spaces that a route could lead to, over any number of moves.
---@param route Route
---@return Place[]
function chart.waters(route)
  return collections.with(
    board.reach({ from = route.from, allowance = chart.far, obstacles = closures(route) }),
    route.from
  )
end

--- The sea spaces on a shortest way from a place to a goal.
---@param from Place
---@param distances table<Place, integer> to the goal
---@return Place[]
function chart.course(from, distances)
  local course, at = {}, from
  while at do
    local left = distances[at]
    at = collections.find(board.neighbours(at), function(place)
      return (distances[place] or chart.far) < left and board.is(place, "sea")
    end)
    course[#course + 1] = at
  end
  return course
end

return chart
