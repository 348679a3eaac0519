--- Fitting a piece in where the referee has put it.
local base_damage = require("fleet.base_damage")
local bases = require("fleet.bases")
local collections = require("lib.collections")
local counters = require("fleet.counters")
local groups = require("fleet.groups")
local pieces = require("lib.pieces")
local stacks = require("fleet.stacks")

local placing = {}

--- Whether a side has an airfield standing in a hex.
---@param place Place
---@param side string
---@return boolean
function placing.is_airfield(place, side)
  return bases.owner(place) == side
    and bases.is(place, "airfield")
    and base_damage.level({ at = place, kind = "airfield" }) < base_damage.destroyed
end

--- A side's carriers in a hex.
---@param place Place
---@param side string
---@return Piece[]
function placing.carriers(place, side)
  return collections.filter(stacks.ships(place, side), function(ship)
    return counters.type(ship).carrier
  end)
end

--- Takes a ship out of its Group, which may then be too small.
---@param ship Piece
function placing.detach(ship)
  if ship.group then
    pieces.set(ship, "group", false)
    pieces.set(ship, "task_force", false)
    groups.adjust(ship.side)
  end
end

--- Ends whatever an air unit is flying.
---@param aircraft Piece
function placing.land(aircraft)
  for _, field in ipairs({ "role", "cap", "plan", "mission", "zone", "returned" }) do
    pieces.set(aircraft, field, false)
  end
end

--- A carrier's air units follow it. An air unit lands on its own carrier if that is in the hex; otherwise on the
--- emptiest carrier or on the airfield, keeping to the kind of base that it had if there are both.
---@param piece Piece
function placing.settle(piece)
  if counters.kind(piece) ~= "air" then
    return stacks.put({ piece }, piece.at)
  end
  local is_ashore = not piece.carrier and placing.is_airfield(piece.at, piece.side)
  local carrier = collections.best(is_ashore and {} or placing.carriers(piece.at, piece.side), function(ship)
    return ship.id == piece.carrier and 1 or -#stacks.air_wing(ship)
  end)
  pieces.set(piece, "carrier", carrier and carrier.id or false)
  placing.land(piece)
end

return placing
