--- Vets a referee's ruling, and carries it out with a line in the log.
local board = require("lib.board")
local host = require("host")
local pieces = require("lib.pieces")
local referee = require("lib.referee")
local sides = require("lib.sides")
local units = require("lib.units")

local rulings = {}

---@param ruling table as the history has it, with ids for the piece and the unit
---@return RefereeAct
local function act_of(ruling)
  local act = table.clone(ruling)
  act.piece, act.unit = ruling.piece and pieces.get(ruling.piece), ruling.unit and units.get(ruling.unit)
  return act
end

---@param act RefereeAct
---@return RefereeChange?
local function change_of(act)
  for _, change in ipairs(referee.changes(act.piece)) do
    if change.id == act.change then
      return change
    end
  end
end

--- Why it cannot be done, if it cannot.
---@param ruling table
---@return string?
function rulings.objection(ruling)
  if ruling.act == "look" then
    return nil
  end
  local act = act_of(ruling)
  local piece = act.piece
  if piece and act.act == "restore" and not piece.removed then
    return piece.id .. " is in play."
  elseif piece and act.act ~= "restore" and piece.removed then
    return piece.id .. " has left play. Bring it back first."
  elseif piece and act.act == "change" and not change_of(act) then
    return "That cannot be done to " .. piece.id .. " now."
  end
  return referee.objection(act)
end

---@param piece Piece
---@return boolean
local function is_public(piece)
  for _, side in ipairs(sides.all) do
    if not pieces.known_to(side.id, piece) then
      return false
    end
  end
  return true
end

--- Every side learns that the referee has acted, and only the owner how, where that could be a secret.
---@param piece Piece
---@param text string
---@param act RefereeAct
---@param is_secret? boolean
local function report(piece, text, act, is_secret)
  local place = act.place and board.name(act.place)
  local event = { text = text, piece = piece, place = place, at = act.place, what = act.field, value = act.value }
  if is_secret or not is_public(piece) then
    host.log("referee", { text = "The referee changes {piece}.", piece = piece })
    event.seen_by, event.detail = piece.side, true
  end
  host.log("referee", event)
end

---@param ruling table
function rulings.carry_out(ruling)
  local act = act_of(ruling)
  local piece = act.piece --[[@as Piece]]
  if ruling.act == "look" then
    host.log("referee", { text = "The referee looks at every side's secrets." })
  elseif act.act == "move" then
    referee.move(piece, act.place)
    report(piece, "The referee moves {piece} to {place}.", act)
  elseif act.act == "change" then
    local change = change_of(act) or error("the referee cannot do that to " .. piece.id)
    act.field = change.title
    report(piece, "The referee changes {piece}: {what}.", act, host.has_secrets())
    change.apply(piece)
  elseif act.act == "set" then
    pieces.set(piece, act.field, act.value)
    report(piece, "The referee sets {what} of {piece} to {value}.", act, host.has_secrets())
  elseif act.act == "remove" then
    report(piece, "The referee takes {piece} out of play.", act)
    referee.remove(piece)
  elseif act.act == "restore" then
    referee.restore(piece, act.place)
    report(piece, "The referee brings {piece} back in {place}.", act)
  else
    report(referee.add(act.unit.id, act.side, act.place), "The referee adds {piece} in {place}.", act)
  end
end

--- The buttons for a piece.
---@param piece Piece
---@return string[][] changes each one's id and title
function rulings.changes(piece)
  local shown = {}
  for index, change in ipairs(referee.changes(piece)) do
    shown[index] = { change.id, change.title }
  end
  return shown
end

return rulings
