--- What a referee can do to a game in progress, outside its rules. A game wraps these so that whatever hangs on a
--- piece, such as its passengers or its formation, stays in order. The engine writes each act in the log.
local host = require("host")
local pieces = require("lib.pieces")
local rules = require("lib.rules")

local referee = {}

--- Something that a game lets the referee do to a piece with one click.
---@class RefereeChange
---@field id string recorded in saves, so keep it stable
---@field title string on its button, such as "Damage"
---@field applies fun(piece: Piece): any
---@field apply fun(piece: Piece)

---@type RefereeChange[]
local changes = {}

---@param change RefereeChange
function referee.offer(change)
  rules.loading("referee.offer")
  rules.check_keys("a referee's change", change, { id = true, title = true, applies = true, apply = true })
  rules.define(("the referee's change '%s'"):format(change.id))
  table.insert(changes, change)
end

--- The changes that can be made to a piece now.
---@param piece Piece
---@return RefereeChange[]
function referee.changes(piece)
  local open = {}
  for _, change in ipairs(piece.removed and {} or changes) do
    if change.applies(piece) then
      table.insert(open, change)
    end
  end
  return open
end

--- What the referee is about to do. A piece that is being added has only its `unit` and `side`.
---@class RefereeAct
---@field act "move"|"change"|"set"|"remove"|"restore"|"add"
---@field piece? Piece
---@field unit? Unit
---@field side? string
---@field place? Place
---@field change? string
---@field field? string
---@field value? any

--- Why an act would leave the rules unable to go on, if it would. It sees the true position.
---@param act RefereeAct
---@return string?
function referee.objection(act)
  if act.piece and host.is_awaited(act.piece) then
    return ("%s is in the middle of something. Finish or undo that first."):format(act.piece.id)
  end
end

---@param piece Piece
---@param place Place
function referee.move(piece, place)
  pieces.set(piece, "at", place)
end

--- Takes a piece out of play as "withdrawn", which is no loss.
---@param piece Piece
function referee.remove(piece)
  pieces.remove(piece, "withdrawn")
end

--- Brings back a piece that has left play.
---@param piece Piece
---@param place Place
function referee.restore(piece, place)
  host.restore_piece(piece)
  pieces.set(piece, "at", place)
end

---@param unit string
---@param side string
---@param place Place
---@return Piece
function referee.add(unit, side, place)
  return pieces.create(unit, side, { at = place })
end

return referee
