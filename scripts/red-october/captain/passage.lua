--- When a ship that decides the game leaves port. It is safe there, while the rest of its side clears the way.
local aims = require("red-october.captain.aims")
local cache = require("lib.cache")
local chart = require("red-october.captain.chart")
local collections = require("lib.collections")
local counters = require("red-october.counters")
local deployment = require("lib.deployment")
local estimate = require("red-october.captain.estimate")
local movement = require("red-october.sea.movement")
local pieces = require("lib.pieces")
local scenario = require("lib.scenario")
local sides = require("lib.sides")
local spaces = require("red-october.spaces")
local state = require("lib.state")
local victory = require("lib.victory")

local passage = {}

--- The way is clear once all the enemy's sound ships together could expect no more hits than this.
local TOLERATED = 1.5

--- The turns that it keeps in hand for waiting at its goal, and for mishaps.
local MARGIN = 3

--- Its escort is called back this many turns before it must sail.
local RECALL = 2

--- While it shelters, enemy ships count this many times their worth: its own side's losses do not score.
local CLEARING = 3

--- The ship of a force in port that decides the game, and how many more turns it can stay there.
---@param force Piece[]
---@return Piece? ship
---@return integer slack
local function in_harbour(force)
  local at = force[1].at
  local ship = at and spaces.is_port(at) and collections.find(force, aims.is_decisive)
  local goal = ship and not (deployment.uses("mission") and ship.errand) and aims.goal(force)
  -- A goal that pays by the turn, or may lead on to another, is not kept waiting.
  local is_pressing = goal
    and collections.find(victory.terms().conditions, function(condition)
      return condition.holds == goal or condition.visits == goal
    end)
  if not ship or not goal or is_pressing then
    return nil, 0
  end
  local moves = math.ceil(chart.distances(goal)[at] / math.max(1, movement.speed(ship)))
  return ship, scenario.turns - state.now.turn + 1 - moves - MARGIN
end

---@param side string
---@return boolean
local function is_contested(side)
  local hits = 0
  for _, piece in ipairs(pieces.all(sides.enemy(side))) do
    hits = hits + (counters.is_ship(piece) and piece.at and piece.hits == 0 and estimate.hits(piece, "surface") or 0)
  end
  return hits > TOLERATED
end

--- The ship that a force leaves in port while it goes out to clear the way, if any.
---@param force Piece[]
---@return Piece?
function passage.sheltered(force)
  local ship, slack = in_harbour(force)
  return ship and slack > RECALL and is_contested(ship.side) and ship or nil
end

local is_clearing = cache.answers(function(side)
  for _, port in ipairs(spaces.ports(side)) do
    local ship = collections.find(pieces.at(port, side), aims.is_decisive)
    if ship and passage.sheltered({ ship }) then
      return true
    end
  end
  return false
end)

--- How many times their worth it is worth to a side to sink any enemy ships.
---@param side string
---@return number
function passage.stake(side)
  return is_clearing(side) and CLEARING or 1
end

--- Whether a force stays in port this turn: there is time, and the way is not clear or its escort is still out.
---@param force Piece[]
---@return boolean
function passage.waits(force)
  local ship, slack = in_harbour(force)
  if not ship or slack <= 0 then
    return false
  end
  local escort = collections.find(counters.of(ship.side, "surface"), function(other)
    return other.force and other.hits == 0
  end)
  return is_contested(ship.side) or #force == 1 and escort ~= nil and #counters.of(sides.enemy(ship.side), "air") > 0
end

return passage
