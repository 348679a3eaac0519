--- What the lessons read from the position.
local board = require("lib.board")
local collections = require("lib.collections")
local pieces = require("lib.pieces")
local stacks = require("fleet.stacks")

local situation = {}

--- The hexes of some pieces, each once.
---@param list Piece[]
---@return Place[]
function situation.places(list)
  local places = {}
  for _, piece in ipairs(list) do
    if piece.at and not table.find(places, piece.at) then
      table.insert(places, piece.at)
    end
  end
  return places
end

--- The Soviet ships, the most urgent first: amphibious ships that can still land, damaged ones, then the escort.
---@return Piece[]
function situation.convoy()
  return collections.ranked(stacks.of_kind(pieces.all("soviet"), "surface"), function(ship)
    return ship.unit.type ~= "AA" and 0 or ship.damaged and 1 or 2
  end)
end

--- The Soviet ships or submarines that may be attacked, the most urgent first.
---@param kind "surface"|"submarine"
---@return Piece[]
function situation.contacts(kind)
  local enemies = kind == "surface" and situation.convoy() or stacks.of_kind(pieces.all("soviet"), kind)
  return collections.filter(enemies, function(piece)
    return piece.detected
  end)
end

--- The most urgent attack of a kind that an order offers.
---@param request Request
---@param kind string
---@return Attack?
function situation.attack(request, kind)
  for _, enemy in ipairs(situation.contacts(kind == "asw" and "submarine" or "surface")) do
    for _, choice in ipairs(request.about.attacks) do
      if choice.attack.kind == kind and choice.attack.at == enemy.at then
        return choice.attack
      end
    end
  end
end

--- Those of some hexes that are nearest to a place.
---@param places Place[]
---@param goal Place
---@return Place[]
function situation.nearest(places, goal)
  local least = math.huge
  for _, place in ipairs(places) do
    least = math.min(least, board.distance(place, goal))
  end
  return collections.filter(places, function(place)
    return board.distance(place, goal) == least
  end)
end

--- Where an order lets ships or a submarine end a move, within `range` of a place.
---@param request Request
---@param goal Place
---@param range integer
---@return Place[]
function situation.moves(request, goal, range)
  local route = (request --[[@as PathRequest]]).route
  return collections.filter(route and board.reach(route) or {}, function(place)
    return board.distance(place, goal) <= range
  end)
end

return situation
