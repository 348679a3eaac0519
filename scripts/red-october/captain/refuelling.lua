--- The captain's tankers. Each takes idle strike squadrons from its base to ships beyond their own range. Loaded only
--- with the Tankers rule.
local air = require("red-october.captain.air")
local board = require("lib.board")
local captain = require("lib.captain")
local collections = require("lib.collections")
local flight = require("red-october.air.flight")
local markers = require("red-october.detection.markers")
local rules = require("lib.rules")
local sides = require("lib.sides")
local spaces = require("red-october.spaces")
local tankers = require("red-october.options.tankers")

--- A space clear of the enemy that the tanker can reach, and from which a squadron can fly on to a target.
---@param tanker Piece
---@param squadron Piece
---@param target Place
---@return Place?
local function rendezvous(tanker, squadron, target)
  local enemy = sides.enemy(tanker.side)
  return collections.find((board.reach(flight.route({ tanker }))), function(place)
    return board.distance(place, target) <= flight.range(squadron)
      and #spaces.present(place, enemy) == 0
      and board.path(flight.route({ squadron }, place), { target })
  end)
end

--- The best flight for a tanker, if any is worth making.
---@param tanker Piece
---@param idle Piece[]
---@return PlannedFlight?
local function sortie(tanker, idle)
  local bombers = collections.filter(idle, function(squadron)
    return squadron.unit.anti_ship and squadron.at == tanker.at and not squadron.carrier
  end)
  bombers = collections.ranked(bombers, function(squadron)
    return squadron.unit.attack
  end)
  bombers = { unpack(bombers, 1, math.min(#bombers, tankers.capacity)) }
  local best, most = nil, 0
  for _, place in ipairs(#bombers > 0 and spaces.occupied(sides.enemy(tanker.side)) or {}) do
    local raid, gain = air.raid(tanker.side, place, bombers)
    local shortest = collections.best(raid, function(squadron)
      return -flight.range(squadron)
    end)
    local meeting = shortest and gain > most and rendezvous(tanker, shortest, place)
    if meeting then
      best, most = { ids = { tanker.id }, to = meeting, onward = place }, gain
      for _, squadron in ipairs(raid) do
        table.insert(best.ids, squadron.id)
      end
    end
  end
  return best
end

rules.wrap(air, "plan", function(plan, side, ready)
  local flights = plan(side, ready)
  for _, tanker in ipairs(markers.in_hand(side) > 0 and ready or {}) do
    local idle = tanker.unit.tanker
      and collections.filter(ready, function(squadron)
        return not collections.find(flights, function(planned)
          return table.find(planned.ids, squadron.id)
        end)
      end)
    flights[#flights + 1] = idle and sortie(tanker, idle) or nil
  end
  return flights
end)

captain.on("fly-on", function(request)
  local planned = air.planned(request.acting[1])
  return planned and planned.onward and board.path(request.route, { planned.onward }) or nil
end)
