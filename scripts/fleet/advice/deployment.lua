--- For suggested answers: where to set up.
local board = require("lib.board")
local collections = require("lib.collections")
local counters = require("fleet.counters")
local engagement = require("fleet.cap.engagement")
local intelligence = require("fleet.intelligence")
local movement = require("fleet.action.movement")
local objectives = require("fleet.advice.objectives")
local pieces = require("lib.pieces")
local scenario = require("lib.scenario")
local sides = require("lib.sides")
local stacks = require("fleet.stacks")
local worth = require("fleet.advice.worth")

local deployment = {}

--- Where to expect a side that has yet to set up: at its objectives, or else where it may start.
---@param side string
---@return Area[]
local function expected(side)
  local goals, starts = {}, {}
  for _, piece in ipairs(pieces.all(side)) do
    local goal = objectives.of({ piece })
    if goal and not table.find(goals, goal) then
      table.insert(goals, goal)
    end
  end
  for _, line in ipairs(scenario.deployment) do
    starts[#starts + 1] = line.side == side and line.area or nil
  end
  return #goals > 0 and goals or starts
end

---@param ship Piece
---@return boolean
local function needs_escort(ship)
  return counters.kind(ship) == "surface" and not counters.type(ship).combat
end

--- The hexes, among those open to a warship, where its side's transports are or will be set up.
---@param piece Piece
---@param places Place[]
---@return Place[]
local function convoys(piece, places)
  local found = {}
  local transports = collections.filter(pieces.all(piece.side), needs_escort)
  for _, line in ipairs(scenario.deployment) do
    local lead = line.side == piece.side
      and collections.filter(transports, function(ship)
        return ship.unit.id == line.units[1]
      end)[1]
    local place = lead and (lead.at or line.area and deployment.preferences(lead, board.places(line.area), 1)[1])
    if place and table.find(places, place) and not table.find(found, place) then
      table.insert(found, place)
    end
  end
  return found
end

--- A hex a third of the way along the course of the enemy's richest convoy, where submarines can gather to meet it.
---@param side string
---@return Place?
local function ambush(side)
  local transports = collections.filter(stacks.vessels(intelligence.presumed(side)), needs_escort)
  local convoy = collections.best(stacks.by_hex(transports), worth.total)
  local goal = convoy and objectives.of(convoy)
  if not convoy or not goal then
    return nil
  end
  local course = board.lines(convoy[1].at, board.places(goal)[1])[1]
  return course and course[math.ceil(#course / 3)]
end

--- What a piece should start near: its objective; for a submarine, the enemy's convoy; the friends who have an objective
--- or need an escort; the enemy; or where the enemy is expected. Pieces take turns among several.
---@param piece Piece
---@param places Place[]
---@param turn integer
---@return Area?
local function anchor(piece, places, turn)
  local goal = objectives.of({ piece })
  if goal then
    return goal
  end
  local joined = counters.kind(piece) == "surface" and not needs_escort(piece) and convoys(piece, places) or {}
  if #joined > 0 then
    return { places = { joined[(turn - 1) % #joined + 1] } }
  end
  local lair = counters.kind(piece) == "submarine" and ambush(piece.side)
  if lair then
    return { places = { lair } }
  end
  local charges = collections.filter(stacks.vessels(pieces.all(piece.side)), function(friend)
    return needs_escort(friend) or objectives.of({ friend })
  end)
  local enemies, near = stacks.vessels(intelligence.presumed(piece.side)), {}
  for index, stack in ipairs(stacks.by_hex(#charges > 0 and charges or enemies)) do
    near[index] = { places = { stack[1].at } }
  end
  near = #near > 0 and near or expected(sides.enemy(piece.side))
  return #near > 0 and near[(turn - 1) % #near + 1] or nil
end

--- Airfields in the order in which CAP over each would cover most of those that the earlier ones leave open.
---@param places Place[]
---@return Place[]
local function by_cover(places)
  local order, left, open = {}, table.clone(places), places
  local function beyond(place)
    return collections.filter(open, function(other)
      return board.distance(place, other) > engagement.range
    end)
  end
  while #left > 0 do
    local place = collections.best(left, function(place)
      return -#beyond(place)
    end)
    order[#order + 1], open = table.remove(left, table.find(left, place)), beyond(place)
  end
  return order
end

--- The enemy stack that a piece with the run of its objective should start near: the richest, with each in turn.
---@param piece Piece
---@param places Place[]
---@param turn integer
---@return Place?
local function prize(piece, places, turn)
  local enemies = stacks.by_hex(stacks.of_kind(intelligence.presumed(piece.side), "surface"))
  local ranked = collections.ranked(enemies, function(stack)
    local nearest = math.huge
    for _, place in ipairs(places) do
      nearest = math.min(nearest, board.distance(place, stack[1].at))
    end
    return worth.total(stack) / (4 + nearest)
  end)
  return #ranked > 0 and ranked[(turn - 1) % math.min(2, #ranked) + 1][1].at or nil
end

--- The places open to a piece, best first.
---@param piece Piece
---@param places Place[]
---@param turn integer its place among the pieces being set up
---@return Place[]
function deployment.preferences(piece, places, turn)
  if counters.kind(piece) == "air" then -- squadrons take the airfields in turn, so that no one raid grounds them all
    local order = by_cover(places)
    turn = piece.unit.type == "RCN" and 1 or turn -- but patrol aircraft hunt best together
    return collections.ranked(order, function(place)
      return -((table.find(order, place) - turn) % #order)
    end)
  end
  local goal = anchor(piece, places, turn)
  if not goal then
    return places
  end
  local obstacles = collections.filter(movement.obstacles_for({ piece }), function(obstacle)
    return not obstacle.no_end
  end)
  local route = { from = places[1], allowance = counters.value(piece, "move"), obstacles = obstacles }
  local costs, cost_of = board.travel(route, goal, places), {}
  for index, place in ipairs(places) do
    cost_of[place] = costs[index] or 10000
  end
  local prey = objectives.of({ piece }) and not needs_escort(piece) and prize(piece, places, turn)
  return collections.ranked(places, function(place)
    return -cost_of[place] - (prey and cost_of[place] == 0 and board.distance(place, prey) / 1000 or 0)
  end)
end

return deployment
