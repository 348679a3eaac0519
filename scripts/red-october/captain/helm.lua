--- The captain's sea movement: which ships go next, and where.
local aims = require("red-october.captain.aims")
local board = require("lib.board")
local captain = require("lib.captain")
local chart = require("red-october.captain.chart")
local collections = require("lib.collections")
local crowding = require("red-october.sea.crowding")
local deadline = require("red-october.captain.deadline")
local estimate = require("red-october.captain.estimate")
local intelligence = require("red-october.captain.intelligence")
local menace = require("red-october.captain.menace")
local movement = require("red-october.sea.movement")
local passage = require("red-october.captain.passage")
local pieces = require("lib.pieces")
local scenario = require("lib.scenario")
local sides = require("lib.sides")
local skies = require("red-october.captain.skies")
local spaces = require("red-october.spaces")
local state = require("lib.state")
local stations = require("red-october.captain.stations")
local task_forces = require("red-october.task_forces")

local helm = {}

--- What one space nearer is worth, against the balance of a fight: to a force with a goal, to one that can only just
--- arrive in time, and to any other.
local PURPOSE, HASTE, DRIFT = 6, 1000, 1.5

--- The ships of a task force that sail together. Damaged ships are left behind, unless the goal is theirs alone or
--- they are most of the force. So is a ship that shelters in port.
---@param force Piece[]
---@return Piece[]
local function main_body(force)
  local sheltered = #force > 1 and passage.sheltered(force)
  if sheltered then
    return collections.filter(force, function(ship)
      return ship ~= sheltered
    end)
  end
  local goal = aims.goal(force)
  local sound = collections.filter(force, function(ship)
    return ship.hits == 0
  end)
  if #sound == #force or #sound * 2 <= #force or goal and board.is(force[1].at, goal) then
    return force
  end
  return (not goal or aims.goal(sound)) and sound or force
end

