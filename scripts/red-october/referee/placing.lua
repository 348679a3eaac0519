--- Fitting a piece in where the referee has put it.
local bases = require("red-october.bases")
local collections = require("lib.collections")
local counters = require("red-october.counters")
local events = require("lib.events")
local pieces = require("lib.pieces")
local spaces = require("red-october.spaces")
local state = require("lib.state")
local task_forces = require("red-october.task_forces")
local voyage = require("red-october.sea.voyage")

local placing = {}

--- Whether squadrons can be in the air in this turn step, and will land when the turn ends.
---@return boolean
function placing.is_flying_time()
  return state.now.phase == "air" or state.now.phase == "combat"
end

--- The base in a space that takes a squadron's type, full or not: its last one, or else the roomiest.
---@param squadron Piece
---@param place Place
---@return AirBase?
function placing.base(squadron, place)
  local here = collections.filter(bases.of(squadron.side), function(base)
    return base.at == spaces.airspace(place) and bases.capacity(base, squadron) > 0
  end)
  return collections.best(here, function(base)
    return base.key == squadron.home and math.huge or math.min(bases.room(base, squadron), 99)
  end)
end

--- Takes a ship out of its task force.
---@param ship Piece
function placing.detach(ship)
  if ship.force then
    task_forces.detach({ ship })
    events.emit("task-force", { side = ship.side, pieces = { ship } })
  end
end

--- Puts a squadron in the air where it is, as one that has had its move.
---@param squadron Piece
function placing.launch(squadron)
  pieces.set(squadron, "at", spaces.airspace(squadron.at))
  pieces.set(squadron, "carrier", false)
  pieces.set(squadron, "airborne", true)
  pieces.set(squadron, "moved", true)
  counters.hide(squadron)
end

--- Turns a piece's back. A carrier's squadrons follow it. A squadron that is not in the air lands if there is a base.
---@param piece Piece
function placing.settle(piece)
  local base = piece.kind == "air" and not piece.airborne and placing.base(piece, piece.at)
  if base then
    bases.park(piece, base)
  elseif piece.kind == "air" then
    placing.launch(piece)
  elseif counters.is_ship(piece) then
    voyage.put({ piece }, piece.at)
    counters.hide(piece)
  else
    pieces.reveal(piece) -- such as a patrol symbol, which has no back
  end
end

return placing
