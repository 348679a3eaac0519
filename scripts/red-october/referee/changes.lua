--- What the referee can do to a piece with one click.
local bases = require("red-october.bases")
local collections = require("lib.collections")
local counters = require("red-october.counters")
local damage = require("red-october.battle.damage")
local events = require("lib.events")
local formation = require("red-october.advice.formation")
local pieces = require("lib.pieces")
local placing = require("red-october.referee.placing")
local referee = require("lib.referee")
local sides = require("lib.sides")
local state = require("lib.state")
local task_forces = require("red-october.task_forces")

--- The turn steps with moves still to come. A ruling is made as the open step starts, so one made as First Sea
--- Movement opens falls in Initiative.
local MOVES_AHEAD = { "initiative", "sea", "air" }

--- Offers a change for pieces on the map.
---@param id string
---@param title string
---@param applies fun(piece: Piece): any
---@param apply fun(piece: Piece)
local function offer(id, title, applies, apply)
  referee.offer({
    id = id,
    title = title,
    applies = function(piece)
      return piece.at and applies(piece)
    end,
    apply = apply,
  })
end

---@param piece Piece
---@return boolean
local function is_warship(piece)
  return counters.is_ship(piece) and not piece.unit.convoy and not piece.unit.decoy
end

offer("damage", "Add a damage flag", function(piece)
  return is_warship(piece) and piece.hits + 1 < damage.fatal(piece)
end, function(piece)
  damage.inflict(piece, 1)
end)

offer("repair", "Remove a damage flag", function(piece)
  return piece.hits > 0
end, function(piece)
  pieces.set(piece, "hits", piece.hits - 1)
end)

offer("sink", "Sink", is_warship, function(piece)
  damage.sink(piece)
  events.emit("task-force", { side = piece.side, pieces = { piece } })
end)

offer("destroy", "Shoot down", function(piece)
  return piece.kind == "air"
end, function(piece)
  damage.destroy(piece, "{piece} is shot down.", "Effects of Hits on Aircraft Squadrons")
end)

offer("sink-merchant", "Sink a merchant ship", function(piece)
  return piece.unit.convoy
end, function(piece)
  damage.sink_merchants(piece, 1)
end)

offer("refloat", "Give back a merchant ship", function(piece)
  return piece.merchants_lost > 0
end, function(piece)
  pieces.set(piece, "merchants_lost", piece.merchants_lost - 1)
  state.set("merchants_sunk", math.max(0, state.now.merchants_sunk - 1))
end)

-- The battle board is laid out by who is detected, so that is settled once a battle begins.
offer("detected", "Detected", function(piece)
  return not piece.detected and not state.now.battle and (counters.is_ship(piece) or piece.airborne)
end, function(piece)
  counters.show(piece)
  events.emit("detected", { side = sides.enemy(piece.side), pieces = { piece }, at = piece.at })
end)

offer("undetected", "Undetected", function(piece)
  return piece.detected and not state.now.battle
end, function(piece)
  counters.hide(piece)
end)

for _, change in ipairs({ { "ready", "Let it move again", false }, { "moved", "Mark as having moved", true } }) do
  local moved = change[3]
  offer(change[1], change[2], function(piece)
    local can_move = counters.is_ship(piece) or piece.kind == "air"
    return can_move and piece.moved ~= moved and table.find(MOVES_AHEAD, state.now.phase)
  end, function(piece)
    counters.mark(piece.force and task_forces.ships(piece.side, piece.force) or { piece }, "moved", moved)
  end)
end

offer("search-again", "Let it search again", function(piece)
  return piece.searched
end, function(piece)
  pieces.set(piece, "searched", false)
end)

offer("take-off", "Put in the air", function(piece)
  return piece.kind == "air" and not piece.airborne and placing.is_flying_time()
end, placing.launch)

offer("land", "Land here", function(piece)
  return piece.airborne and placing.base(piece, piece.at)
end, function(piece)
  bases.park(piece, placing.base(piece, piece.at) --[[@as AirBase]])
end)

--- A ship and the other surface ships in its space that are in no task force.
---@param ship Piece
---@return Piece[]
local function loose_with(ship)
  return collections.filter(pieces.at(ship.at, ship.side), function(other)
    return other.kind == "surface" and not other.force
  end)
end

---@param ship Piece
---@return boolean
local function is_loose(ship)
  return ship.kind == "surface" and not ship.force and not (state.now.voyage and state.now.voyage.at == ship.at)
end

--- Puts ships in a task force, in the usual stations.
---@param ships Piece[]
---@param number integer
local function enrol(ships, number)
  local stations = formation.stations(ships)
  for _, ship in ipairs(ships) do
    pieces.set(ship, "force", number)
    pieces.set(ship, "station", ship.station or stations[ship.id])
    counters.hide(ship)
  end
  events.emit("task-force", { side = ships[1].side, pieces = ships })
end

offer("form-force", "Form a task force of the loose ships here", function(piece)
  return is_loose(piece) and #loose_with(piece) > 1 and task_forces.needed(loose_with(piece)) == 1
end, function(piece)
  local number = 1
  while #task_forces.ships(piece.side, number) > 0 do
    number = number + 1
  end
  enrol(loose_with(piece), number)
end)

--- The first task force in a ship's space, with that ship added last, if it has room.
---@param ship Piece
---@return Piece[]?
local function joined(ship)
  local force = task_forces.among(pieces.at(ship.at, ship.side))[1]
  local ships = force and collections.with(force, ship)
  return ships and task_forces.needed(ships) == 1 and ships or nil
end

offer("join-force", "Join the task force here", function(piece)
  return is_loose(piece) and joined(piece)
end, function(piece)
  local ships = joined(piece) --[[@as Piece[] ]]
  enrol(ships, ships[1].force)
end)

offer("leave-force", "Leave its task force", function(piece)
  return piece.force
end, placing.detach)
