--- Keeps the enemy's chart right when the referee puts a piece somewhere.
local counters = require("fleet.counters")
local pieces = require("lib.pieces")
local referee = require("lib.referee")
local rules = require("lib.rules")
local sight = require("fog-of-war.sight")
local state = require("lib.state")

--- A vessel that enters play has no marker, so it is a contact from the start.
---@param piece Piece
local function enter(piece)
  if counters.kind(piece) ~= "air" then
    sight.hide(piece, state.now.turn)
  end
end

rules.wrap(referee, "add", function(add, unit, side, place)
  local piece = add(unit, side, place)
  enter(piece)
  return piece
end)

rules.wrap(referee, "restore", function(restore, piece, place)
  restore(piece, place)
  enter(piece)
end)

-- An air unit ashore is always seen.
rules.wrap(referee, "move", function(move, piece, place)
  move(piece, place)
  if counters.kind(piece) == "air" and not piece.carrier then
    pieces.set(piece, "spotted", false)
    sight.show(piece)
  end
end)
