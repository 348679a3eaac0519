--- The referee in this game: what goes along with a piece that is moved, taken out, brought back or added.
local bases = require("red-october.bases")
local board = require("lib.board")
local collections = require("lib.collections")
local counters = require("red-october.counters")
local pieces = require("lib.pieces")
local placing = require("red-october.referee.placing")
local referee = require("lib.referee")
local rules = require("lib.rules")
local setup = require("red-october.setup")
local spaces = require("red-october.spaces")
local state = require("lib.state")

require("red-october.referee.changes")

--- Markers that can stay on a piece when it leaves play, and would be stale on its return. Some are optional rules'
--- or scenarios'.
local MARKERS = {
  "searched",
  "targeted",
  "unmasked",
  "jamming",
  "patrol",
  "escorting",
  "recalled",
  "tanker",
  "stranded",
  "holding",
}

--- The changes that leave a move, a search or a battle able to go on.
local HARMLESS = { "damage", "repair", "refloat", "detected", "undetected", "search-again" }

--- Whether a piece is a reinforcement that is being placed. Task forces and decoys can wait off the map for longer.
---@param piece Piece
---@return boolean
local function is_entering(piece)
  local ship = piece.carrier and pieces.get(piece.carrier) or piece
  return not (piece.at or piece.removed or ship.force or piece.unit.decoy)
end

---@param act RefereeAct
---@return string?
local function interruption(act)
  local piece, exchange, voyage = act.piece, state.now.exchange, state.now.voyage
  if not state.now.phase then
    return "Finish setting up first."
  elseif piece and is_entering(piece) then
    return ("%s is not in position yet. Finish placing it first."):format(piece.id)
  elseif act.act == "set" or table.find(HARMLESS, act.change or "") then
    return nil
  elseif voyage and piece and not piece.removed and table.find(voyage.group, piece) then
    return ("%s is in the middle of its move. Finish or undo that first."):format(piece.id)
  end
  for _, place in ipairs(exchange and { act.place or false, piece and piece.at or false } or {}) do
    if place and spaces.airspace(place) == exchange.at then
      return ("The search or battle in %s is not over. Finish or undo that first."):format(board.name(exchange.at))
    end
  end
end

---@param piece Piece
---@param place Place
---@return string?
local function why_not_at(piece, place)
  if piece.unit.kind ~= "air" then
    return not board.is(place, "sea") and not spaces.is_port(place) and "Ships cannot be put on land." or nil
  elseif board.is(place, "neutral") then
    return "No piece may be put in a neutral country."
  elseif not (piece.airborne or placing.is_flying_time() or placing.base(piece, place)) then
    return "Until Aircraft Movement, a squadron needs an air base of its own side, or a carrier that takes its type."
  end
end

rules.wrap(referee, "objection", function(objection, act)
  local why = objection(act) or interruption(act)
  if why then
    return why
  elseif act.unit and act.unit.side ~= act.side then
    return ("%s belongs to the other side."):format(act.unit.name)
  end
  return act.place and why_not_at(act.piece or { unit = act.unit, side = act.side }, act.place)
end)

rules.wrap(referee, "move", function(move, piece, place)
  if piece.at ~= place then
    placing.detach(piece)
  end
  move(piece, place)
  placing.settle(piece)
end)

rules.wrap(referee, "remove", function(remove, piece)
  placing.detach(piece)
  for _, squadron in ipairs(bases.aboard(piece)) do
    referee.remove(squadron)
  end
  remove(piece)
  counters.remove(piece, piece.removed)
end)

--- The squadrons that left play with a carrier. One that was shot down had flown, or was on patrol; and a carrier
--- with two damage flags had lost them all before.
---@param carrier Piece
---@return Piece[]
local function lost_with(carrier)
  return collections.filter(carrier.hits < 2 and pieces.ever() or {}, function(squadron)
    return squadron.removed
      and squadron.home == carrier.id
      and squadron.last_at == carrier.last_at
      and not (squadron.moved or rawget(squadron, "patrol"))
  end)
end

rules.wrap(referee, "restore", function(restore, piece, place)
  local group = lost_with(piece)
  restore(piece, place)
  for _, field in ipairs(MARKERS) do
    if rawget(piece, field) then
      pieces.set(piece, field, false)
    end
  end
  pieces.set(piece, "pending", 0)
  pieces.set(piece, "moved", false)
  placing.settle(piece)
  for _, squadron in ipairs(group) do
    referee.restore(squadron, place)
  end
end)

-- A carrier comes with its air group, as at set-up.
rules.replace(referee, "add", function(unit, side, place)
  local piece = setup.create(side, { unit }, { at = place })[1]
  placing.settle(piece)
  return piece
end)
