--- Covering fire: when a ship that must not be hit has been found, its friends fire at whatever has yet to fire at it.
local aims = require("red-october.captain.aims")
local attack = require("red-october.battle.attack")
local collections = require("lib.collections")
local damage = require("red-october.battle.damage")
local estimate = require("red-october.captain.estimate")

local cover = {}

--- What a target that is no threat counts for, against one hit on the ship that is covered.
local HARMLESS = 0.05

--- Whether a side has such a ship detected in a space.
---@param side string
---@param place Place
---@return boolean
function cover.is_needed(side, place)
  return collections.find(attack.detected(place, side), function(ship)
    return ship.kind == "surface" and aims.is_prize(ship)
  end) ~= nil
end

--- The chances that a target is still in the fight after one more piece's dice.
---@param alive number[] by how many more hits would stop it, the chance of that
---@param piece Piece
---@param target Piece
---@return number[] alive
---@return number stopped the chance that these dice stop it
local function after(alive, piece, target)
  local faces = attack.die(piece).sides
  local hit, stopped = math.min(1, attack.rating(piece, target) / faces), 0
  local critical = math.min(hit, 1 / faces)
  for _ = 1, attack.dice(piece, target) do
    local left = {}
    for wanting, chance in ipairs(alive) do
      left[wanting] = chance * (1 - hit)
        + (alive[wanting + 1] or 0) * (hit - critical)
        + (alive[wanting + 2] or 0) * critical
    end
    alive, stopped = left, stopped + alive[1] * hit + (alive[2] or 0) * critical
  end
  return alive, stopped
end

--- Gives each shooter in turn the target where it prevents most hits.
---@param shooters Piece[]
---@param open table<string, Piece[]> by piece id, the targets of each
---@return table<string, string> by piece id, a target's id
function cover.share(shooters, open)
  local answer, alive, threat = {}, {}, {}
  for _, piece in ipairs(shooters) do
    local best = assert(collections.best(open[piece.id], function(target)
      if not alive[target] then
        local wanting = target.kind == "air" and 1 or damage.fatal(target) - target.hits
        alive[target] = {}
        for hits = 1, wanting do
          alive[target][hits] = hits == wanting and 1 or 0
        end
        threat[target] = HARMLESS + (target.stance == "second" and estimate.hits(target, "surface") or 0)
      end
      return threat[target] * select(2, after(alive[target], piece, target))
    end))
    answer[piece.id], alive[best] = best.id, (after(alive[best], piece, best))
  end
  return answer
end

return cover
