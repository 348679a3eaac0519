--- The captain's sea movement: which ships go next, and where.
local aims = require("red-october.captain.aims")
local appraisal = require("red-october.captain.appraisal")
local board = require("lib.board")
local collections = require("lib.collections")
local deadline = require("red-october.captain.deadline")
local estimate = require("red-october.captain.estimate")
local intelligence = require("red-october.captain.intelligence")
local passage = require("red-october.captain.passage")
local pieces = require("lib.pieces")
local sides = require("lib.sides")
local spaces = require("red-october.spaces")
local task_forces = require("red-october.task_forces")

local helm = {}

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
    return piece.moved and piece.kind ~= "air"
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
  return safest(group, route, stops, appraisal.of(group, route, stops, goal), best_only)
end

--- The captain's path for a group, or "stay".
---@param request PathRequest
---@return Answer
function helm.sail(request)
  local path = helm.plots(request.about.group, assert(request.route), request.about.may_stay, true)[1]
  return path and #path == 0 and "stay" or path
end

return helm
