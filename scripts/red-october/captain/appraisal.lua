--- How the captain values the spaces that ships could stop in: by where they are wanted, and by the fighting to come.
local aims = require("red-october.captain.aims")
local board = require("lib.board")
local captain = require("lib.captain")
local chart = require("red-october.captain.chart")
local collections = require("lib.collections")
local counters = require("red-october.counters")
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

local appraisal = {}

--- What one space nearer is worth, against the balance of a fight: to a force with a goal, to one that can only just
--- arrive in time, and to any other.
local PURPOSE, HASTE, DRIFT = 6, 1000, 1.5

--- What it costs to be one space outside a goal that can wait.
local FORAY = 0.5

--- What it costs to stop where friends would have to make way.
local JOSTLE = 20

--- One draw of this many settles all ties between stops. It is one short of a prime, so that each gives another order.
local TIES = 96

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
  local lead = collections.find(enemies, counters.is_ship)
  if not lead then
    return 0
  elseif running then
    return -estimate.harm(enemies, group, 3)
  end
  local bound = not lead.moved and lead.kind == "surface" and intelligence.goal(lead)
  if bound and not board.is(place, bound) then
    return 0 -- they will sail on
  end
  local friends = collections.filter(spaces.present(place, side), function(piece)
    return piece.moved and not table.find(group, piece)
  end)
  local both = collections.joined({ friends, group })
  local urgency = intelligence.urgency(enemies)
  if urgency > 1 and aims.is_expendable(group[1]) or aims.is_free_shot(group[1], lead) then
    local gain = urgency * (estimate.harm(both, enemies, 4) - estimate.harm(friends, enemies, 4))
    return lead.moved and gain or gain / 3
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
  return gain > 0 and not lead.moved and gain / 3 or gain
end

--- What it is worth to a group to stop in each of some spaces.
---@param group Piece[]
---@param route Route
---@param stops Place[]
---@param goal? Area
---@return table<Place, number>
function appraisal.of(group, route, stops, goal)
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

return appraisal
