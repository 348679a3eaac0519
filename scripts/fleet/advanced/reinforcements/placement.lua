--- 26.2: where a wave enters when its own hex will not do.
local bases = require("fleet.bases")
local board = require("lib.board")
local collections = require("lib.collections")
local conditions = require("fleet.advanced.conditions")
local counters = require("fleet.counters")
local intelligence = require("fleet.intelligence")
local pieces = require("lib.pieces")
local rules = require("lib.rules")
local setup = require("fleet.setup")
local sides = require("lib.sides")

local placement = {}

--- How far along the map's edge vessels may enter from a hex that the enemy occupies.
placement.edge_range = 4

---@param line Deployment
---@param aircraft Piece[]
local function divert(line, aircraft)
  local open = collections.filter(bases.landings(aircraft), function(place)
    return conditions.controller(place) == line.side
  end)
  if not table.find(open, line.at) then
    line.text = ("any friendly airfield, since %s is closed to them."):format(board.name(line.at))
    line.at, line.area, line.together = nil, { places = open }, false
  end
end

---@param line Deployment
local function sidestep(line)
  local enemies = intelligence.seen(line.side, pieces.at(line.at, sides.enemy(line.side)))
  local near = #enemies > 0 and board.places({ places = { line.at }, range = placement.edge_range })
  local edge = collections.filter(near or {}, function(place)
    return #board.neighbours(place) < 6
  end)
  if #edge > 0 then
    line.text = ("a hex of the map's edge within %d of %s, which the enemy occupies."):format(
      placement.edge_range,
      board.name(line.at)
    )
    line.at, line.area, line.together = nil, { places = edge }, true
  end
end

rules.wrap(setup, "terms", function(terms, listed, force)
  local line = terms(listed, force)
  if not line.wave then
    return line
  end
  line = table.clone(line)
  line.rule = "26.2"
  local is_air = not collections.find(force, function(piece)
    return counters.kind(piece) ~= "air"
  end)
  if line.at and is_air then
    divert(line, force)
  elseif line.at and not bases.is(line.at) then
    sidestep(line)
  end
  return line
end)

-- A diverted squadron is best where it need not move again, and then near its friends.
rules.wrap(setup, "preferences", function(preferences, piece, places, position, line)
  if not line.wave or counters.kind(piece) ~= "air" then
    return preferences(piece, places, position, line)
  end
  return collections.ranked(places, function(place)
    local parked = counters.count(pieces.at(place, piece.side), "tactical")
    return parked + position <= bases.airfield_limit and parked or -parked
  end)
end)

return placement
