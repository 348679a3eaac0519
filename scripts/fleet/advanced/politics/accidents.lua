--- 25.3: the special events that harm a ship or a submarine.
local ask = require("lib.ask")
local bases = require("fleet.bases")
local board = require("lib.board")
local collections = require("lib.collections")
local damage = require("fleet.damage")
local incidents = require("fleet.advanced.politics.incidents")
local intelligence = require("fleet.intelligence")
local orders = require("lib.orders")
local pieces = require("lib.pieces")
local sides = require("lib.sides")
local stacks = require("fleet.stacks")
local words = require("fleet.words")
local worth = require("fleet.advice.worth")

local accidents = {}

local RULE = "25.3"

--- The types of ship that can have an accident.
accidents.types = { "CG", "CL", "DD", "FF" }

--- Asks who suffers. The owner would spare the best unit, and the enemy would pick it.
---@param side string who chooses
---@param kind string
---@param from Piece[]
---@param prompt string
---@param why string
---@return Piece
local function choose(side, kind, from, prompt, why)
  local sign = side == from[1].side and -1 or 1
  return ask.pieces({
    side = side,
    kind = kind,
    rule = RULE,
    prompt = prompt,
    from = from,
    max = 1,
    why_piece = words.because(why, RULE),
    suggest = function()
      return {
        collections.best(from, function(piece)
          return sign * worth.of(piece) / (piece.damaged and 2 or 1)
        end),
      }
    end,
  })[1]
end

--- Accident: the enemy picks an undamaged escort or cruiser at sea, and it is damaged. If the enemy can see none, the
--- owner picks.
---@param side string who suffers
function accidents.ship(side)
  local exposed = collections.filter(stacks.of_kind(pieces.all(side), "surface"), function(ship)
    return table.find(accidents.types, ship.unit.type) and not ship.damaged and not bases.is(ship.at, "port")
  end)
  if #exposed == 0 then
    return incidents.report(RULE, "No {side} ship is at risk.", side)
  end
  local seen = intelligence.seen(sides.enemy(side), exposed)
  local ship = choose(
    #seen > 0 and sides.enemy(side) or side,
    "accident",
    #seen > 0 and seen or exposed,
    ("Choose the %s ship that is damaged in an accident."):format(sides.get(side).name),
    ("Only an undamaged %s of that side, outside a port, can be chosen."):format(table.concat(accidents.types, ", "))
  )
  damage.inflict(ship, 1, RULE)
end

--- Submarine Accident: the owner gives up a submarine, over sub-oceanic mountains if any is.
---@param side string who suffers
function accidents.submarine(side)
  local afloat = stacks.of_kind(pieces.all(side), "submarine")
  if #afloat == 0 then
    return incidents.report(RULE, "No {side} submarine is at risk.", side)
  end
  local among_peaks = collections.filter(afloat, function(submarine)
    return board.is(submarine.at, "sub-oceanic-mountains")
  end)
  local submarine = choose(
    side,
    "submarine-accident",
    #among_peaks > 0 and among_peaks or afloat,
    "Choose the submarine that you lose in an accident. It counts as sunk.",
    #among_peaks > 0 and "It must be one of your submarines over sub-oceanic mountains."
      or "It must be one of your submarines."
  )
  damage.destroy(submarine, "in an accident", RULE)
end

orders.declare({ kind = "accident", title = "Which ship has an accident", away = "captain" })
orders.declare({ kind = "submarine-accident", title = "Which submarine has an accident", away = "captain" })

return accidents
