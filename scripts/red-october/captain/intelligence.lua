--- What the captain believes about the enemy's backs. A task force keeps its number when it turns its back again, so
--- what was seen in one is remembered.
local aims = require("red-october.captain.aims")
local cache = require("lib.cache")
local captain = require("lib.captain")
local collections = require("lib.collections")
local pieces = require("lib.pieces")
local sides = require("lib.sides")
local spaces = require("red-october.spaces")
local task_forces = require("red-october.task_forces")

local intelligence = {}

--- Ships that are bound for a goal must be stopped at almost any odds, and count this many times their worth.
local URGENT = 3

--- What a task force was found to be bound for.
---@class Sighting
---@field force integer
---@field ships integer how many it had
---@field goal? Area

--- The sightings that still hold. A task force that has grown, or is in port, may have taken in any ship.
---@param side string
---@return Sighting[]
local function sightings(side)
  local all, at_sea = captain.recall().sightings or {}, {}
  for _, ship in ipairs(#all > 0 and pieces.all(sides.enemy(side)) or {}) do
    if ship.force and not spaces.is_port(ship.at) then
      at_sea[ship.force] = (at_sea[ship.force] or 0) + 1
    end
  end
  return collections.filter(all, function(sighting)
    return at_sea[sighting.force] and at_sea[sighting.force] <= sighting.ships
  end)
end

-- A sighting is noted only when the enemy has just been turned face up, which empties the cache.
local known = cache.answers(sightings)

--- Remembers where the task forces among some detected enemies are bound, and forgets what no longer holds.
---@param side string
---@param detected Piece[]
function intelligence.note(side, detected)
  local memory = table.clone(captain.recall())
  memory.sightings = sightings(side)
  for _, force in ipairs(task_forces.among(detected)) do
    memory.sightings = collections.filter(memory.sightings, function(sighting)
      return sighting.force ~= force[1].force
    end)
    table.insert(memory.sightings, { force = force[1].force, ships = #force, goal = aims.goal(force) })
  end
  captain.remember(memory)
end

--- Where an enemy ship that has not been sighted may be bound. Every back is suspect until the force with the goal has
--- been found. A scenario may wrap this.
---@param ship Piece
---@param found boolean another task force has been seen to have a goal
---@return Area?
function intelligence.suspicion(ship, found)
  return not found and aims.threatened(sides.enemy(ship.side), ship.kind) or nil
end

--- Where an enemy ship is taken to be bound.
---@param ship Piece
---@return Area?
function intelligence.goal(ship)
  local side, found = sides.enemy(ship.side), false
  for _, sighting in ipairs(ship.kind == "surface" and known(side) or {}) do
    if sighting.force == ship.force then
      return sighting.goal
    end
    found = found or sighting.goal ~= nil
  end
  return intelligence.suspicion(ship, found)
end

--- How many times their own worth it is worth to sink the surface ships among some enemies in one space.
---@param enemies Piece[]
---@return number
function intelligence.urgency(enemies)
  local asked = {}
  for _, piece in ipairs(enemies) do
    if piece.kind == "surface" and not asked[piece.force or piece] then
      if intelligence.goal(piece) then
        return URGENT
      end
      asked[piece.force or piece] = true
    end
  end
  return 1
end

return intelligence