--- Whether surface ships in one space would be better off in a task force. Convoys are kept apart.
---@param ships Piece[]
---@return boolean
local function should_gather(ships)
  local loose = collections.find(ships, function(ship)
    return not ship.force and (ship.hits == 0 or #task_forces.among(ships) == 0)
  end)
  local convoys = collections.filter(ships, function(ship)
    return ship.unit.convoy
  end)
  local escorts = #task_forces.bundles(ships) > 1 and collections.find(ships, aims.is_decisive)
  return (loose or escorts) and #convoys < 2 or false
end

--- Loose ships are gathered into task forces. Then forces with a goal move first, and the larger before the
--- smaller, so that the rest make way for them.
---@param request PiecesRequest
---@return Answer
function helm.next(request)
  if not collections.find(pieces.all(request.side), function(piece)
    return piece.moved
  end) then
    intelligence.note(request.side, {})
  end
  for _, ships in
    ipairs(collections.grouped(request.from, function(ship)
      return ship.kind == "surface" and ship.at
    end))
  do
    local offered = collections.find(request.options, function(option)
      return option.key == "organise " .. ships[1].at
    end)
    if offered and should_gather(ships) then
      return offered.key
    end
  end
  local force = collections.ranked(task_forces.bundles(request.from), function(bundle)
    return #bundle + (aims.goal(bundle) and 100 or 0)
  end)[1]
  local runner = deadline.runner(force)
  return collections.find({ runner and { runner } or main_body(force), force }, function(group)
    return not request.check(group)
  end)
end

--- What a group adds to its side's prospects by stopping in a space.
---@param group Piece[]
---@param place Place
---@param running boolean it has more to lose than to gain by a fight
---@return number
local function prospects(group, place, running)
  local side = group[1].side
  local enemies = spaces.present(place, sides.enemy(side))
  if #enemies == 0 then
    return 0
  elseif running then
    return -estimate.harm(enemies, group, 3)
  end
  local friends = collections.filter(spaces.present(place, side), function(piece)
    return piece.moved and not table.find(group, piece)
  end)
  local both = collections.joined({ friends, group })
  local urgency = intelligence.urgency(enemies)
  if urgency > 1 then
    local gain = urgency * (estimate.harm(both, enemies, 4) - estimate.harm(friends, enemies, 4))
    return enemies[1].moved and gain or gain / 3
  end
  -- An enemy that has yet to move need not stay for the fight.
  local stake = passage.stake(side)
  local gain = estimate.balance(both, enemies, stake) - estimate.balance(friends, enemies, stake)
  return gain > 0 and not enemies[1].moved and gain / 3 or gain
end

--- The paths to some stops, best first, once the risk from submarines on the way is taken off.
---@param group Piece[]
---@param route Route
---@param stops Place[]
---@param score table<Place, number>
---@return Place[][] paths
local function safest(group, route, stops, score)
  local enemy, peril, places = sides.enemy(group[1].side), {}, {}
  local near = collections.filter(pieces.near(route.from, route.allowance, enemy), function(piece)
    return piece.kind == "submarine" and not spaces.is_port(piece.at)
  end)
  for index, boats in
    ipairs(collections.grouped(near, function(boat)
      return boat.at
    end))
  do
    peril[boats[1].at], places[index] = estimate.harm(boats, group, estimate.searches(enemy, 2)), boats[1].at
  end
  local wary = table.clone(route)
  wary.obstacles = collections.with(route.obstacles, { area = { places = places }, avoid = true })
  local paths = board.paths(wary, stops)
  paths[1] = stops[1] == route.from and {} or paths[1]
  return collections.ranked(paths, function(path)
    local net = score[path[#path] or route.from]
    for index = 1, #path - 1 do
      net = net - (peril[path[index]] or 0)
    end
    return net
  end)
end

--- The spaces that a group could ever come to.
---@param route Route
---@return Place[]
local function waters(route)
  local anywhere = table.clone(route)
  anywhere.allowance, anywhere.obstacles =
    chart.far, collections.filter(route.obstacles, function(obstacle)
      return obstacle.closed
    end)
  return collections.with(board.reach(anywhere), route.from)
end

--- Whether a ship carries troops or cargo, and so stays put once it has arrived.
---@param ship Piece
---@return boolean
local function is_laden(ship)
  return ship.unit.amphibious or ship.unit.convoy
end

--- A group's moves, best first: nearer to where it is wanted, into a fight that favours it, and round any ambush.
---@param group Piece[]
---@param route Route
---@param may_stay boolean
---@return Place[][] paths an empty one is to stay
function helm.plots(group, route, may_stay)
  local goal = aims.goal(group)
  if
    goal
    and may_stay
    and (board.is(route.from, goal) and collections.find(group, is_laden) or passage.waits(group))
  then
    return { {} }
  end
  local wanted = goal or stations.of(group, function()
    return waters(route)
  end)
  local enemy = sides.enemy(group[1].side)
  local in_time = movement.allowance(group) * (scenario.turns - state.now.turn)
  local running = goal ~= nil and (group[1].kind == "surface" or group[1].unit.large)
  local full = crowding.full(group, function()
    return true
  end)
  local stops, score = collections.joined({ may_stay and { route.from } or {}, (board.reach(route)) }), {}
  local distances = wanted and chart.by_route(wanted, route, stops) or {}
  -- Ships with nowhere to be and nothing to escort keep out of harm's way.
  local is_free = not goal and not stations.charge(group[1].side)
  local raids = is_free and group[1].kind == "surface" and skies.danger(group)
  local pounces = is_free and menace.of(group)
  for _, place in ipairs(stops) do
    local distance = distances[place] or 0
    local value = (#pieces.at(place, enemy) > 0 and prospects(group, place, running and distance > 0) or 0)
      - distance * (goal and PURPOSE or DRIFT)
    if running then
      -- It cannot wait for the way to clear: the enemy would only gather.
      value = value - distance * PURPOSE - math.max(0, distance - in_time) * HASTE
    end
    value = value - (raids and raids(place) / passage.stake(group[1].side) or 0) - (pounces and pounces(place) or 0)
    local jostle = table.find(full, place) and (running and 1 or 20) or 0
    score[place] = value - jostle + (place == route.from and 0.2 or captain.random(10) / 100)
  end
  return safest(group, route, stops, score)
end

--- The captain's path for a group, or "stay".
---@param request PathRequest
---@return Answer
function helm.sail(request)
  local path = helm.plots(request.about.group, assert(request.route), request.about.may_stay)[1]
  return path and #path == 0 and "stay" or path
end

return helm
