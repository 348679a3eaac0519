--- The danger from enemy ships that have yet to move, and can pick their fight.
local chart = require("red-october.captain.chart")
local collections = require("lib.collections")
local counters = require("red-october.counters")
local crowding = require("red-october.sea.crowding")
local estimate = require("red-october.captain.estimate")
local intelligence = require("red-october.captain.intelligence")
local passage = require("red-october.captain.passage")
local pieces = require("lib.pieces")
local sides = require("lib.sides")
local spaces = require("red-october.spaces")
local state = require("lib.state")
local task_forces = require("red-october.task_forces")

local menace = {}

--- The spaces a turn that an undamaged enemy is taken to make.
local PACE = 3

--- The chance that an enemy who could attack at a profit has nothing better to do.
local KEENNESS = 0.5

--- What a group must expect to lose on balance, as a function of where it stops; nil if the enemy has moved.
---@param group Piece[]
---@return (fun(place: Place): number)?
function menace.of(group)
  if state.now.first ~= group[1].side then
    return nil
  end
  local near = collections.filter(pieces.near(group[1].at, 2 * PACE, sides.enemy(group[1].side)), function(piece)
    return counters.is_ship(piece) and piece.hits == 0
  end)
  local boats, forces =
    collections.filter(near, function(piece)
      return piece.kind == "submarine"
    end), task_forces.among(near)
  local stake, by_pack, by_force = passage.stake(group[1].side), { [0] = 0 }, {}
  for size = 1, math.min(#boats, crowding.limit) do
    by_pack[size] = math.max(0, -estimate.balance(group, { unpack(boats, 1, size) }, stake))
  end
  for index, force in ipairs(forces) do
    by_force[index] = -estimate.balance(group, force, math.max(stake, intelligence.urgency(force)))
  end
  return function(place)
    if spaces.is_port(place) then
      return 0
    end
    local pack = 0
    for _, boat in ipairs(boats) do
      pack = pack + (chart.from(boat.at)[place] <= PACE and 1 or 0)
    end
    -- Crowding: submarines and a task force cannot both come.
    local worst = by_pack[math.min(pack, crowding.limit)]
    for index, force in ipairs(forces) do
      worst = chart.from(force[1].at)[place] <= PACE and math.max(worst, by_force[index]) or worst
    end
    return KEENNESS * worst
  end
end

return menace
