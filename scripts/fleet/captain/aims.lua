--- What the captain wants of a force: to reach an objective, to escort those that have one, or to hunt.
local active = require("fleet.action.active")
local board = require("lib.board")
local cache = require("lib.cache")
local collections = require("lib.collections")
local combat = require("fleet.combat")
local counters = require("fleet.counters")
local exchange = require("fleet.captain.exchange")
local intelligence = require("fleet.intelligence")
local movement = require("fleet.action.movement")
local pieces = require("lib.pieces")
local raids = require("fleet.advice.raids")
local scenario = require("lib.scenario")
local stacks = require("fleet.stacks")
local stakes = require("fleet.advice.stakes")
local state = require("lib.state")
local victory = require("lib.victory")
local worth = require("fleet.advice.worth")

local aims = {}

--- For each point that a runner stands to score, what an attack must promise before it risks itself.
local RISK = 12

--- The firepower that sinks a point of Defense in a turn, escorts and misses allowed for; and the largest share of
--- its convoys that the captain expects to lose in one.
local FIREPOWER, WORST = 50, 0.15

--- A convoy loses that share times EXPOSURE over its screen: the ASW and Area Anti-Air in its hex, plus UNSCREENED.
local EXPOSURE, UNSCREENED = 35, 10

--- How many of the nearest and largest enemy forces a hunter weighs.
local NEAREST = 6

---@type fun(piece: Piece): boolean
local is_runner = cache.answers(function(piece)
  for _, condition in ipairs(stakes.of(piece)) do
    if victory.area(condition) and stakes.prospect(condition, { piece }) > 0 then
      return true
    end
  end
  return false
end)

--- The pieces that score by getting somewhere.
---@param list Piece[]
---@return Piece[]
function aims.runners(list)
  return #stakes.goals() > 0 and collections.filter(list, is_runner) or {}
end

--- A route for planning over several turns. What only bars the end of one move is left out.
---@param force Piece[]
---@return Route
function aims.passage(force)
  local obstacles = collections.filter(movement.obstacles_for(force), function(obstacle)
    return not obstacle.no_end
  end)
  return { from = force[1].at, allowance = math.max(1, active.speed(force)), obstacles = obstacles }
end

--- The share of a side's convoys that each turn at sea is likely to cost.
---@type fun(side: string): number
local attrition = cache.answers(function(side)
  local fire, hulls = 0, 0
  for _, enemy in ipairs(intelligence.presumed(side)) do
    local afloat = counters.kind(enemy) ~= "air" and counters.value(enemy, "ssm") + counters.value(enemy, "torpedo")
    fire = fire + (enemy.at and (afloat or raids.payload(enemy)) or 0)
  end
  for _, ship in ipairs(stacks.of_kind(pieces.all(side), "surface")) do
    hulls = hulls + (counters.type(ship).combat and 0 or counters.value(ship, "defense"))
  end
  return hulls > 0 and math.min(WORST, fire / (FIREPOWER * hulls)) or 0
end)

