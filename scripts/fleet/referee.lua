--- The referee in a Fleet game: what goes along with a piece that is moved, taken out, brought back or added.
local bases = require("fleet.bases")
local board = require("lib.board")
local collections = require("lib.collections")
local counters = require("fleet.counters")
local events = require("lib.events")
local pieces = require("lib.pieces")
local placing = require("fleet.referee.placing")
local referee = require("lib.referee")
local rules = require("lib.rules")
local sides = require("lib.sides")
local stacks = require("fleet.stacks")
local state = require("lib.state")
local theatre = require("fleet.advanced.theatre")
local words = require("fleet.words")

require("fleet.referee.changes")

--- Markers that stay on a piece when it leaves play, and would be stale on its return. Some are optional rules'.
local MARKERS =
  { "detected", "hunted", "group", "task_force", "extended", "high_speed", "replenishing", "steamed", "newcomer" }

--- The changes that leave an activation able to go on.
local HARMLESS = { "damage", "repair", "local", "strategic", "undetected", "refuel" }

--- Those that do so until it attacks. A ruling is made as the open step starts, which may be before the shot.
local RELOADS = { "rearm", "reload" }

---@param act RefereeAct
---@return boolean
local function is_harmless(act)
  local activation = state.now.activation
  local has_attacked = activation and #activation.attacks > 0
  return act.act == "set"
    or table.find(HARMLESS, act.change or "") ~= nil
    or not has_attacked and table.find(RELOADS, act.change or "") ~= nil
end

---@param piece Piece
---@return boolean
local function is_busy(piece)
  return collections.find(state.now.activation and state.now.activation.force or {}, function(acting)
    return acting == piece or acting.carrier == piece.id
  end) ~= nil
end

---@param kind UnitKind
---@param side string
---@param place Place
---@return string?
local function why_not_at(kind, side, place)
  local ice = theatre.pack_ice()
  if kind == "air" then
    local has_base = placing.is_airfield(place, side) or #placing.carriers(place, side) > 0
    return not has_base and "An air unit needs an airfield or a carrier of its own side." or nil
  elseif board.is(place, "land") then
    return "Ships and submarines cannot be put on land."
  elseif kind == "surface" and ice and board.is(place, ice) then
    return "Ships cannot be put in pack ice."
  elseif #stacks.vessels(pieces.at(place, sides.enemy(side))) > 0 then
    return "Ships and submarines cannot share a hex with the enemy's."
  end
end

rules.wrap(referee, "objection", function(objection, act)
  local piece, why = act.piece, objection(act)
  if why then
    return why
  elseif piece and not piece.removed and not is_harmless(act) and is_busy(piece) then
    return ("%s is in the middle of an activation. Finish or undo that first."):format(piece.id)
  elseif act.unit and act.unit.side ~= act.side then
    return ("%s belongs to the other side."):format(act.unit.id)
  end
  local subject = piece or { unit = act.unit, side = act.side, id = act.unit.id }
  return act.place and why_not_at(counters.kind(subject), subject.side, act.place)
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
  for _, aircraft in ipairs(stacks.air_wing(piece)) do
    placing.land(aircraft)
    remove(aircraft)
  end
  remove(piece)
end)

--- The air units that left play with a carrier. One that was shot down still has its role, its CAP or its mission.
---@param carrier Piece
---@return Piece[]
local function lost_with(carrier)
  return collections.filter(pieces.ever(), function(aircraft)
    return aircraft.removed
      and bases.carrier(aircraft) == carrier
      and aircraft.last_at == carrier.last_at
      and not (aircraft.role or aircraft.cap or aircraft.mission)
  end)
end

rules.wrap(referee, "restore", function(restore, piece, place)
  local wing = lost_with(piece)
  restore(piece, place)
  for _, field in ipairs(MARKERS) do
    if rawget(piece, field) then
      pieces.set(piece, field, false)
    end
  end
  placing.settle(piece)
  for _, aircraft in ipairs(wing) do
    referee.restore(aircraft, place)
  end
  if #wing > 0 then
    local text = ("{pieces} %s back with {piece}."):format(words.agree(wing, "comes", "come"))
    events.emit("note", { text = text, pieces = wing, piece = piece, at = place })
  end
end)

rules.wrap(referee, "add", function(add, unit, side, place)
  local piece = add(unit, side, place)
  placing.settle(piece)
  return piece
end)
