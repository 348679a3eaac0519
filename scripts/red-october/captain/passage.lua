--- When a ship that decides the game leaves port. It is safe there, and the rest of its side can clear the way.
local aims = require("red-october.captain.aims")
local chart = require("red-october.captain.chart")
local collections = require("lib.collections")
local counters = require("red-october.counters")
local deployment = require("lib.deployment")
local movement = require("red-october.sea.movement")
local scenario = require("lib.scenario")
local sides = require("lib.sides")
local spaces = require("red-october.spaces")
local state = require("lib.state")

local passage = {}

--- It sails past this many submarines.
local TOLERATED = 1

--- Whether a force stays in port this turn: submarines are out, and it could still arrive in time if it were crippled.
---@param force Piece[]
---@return boolean
function passage.waits(force)
  local at = force[1].at
  local ship = at and spaces.is_port(at) and collections.find(force, aims.is_decisive)
  local goal = ship and not (deployment.uses("mission") and ship.errand) and aims.goal(force)
  return goal
      and #counters.of(sides.enemy(force[1].side), "submarine") > TOLERATED
      and chart.distances(goal)[at] < movement.damaged_speed * (scenario.turns - state.now.turn)
    or false
end

return passage
