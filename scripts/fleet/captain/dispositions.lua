--- The captain's changes to a suggested set-up.
local aims = require("fleet.captain.aims")
local board = require("lib.board")
local collections = require("lib.collections")
local counters = require("fleet.counters")
local intelligence = require("fleet.intelligence")
local objectives = require("fleet.advice.objectives")
local stacks = require("fleet.stacks")

local dispositions = {}

--- How near to a course an enemy vessel is in the way, and how many hexes of extra distance it counts for.
local ABEAM, PICKET = 3, 1

--- How hard a piece's run to its objective would be from a hex: the distance, and the enemy vessels along it.
---@param piece Piece
---@param from Place
---@return number
local function gauntlet(piece, from)
  local route = aims.passage({ piece })
  route.from, route.allowance = from, 1000
  local goal = collections.best(board.places(objectives.of({ piece }) --[[@as Area]]), function(place)
    return -board.distance(from, place)
  end)
  local course = board.path(route, { goal }) or {}
  local pickets = collections.count(stacks.vessels(intelligence.presumed(piece.side)), function(enemy)
    return collections.find(course, function(place)
      return board.distance(place, enemy.at) <= ABEAM
    end)
  end)
  return #course + PICKET * pickets
end

--- Submarines that run for one objective at one speed change places, so that the toughest has the hardest run.
---@param request AssignRequest
---@return Answer
function dispositions.deploy(request)
  local boats = collections.filter(aims.runners(request.pieces), function(piece)
    return counters.kind(piece) == "submarine"
  end)
  if #boats < 2 then
    return nil
  end
  local suggested = request.suggest() --[[@as table<string, Place>]]
  local answer = table.clone(suggested)
  local flotillas = collections.grouped(boats, function(boat)
    return suggested[boat.id]
      and ("%d %s"):format(counters.value(boat, "move"), board.words(objectives.of({ boat }) --[[@as Area]]))
  end)
  for _, flotilla in ipairs(flotillas) do
    local toughest = collections.ranked(flotilla, function(boat)
      return counters.value(boat, "defense")
    end)
    local most_exposed = collections.ranked(flotilla, function(boat)
      return gauntlet(boat, suggested[boat.id])
    end)
    for rank, boat in ipairs(toughest) do
      answer[boat.id] = suggested[most_exposed[rank].id]
    end
  end
  return not request.check(answer) and answer or suggested
end

return dispositions
