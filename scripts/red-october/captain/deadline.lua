--- Task forces with no time to spare. A task force halts when one of its ships is damaged in passing, so one hit in the
--- right space can keep it from its goal.
local aims = require("red-october.captain.aims")
local board = require("lib.board")
local chart = require("red-october.captain.chart")
local collections = require("lib.collections")
local counters = require("red-october.counters")
local crowding = require("red-october.sea.crowding")
local intelligence = require("red-october.captain.intelligence")
local markers = require("red-october.detection.markers")
local movement = require("red-october.sea.movement")
local scenario = require("lib.scenario")
local sides = require("lib.sides")
local state = require("lib.state")

local deadline = {}

--- Whether the enemy task force that is under way would be too late if it were halted where it is, and not otherwise.
---@param side string
---@return boolean
function deadline.is_at_stake(side)
  local voyage = state.now.voyage
  local lead = collections.find(voyage and voyage.side ~= side and voyage.group or {}, function(ship)
    return ship.force
  end)
  if not lead or not intelligence.goal(lead) then
    return false
  end
  local goal, pace = aims.threatened(side, "surface")
  if not goal then
    return false
  end
  local shortfall = chart.distances(goal)[voyage.at] - pace * (scenario.turns - state.now.turn)
  return shortfall > 0 and shortfall <= pace - voyage.spent
end

--- Where the enemy's ships with a goal are, or where the deployment says that they will start.
---@param side string
---@return Place?
---@return boolean moved it has had this turn's move
local function departure(side)
  local enemy = sides.enemy(side)
  local lead = collections.find(counters.of(enemy, "surface"), function(ship)
    return ship.hits == 0 and intelligence.goal(ship)
  end)
  local line = not state.now.phase
    and collections.find(scenario.deployment, function(line)
      return line.side == enemy and line.at and line.fields.force
    end)
  return lead and lead.at or line and line.at or nil, lead and lead.moved or false
end

--- An enemy task force with less than a move to spare.
---@class Dash
---@field from Place
---@field to_go table<Place, integer>
---@field pace integer
---@field spare integer spaces

---@param side string
---@return Dash?
local function dash(side)
  local goal, pace = aims.threatened(side, "surface")
  if not goal or pace * (scenario.turns - state.now.turn) > chart.longest then
    return nil
  end
  local from, moved = departure(side)
  local to_go, moves = chart.distances(goal), scenario.turns - state.now.turn + (moved and 0 or 1)
  local spare = from and pace * moves - to_go[from]
  return from and spare >= 0 and spare < pace and { from = from, to_go = to_go, pace = pace, spare = spare } or nil
end

--- Whether the enemy has a task force with less than a move to spare.
---@param side string
---@return boolean
function deadline.is_tight(side)
  return dash(side) ~= nil
end

--- The first strait on the enemy's shortest routes where a halt would make him late, and that a submarine can be in
--- before he passes.
---@param group Piece[]
---@return Place?
function deadline.ambush(group)
  local at, run = group[1].at, dash(group[1].side)
  if not run then
    return nil
  end
  local from, to_go, pace, spare = run.from, run.to_go, run.pace, run.spare
  local away, abreast = at and chart.from(at), { from }
  for step = 1, to_go[from] - 1 do
    abreast = collections.filter(board.places({ places = abreast, range = 1, only = { "sea" } }), function(place)
      return to_go[place] == to_go[from] - step
    end)
    local move, strait = math.ceil(step / pace), abreast[1]
    if
      #abreast == 1
      and move * pace - step > spare
      and (not away or away[strait] <= movement.allowance(group) * move)
      and crowding.has_room(group, strait)
    then
      return strait
    end
  end
  return nil
end

--- The convoy of a task force that cannot afford a halt, and has no timely move but past submarines. Sailing apart, it
--- may lose merchant ships but cannot be stopped.
---@param force Piece[]
---@return Piece?
function deadline.runner(force)
  local convoy = #force > 1 and collections.find(force, function(ship)
    return ship.unit.convoy
  end)
  local goal, enemy = convoy and aims.goal(force), sides.enemy(force[1].side)
  if not convoy or not goal or markers.in_hand(enemy) == 0 then
    return nil
  end
  local to_go, pace = chart.distances(goal), movement.speed(convoy)
  local later = pace * (scenario.turns - state.now.turn)
  if to_go[convoy.at] - 1 <= later or to_go[convoy.at] - pace > later then
    return nil
  end
  local route, watched = movement.route({ convoy }), {}
  for _, boat in ipairs(counters.of(enemy, "submarine")) do
    watched[#watched + 1] = to_go[boat.at] > later and boat.at ~= convoy.at and boat.at or nil
  end
  route.obstacles = collections.with(route.obstacles, { area = { places = watched }, closed = true })
  local clear = collections.find((board.reach(route)), function(place)
    return to_go[place] <= later
  end)
  return not clear and convoy or nil
end

return deadline
