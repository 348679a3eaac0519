--- The moves that the lessons recommend. All of it runs on the learner's view.
local board = require("lib.board")
local collections = require("lib.collections")
local counters = require("red-october.counters")
local crowding = require("red-october.sea.crowding")
local flight = require("red-october.air.flight")
local movement = require("red-october.sea.movement")
local pieces = require("lib.pieces")
local sorties = require("red-october.advice.sorties")

local advice = {}

advice.GOAL = "lofoten"

--- The convoy, if it is among some pieces; by default, the learner's.
---@param list? Piece[]
---@return Piece?
function advice.convoy(list)
  return collections.find(list or pieces.all("nato"), function(piece)
    return piece.unit.convoy
  end)
end

--- The convoy and the ships with it that can keep its pace.
---@param convoy Piece
---@return Piece[]
function advice.fit(convoy)
  return collections.filter(pieces.at(convoy.at, "nato"), function(ship)
    return ship.kind == "surface" and ship.hits == 0 and not ship.moved
  end)
end

--- The place within reach that is nearest a goal; of those, the one with the fewest enemies.
---@param route Route
---@param goal Place[]
---@param may_stay boolean
---@param is_taken? fun(place: Place): boolean such a place is a last resort
---@return Place
local function towards(route, goal, may_stay, is_taken)
  local places = collections.joined({ may_stay and { route.from } or {}, (board.reach(route)) })
  local steps = board.travel(route, { places = goal }, places)
  return collections.best(places, function(place)
    local distance = is_taken and is_taken(place) and 100 or steps[table.find(places, place)] or 50
    return -10 * distance - #pieces.at(place, "soviet")
  end) or route.from
end

--- Where ships should end their move: the convoy makes for its goal, warships for the convoy, and submarines for
--- the enemy. The others keep out of the convoy's way, and not it out of theirs.
---@param group Piece[]
---@param route Route
---@param may_stay boolean
---@return Place
function advice.course(group, route, may_stay)
  local convoy = advice.convoy()
  if not convoy or advice.convoy(group) then
    return towards(route, { advice.GOAL }, may_stay)
  end
  local prey = {}
  for _, enemy in ipairs(group[1].kind == "submarine" and pieces.all("soviet") or {}) do
    prey[#prey + 1] = counters.is_ship(enemy) and board.is(enemy.at, "sea") and enemy.at or nil
  end
  local fit = advice.fit(convoy)
  local reserved = group[1].kind == "submarine" and not convoy.moved and advice.course(fit, movement.route(fit), true)
  return towards(route, #prey > 0 and prey or { convoy.at }, may_stay, function(place)
    return place == reserved or not crowding.has_room(group, place)
  end)
end

--- Where squadrons should fly, if anywhere: fighters over the convoy, and the rest to their quarry.
---@param group Piece[]
---@return Place?
function advice.sortie(group)
  local convoy = advice.convoy()
  if convoy and group[1].unit.anti_air and board.path(flight.route(group), { convoy.at }) then
    return convoy.at
  end
  return sorties.target(group)
end

return advice
