--- For suggested answers: where the victory conditions want a force to go.
local board = require("lib.board")
local counters = require("fleet.counters")
local intelligence = require("fleet.intelligence")
local stacks = require("fleet.stacks")
local stakes = require("fleet.advice.stakes")
local victory = require("lib.victory")

local objectives = {}

--- The area that is worth most to a force's own side, if any is worth something.
---@param force Piece[]
---@return Area?
function objectives.of(force)
  local goal, most = nil, 0
  for _, condition in ipairs(stakes.goals()) do
    local points = stakes.prospect(condition, force)
    if points > most then
      goal, most = victory.area(condition), points
    end
  end
  return goal
end

--- Whether a ship's objective lies within its allowance, as the crow flies.
---@param ship Piece
---@return boolean
function objectives.is_one_move_away(ship)
  local goal = objectives.of({ ship })
  for _, place in ipairs(goal and board.places(goal) or {}) do
    if board.distance(ship.at, place) <= counters.value(ship, "move") then
      return true
    end
  end
  return false
end

--- The hexes around the enemy vessels that a force has weapons for, if there are any.
---@param force Piece[]
---@return Area?
local function hunting_ground(force)
  local armed = {
    surface = counters.total(force, "ssm") + counters.total(force, "torpedo") > 0,
    submarine = counters.total(force, "asw") > 0,
  }
  local places = {}
  for _, enemy in ipairs(stacks.vessels(intelligence.presumed(force[1].side))) do
    places[#places + 1] = armed[counters.kind(enemy)] and enemy.at or nil
  end
  return #places > 0 and { places = places, range = 1 } or nil
end

--- The hex in reach that brings a force nearest to its objective, or failing that to the enemy;
--- nil if it cannot do better than stay.
---@param force Piece[]
---@param route Route
---@return Place?
function objectives.step(force, route)
  local goal = objectives.of(force) or hunting_ground(force)
  if not goal then
    return nil
  end
  local places = table.clone((board.reach(route)))
  table.insert(places, 1, route.from)
  local costs, best = board.travel(route, goal, places), 1
  if not costs[1] then -- the force as a whole may not enter, so it closes in
    costs = board.travel(route, { places = board.places(goal), range = 1 }, places)
  end
  for index, cost in ipairs(costs) do
    if cost and (not costs[best] or cost < costs[best]) then
      best = index
    end
  end
  return best > 1 and places[best] or nil
end

return objectives