--- What runners can earn in each area, with the conditions that share an area taken together.
---@param runners Piece[]
---@return { area: Area, once: integer, each_turn: integer, at_end: boolean }[]
local function prizes(runners)
  local found = {}
  for _, condition in ipairs(stakes.goals()) do
    local points = stakes.prospect(condition, runners)
    if points > 0 then
      local area = victory.area(condition) --[[@as Area]]
      local prize = collections.find(found, function(other)
        return other.area == area or board.words(other.area) == board.words(area)
      end)
      if not prize then
        prize = { area = area, once = 0, each_turn = 0, at_end = true }
        table.insert(found, prize)
      end
      -- An area is held once in a turn, by however many.
      prize.each_turn = prize.each_turn + (condition.holds and math.ceil(points / #runners) or 0)
      prize.once = prize.once + (condition.holds and 0 or points)
      prize.at_end = prize.at_end and condition.ends_in ~= nil
    end
  end
  return found
end

---@class Destination
---@field area Area
---@field route Route the runners' own, at the pace of the whole force
---@field cost integer
---@field spare integer how many hexes the force could lose and still arrive; below 0, a submarine needs full speed
---@field points integer what the runners score there
---@field expected number those points, less what they are likely to lose on the way
---@field attrition number the share of the side's convoys that each turn at sea may cost
---@field temptation? number where only the end of the game counts, the gain for which they will fight on the way

--- The share of an objective's points that is left to a force that needs some moves to get there.
---@param _force Piece[]
---@param _moves number
---@param _at_end boolean it scores for being there at the end, not for arriving
---@return number
function aims.timeliness(_force, _moves, _at_end)
  return 1
end

--- The objective worth most, after losses on the way, that a force can reach in the turns left; of equals, the nearest.
---@param force Piece[]
---@return Destination?
function aims.destination(force)
  local runners = aims.runners(force)
  if #runners == 0 then
    return nil
  end
  local route, best, most = aims.passage(runners), nil, -math.huge
  route.allowance = math.max(1, active.speed(force))
  local turns = scenario.turns - state.now.turn + 1
  local range, sprint = route.allowance * turns, counters.kind(force[1]) == "submarine" and turns or 0
  local toll, forfeit = counters.count(runners, "combat") == 0 and sprint == 0 and attrition(force[1].side) or 0, 0
  local escorts = toll > 0 and stacks.ships(route.from, force[1].side) or {}
  local exposure = EXPOSURE / (UNSCREENED + counters.total(escorts, "asw") + counters.total(escorts, "area_aa"))
  for _, runner in ipairs(toll > 0 and runners or {}) do
    forfeit = forfeit + stakes.loss(runner)
  end
  for _, prize in ipairs(prizes(runners)) do
    local area, points = prize.area, prize.once + prize.each_turn
    local cost = 1000 * (prize.once + turns * prize.each_turn) > most
      and (board.is(route.from, area) and 0 or board.travel(route, area, { route.from })[1])
    if cost and cost <= range + sprint then
      local rate, moves = prize.at_end and 0 or toll, cost / route.allowance
      local survivors = (1 - math.min(2 * WORST, rate * exposure)) ^ moves
      local expected = survivors * (prize.once + prize.each_turn * (turns + 1 - math.max(1, math.ceil(moves))))
      expected = expected * aims.timeliness(force, moves, prize.at_end)
      local value = 1000 * (expected - forfeit * (1 - survivors)) - cost
      if value > most then
        most, best = value, { area = area, route = route, cost = cost, spare = range - cost, points = points }
        best.expected, best.attrition = expected, rate
        best.temptation = prize.at_end and RISK * points / #runners or nil
      end
    end
  end
  return best
end

--- The stack of runners that warships should join: near, valuable and short of escorts.
---@param force Piece[]
---@return Place?
function aims.charge(force)
  local lead = force[1]
  local convoys = stacks.by_hex(aims.runners(stacks.of_kind(pieces.all(lead.side), "surface")))
  local best = collections.best(convoys, function(convoy)
    local others = collections.filter(stacks.ships(convoy[1].at, lead.side), function(ship)
      return not table.find(force, ship)
    end)
    local distance = board.distance(lead.at, convoy[1].at)
    return worth.total(convoy) / ((1 + counters.count(others, "combat") / 2) * (4 + distance))
  end)
  return best and best[1].at
end

--- The enemy forces that a force or its aircraft have a weapon for, those most worth going after first.
---@param force Piece[]
---@return Piece[][]
function aims.quarries(force)
  local lead, prey = force[1], { surface = counters.count(force, "carrier") > 0 }
  for _, kind in ipairs(combat.kinds(counters.kind(lead))) do
    prey[kind.against] = prey[kind.against] or combat.reach(kind, force) ~= nil
  end
  local enemies = collections.filter(exchange.forces(intelligence.presumed(lead.side)), function(enemy)
    return prey[counters.kind(enemy[1])]
  end)
  if #enemies > NEAREST then
    enemies = collections.ranked(enemies, function(enemy)
      return math.sqrt(#enemy) / (4 + board.distance(lead.at, enemy[1].at))
    end)
    enemies = { unpack(enemies, 1, NEAREST) }
  end
  return collections.ranked(enemies, function(enemy)
    local stake = worth.total(enemy) + 2 * worth.total(aims.runners(enemy))
    return stake / (4 + board.distance(lead.at, enemy[1].at))
  end)
end

--- The first hex in which a quarry is likely to end a turn with the force next to it, and so be detected (9.2).
--- One with no course stays where it is.
---@param force Piece[]
---@param quarry Piece[]
---@return Place
function aims.interception(force, quarry)
  local from = quarry[1].at
  local destination = aims.destination(quarry)
  if not destination or destination.cost == 0 then
    return from
  end
  local goal = collections.best(board.places(destination.area), function(place)
    return -board.distance(from, place)
  end)
  local route, pace = table.clone(destination.route), destination.route.allowance
  route.allowance = destination.cost + math.max(0, destination.spare)
  local course = board.path(route, { goal }) or { from }
  local index = quarry[1].acted and 0 or pace
  for moves = 1, math.ceil(#course / pace) + 1 do
    local place = course[math.min(index, #course)] or from
    if board.distance(force[1].at, place) - 1 <= active.speed(force) * moves then
      return place
    end
    index = index + pace
  end
  return course[#course]
end

return aims
