--- Helpers for the tests of the referee. Each act is vetted first, as it is in play.
local collections = require("lib.collections")
local referee = require("lib.referee")
local units = require("lib.units")

local rulings = {}

local function offered(piece, id)
  return collections.find(referee.changes(piece), function(change)
    return change.id == id
  end)
end

--- Whether a change is offered for a piece.
function rulings.offers(piece, id)
  return offered(piece, id) ~= nil
end

function rulings.change(t, piece, id)
  t.is_true(offered(piece, id), ("'%s' is not offered for %s"):format(id, piece.id))
  t.equal(referee.objection({ act = "change", piece = piece, change = id }), nil)
  t.run(function()
    offered(piece, id).apply(piece)
  end)
end

for _, act in ipairs({ "move", "remove", "restore" }) do
  rulings[act] = function(t, piece, place)
    t.equal(referee.objection({ act = act, piece = piece, place = place }), nil)
    t.run(function()
      referee[act](piece, place)
    end)
  end
end

--- The act of adding a unit, for its own side unless another is given.
function rulings.adding(unit, place, side)
  return { act = "add", unit = units.get(unit), side = side or units.get(unit).side, place = place }
end

--- Adds a unit, and returns the piece.
function rulings.add(t, unit, place)
  local act, piece = rulings.adding(unit, place), nil
  t.equal(referee.objection(act), nil)
  t.run(function()
    piece = referee.add(unit, act.side, place)
  end)
  return piece
end

--- Expects an objection with these words in it.
function rulings.refused(t, act, words)
  local why = referee.objection(act)
  t.is_true(why and why:find(words, 1, true), "the objection is: " .. tostring(why))
end

return rulings
