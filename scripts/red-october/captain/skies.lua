--- The danger to surface ships from the enemy's air bases. Backs do not show which squadrons are bombers, so a base is
--- taken to hold them in the proportion that the box does.
local board = require("lib.board")
local collections = require("lib.collections")
local counters = require("red-october.counters")
local estimate = require("red-october.captain.estimate")
local pieces = require("lib.pieces")
local sides = require("lib.sides")
local units = require("lib.units")

local skies = {}

--- By side, the hits on ships that its average squadron scores, and how far its bombers fly.
---@type table<string, { hits: number, range: integer }>
local BOMBERS = {}
for _, side in ipairs(sides.all) do
  local count, hits, range = 0, 0, 0
  for _, unit in ipairs(units.all()) do
    if unit.side == side.id and unit.kind == "air" then
      count = count + unit.count
      if unit.anti_ship then
        hits, range = hits + unit.count * 2 * (unit.attack or 0) / 10, math.max(range, unit.move)
      end
    end
  end
  BOMBERS[side.id] = { hits = hits / count, range = range }
end

--- The share of a group's hits on a raid that stop a bomber. The rest fall on its company, or on one already hit.
local FLAK = 0.5

--- What a hit on a ship costs, in the units of `advice.worth`.
local HIT = 6

--- Whether the enemy has squadrons over a space, or on the ground within bombing range of it.
---@param side string
---@param place Place
---@return boolean
function skies.is_hostile(side, place)
  local enemy = sides.enemy(side)
  return collections.find(pieces.near(place, BOMBERS[enemy].range, enemy), function(piece)
    return piece.kind == "air" and (piece.at == place or not piece.moved)
  end) ~= nil
end

--- What a group must expect to lose to raids in a turn, as a function of where it stops.
---@param group Piece[]
---@return fun(place: Place): number
function skies.danger(group)
  local enemy, flak = sides.enemy(group[1].side), 0
  local bombers = BOMBERS[enemy]
  local fields = collections.grouped(group[1].kind == "surface" and counters.of(enemy, "air") or {}, function(squadron)
    return squadron.at
  end)
  for _, ship in ipairs(#fields > 0 and group or {}) do
    flak = flak + estimate.hits(ship, "air")
  end
  return function(place)
    local squadrons = 0
    for _, field in ipairs(fields) do
      squadrons = squadrons + (board.distance(field[1].at, place) <= bombers.range and #field or 0)
    end
    return HIT * math.min(#group, bombers.hits * math.max(0, squadrons - FLAK * flak))
  end
end

return skies
