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

--- What it costs to be one space outside a goal that can wait.
local FORAY = 0.5

--- What it costs to stop where friends would have to make way.
local JOSTLE = 20

--- One draw of this many settles all ties between stops. It is one short of a prime, so that each gives another order.
local TIES = 96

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
  local is_first = not collections.find(pieces.all(request.side), function(piece)
    return piece.moved
  end)
  if is_first then
    intelligence.note(request.side, {})
  end
  local stacks = collections.grouped(is_first and request.from or {}, function(ship)
    return ship.kind == "surface" and ship.at
  end)
  for _, ships in ipairs(stacks) do
    local offered = collections.find(request.options, function(option)
      return option.key == "organise " .. ships[1].at
    end)
    if offered and should_gather(ships) then
      return offered.key
    end
  end
  local force = assert(collections.best(task_forces.bundles(request.from), function(bundle)
    return #bundle + (aims.goal(bundle) and 100 or 0)
  end))
  local runner = deadline.runner(force)
  return collections.find({ runner and { runner } or main_body(force), force }, function(group)
    return not request.check(group)
  end)
end

--- A submarine, and those that have yet to move and could join it in a space, as many as there is room for.
---@param boat Piece
---@param place Place
---@param room integer
---@return Piece[]
local function pack(boat, place, room)
  local boats, away = { boat }, chart.from(place)
  for _, other in ipairs(pieces.all(boat.side)) do
    local is_ready = other.kind == "submarine" and other ~= boat and other.at and not other.moved
    boats[#boats + 1] = #boats < room and is_ready and away[other.at] <= movement.speed(other) and other or nil
  end
  return boats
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
  local bound = not enemies[1].moved and enemies[1].kind == "surface" and intelligence.goal(enemies[1])
  if bound and not board.is(place, bound) then
    return 0 -- they will sail on
  end
  local friends = collections.filter(spaces.present(place, side), function(piece)
    return piece.moved and not table.find(group, piece)
  end)
  local both = collections.joined({ friends, group })
  local urgency = intelligence.urgency(enemies)
  if urgency > 1 and aims.is_expendable(group[1]) or aims.is_free_shot(group[1], enemies[1]) then
    local gain = urgency * (estimate.harm(both, enemies, 4) - estimate.harm(friends, enemies, 4))
    return enemies[1].moved and gain or gain / 3
  end
  local stake = math.max(urgency, passage.stake(side))
  local before = estimate.balance(friends, enemies, stake)
  local gain = estimate.balance(both, enemies, stake) - before
  -- A fight that is too much for one submarine may pay for several.
  local boats = #group == 1 and group[1].kind == "submarine" and pack(group[1], place, crowding.limit - #friends) or {}
  if #boats > 1 then
    gain = math.max(gain, (estimate.balance(collections.joined({ friends, boats }), enemies, stake) - before) / #boats)
  end
  -- An enemy that has yet to move need not stay for the fight.
  return gain > 0 and not enemies[1].moved and gain / 3 or gain
end

--- The paths to some stops, best first, once the risk from submarines on the way is taken off.
---@param group Piece[]
---@param route Route
---@param stops Place[]
---@param score table<Place, number>
---@param best_only? boolean
---@return Place[][] paths
local function safest(group, route, stops, score, best_only)
  local enemy, boats, places = sides.enemy(group[1].side), {}, {}
  for _, boat in ipairs(pieces.near(route.from, route.allowance, enemy)) do
    if boat.kind == "submarine" and not spaces.is_port(boat.at) then
      places[#places + 1] = not boats[boat.at] and boat.at or nil
      boats[boat.at] = collections.with(boats[boat.at] or {}, boat)
    end
  end
  local wary, peril = table.clone(route), {}
  wary.obstacles = collections.with(route.obstacles, { area = { places = places }, avoid = true })
  local function net(path)
    local value = score[path[#path] or route.from]
    for index = 1, #path - 1 do
      local place = path[index]
      peril[place] = peril[place] or boats[place] and estimate.harm(boats[place], group, estimate.searches(enemy, 2))
      value = value - (peril[place] or 0)
    end
    return value
  end
  local likeliest = best_only and collections.best(stops, function(place)
    return score[place]
  end)
  if likeliest then
    -- Risk only takes away, so few stops can beat the likeliest.
    local path = likeliest == route.from and {} or assert(board.path(wary, { likeliest }))
    local bar = net(path)
    if bar == score[likeliest] then
      return { path }
    end
    stops = collections.filter(stops, function(place)
      return score[place] >= bar
    end)
  end
  local paths = board.paths(wary, stops)
  paths[1] = stops[1] == route.from and {} or paths[1]
  return collections.ranked(paths, net)
end

--- Whether a ship carries troops or cargo, and so stays put once it has arrived.
---@param ship Piece
---@return boolean
local function is_laden(ship)
  return ship.unit.amphibious or ship.unit.convoy
end

--- What it is worth to a group to stop in each of some spaces.
---@param group Piece[]
---@param route Route
---@param stops Place[]
---@param goal? Area
---@return table<Place, number>
local function appraise(group, route, stops, goal)
  local side = group[1].side
  local wanted = goal or stations.of(group, function()
    return chart.waters(route)
  end)
  local distances = wanted and chart.by_route(wanted, route, stops) or {}
  local in_time = movement.allowance(group) * (scenario.turns - state.now.turn)
  local running = goal ~= nil and (group[1].kind == "surface" or group[1].unit.large)
  -- A submarine may hunt as far from its goal as it could come back in one move.
  local leash = goal and not running and aims.can_wait(goal) and movement.allowance(group) or 0
  -- Ships with nowhere to be, and nothing to escort or to waylay, keep out of harm's way.
  local is_free = not goal and not stations.charge(side) and not deadline.is_tight(side)
  local raids, pounces = is_free and group[1].kind == "surface" and skies.danger(group), is_free and menace.of(group)
  local friends, enemies, stake = {}, {}, passage.stake(side)
  for _, piece in ipairs(pieces.near(route.from, route.allowance)) do
    local held = piece.side == side and friends or enemies
    held[piece.at] = true
  end
  local score, luck = {}, captain.random(TIES)
  for index, place in ipairs(stops) do
    local distance = distances[place] or 0
    local value = enemies[place] and prospects(group, place, running and distance > 0) or 0
    value = value - math.max(0, distance - leash) * (goal and PURPOSE or DRIFT) - math.min(distance, leash) * FORAY
    if running then
      -- It cannot wait for the way to clear: the enemy would only gather.
      value = value - distance * PURPOSE - math.max(0, distance - in_time) * HASTE
    end
    if friends[place] and not spaces.is_port(place) and not crowding.has_room(group, place) then
      value = value - (running and 1 or JOSTLE)
    end
    value = value - (raids and raids(place) / stake or 0) - (pounces and pounces(place) or 0)
    score[place] = value + (place == route.from and 0.2 or index * luck % (TIES + 1) / TIES / 10)
  end
  return score
end

--- A group's moves, best first: nearer to where it is wanted, into a fight that favours it, and round any ambush.
---@param group Piece[]
---@param route Route
---@param may_stay boolean
---@param best_only? boolean the rest may be left out
---@return Place[][] paths an empty one is to stay
function helm.plots(group, route, may_stay, best_only)
  local goal = aims.goal(group)
  local has_arrived = goal and board.is(route.from, goal) and collections.find(group, is_laden)
  if may_stay and (has_arrived or passage.waits(group)) then
    return { {} }
  end
  local stops = collections.joined({ may_stay and { route.from } or {}, (board.reach(route)) })
  return safest(group, route, stops, appraise(group, route, stops, goal), best_only)
end

--- The captain's path for a group, or "stay".
---@param request PathRequest
---@return Answer
function helm.sail(request)
  local path = helm.plots(request.about.group, assert(request.route), request.about.may_stay, true)[1]
  return path and #path == 0 and "stay" or path
end

return helm
