--- What odds report about each piece, and how a player imagines the enemy's backs in order to work them out.
local collections = require("lib.collections")
local damage = require("red-october.battle.damage")
local odds = require("lib.odds")
local pieces = require("lib.pieces")
local rules = require("lib.rules")
local scenario = require("lib.scenario")
local sides = require("lib.sides")
local state = require("lib.state")
local units = require("lib.units")

local outcomes = {}

--- The units that may be behind a side's backs, as far as the viewer knows: its order of battle, less the pieces that
--- are face up. The box stands in for a kind of piece that is drawn at random.
---@param side string
---@return Unit[]
local function unseen_units(side)
  local seen, unseen = {}, {}
  for _, piece in ipairs(pieces.ever()) do
    if piece.unit and piece.side == side then
      seen[piece.unit.id] = (seen[piece.unit.id] or 0) + 1
    end
  end
  for _, line in ipairs(scenario.deployment) do
    for _, id in ipairs(line.side == side and line.units or {}) do
      seen[id] = (seen[id] or 0) - 1
      unseen[#unseen + 1] = seen[id] < 0 and units.get(id) or nil
    end
  end
  return unseen
end

--- Whether a unit could be behind a back, given its kind and its damage flags.
---@param unit Unit
---@param back Piece
---@return boolean
local function fits(unit, back)
  return unit.side == back.side and unit.kind == back.kind and (back.hits < 2 or unit.large)
end

--- Puts a plausible unit behind each of the enemy's backs.
---@param side string who imagines it
---@param choose fun(count: integer): integer which of the likely units, strongest first
function outcomes.unmask(side, choose)
  local pool = unseen_units(sides.enemy(side))
  local battle = state.now.exchange or state.now.battle
  local backs = collections.ranked(pieces.all(sides.enemy(side)), function(piece)
    return (battle and piece.at == battle.at and 2 or 0) + (piece.station == "centre" and 1 or 0)
  end)
  for _, back in ipairs(backs) do
    if not back.unit then
      local function plausible(unit)
        return fits(unit, back)
      end
      local candidates = collections.filter(pool, plausible)
      candidates = #candidates > 0 and candidates or collections.filter(units.all(), plausible)
      -- Large ships are taken to be in the centre.
      local likely = collections.filter(candidates, function(unit)
        return unit.large == (back.station == "centre") and not unit.decoy
      end)
      likely = collections.ranked(#likely > 0 and likely or candidates, function(unit)
        return unit.attack or 0
      end)
      local unit = #likely > 0 and likely[choose(#likely)]
      if unit then
        pieces.set(back, "unit", unit.id)
      end
      if table.find(pool, unit or false) then
        table.remove(pool, table.find(pool, unit))
      end
    end
  end
end

rules.replace(odds, "imagine", function(side)
  -- The odds of a search are those of finding an enemy of middling strength, not of being found by his answer.
  state.update("markers", { [sides.enemy(side)] = 0 })
  outcomes.unmask(side, function(count)
    return math.ceil(count / 2)
  end)
end)

rules.replace(odds, "status", function(piece)
  if piece.removed or not piece.unit then
    return piece.removed or nil
  elseif piece.detected and state.now.exchange and state.now.exchange.searching then
    return "detected"
  elseif piece.downed then
    return piece.downed == "shot-down" and "destroyed" or "driven off"
  elseif piece.unit.convoy and piece.merchants_lost + piece.pending > 0 then
    return ("%d merchants lost"):format(piece.merchants_lost + piece.pending)
  end
  local hits = piece.hits + piece.pending
  if hits >= damage.fatal(piece) then
    return "sunk"
  end
  return hits > 1 and "badly damaged" or hits > 0 and "damaged" or nil
end)

return outcomes
