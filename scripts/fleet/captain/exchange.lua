--- What two forces could do to each other if they met, wherever they are now. Harm is on fleet.captain.gunnery's scale.
local active = require("fleet.action.active")
local asw = require("fleet.combat.asw")
local board = require("lib.board")
local collections = require("lib.collections")
local combat = require("fleet.combat")
local counters = require("fleet.counters")
local detection = require("fleet.detection")
local gunnery = require("fleet.captain.gunnery")
local intelligence = require("fleet.intelligence")
local stacks = require("fleet.stacks")

local exchange = {}

--- The chance that a submarine which nobody is next to is found all the same.
local FOUND = 0.2

--- The vessels among some pieces as they fight: the ships of each hex together, and each submarine alone.
---@param list Piece[]
---@return Piece[][]
function exchange.forces(list)
  return collections.grouped(stacks.vessels(list), function(piece)
    return counters.kind(piece) == "surface" and piece.at or piece.id
  end)
end

---@param kind AttackKind
---@param force Piece[]
---@param targets Piece[]
---@return number
local function harm_by(kind, force, targets)
  local by, lead, attackers, strength = counters.kind(force[1]), targets[1], {}, 0
  for _, piece in ipairs(collections.ranked(force, kind.strength)) do
    if kind.strength(piece) > 0 and (kind.against ~= "submarine" or #attackers < asw.most_ships) then
      attackers[#attackers + 1], strength = piece, strength + kind.strength(piece)
    end
  end
  return gunnery.gain({
    kind = kind.id,
    side = force[1].side,
    by = by,
    force = force,
    from = lead.at,
    at = lead.at,
    target = kind.against == "submarine" and lead or nil,
    made = {},
    attackers = attackers,
    strength = strength,
    ships = targets,
  })
end

--- The harm of a force's best attack on some ships or a submarine.
---@param force Piece[]
---@param targets Piece[]
---@return number
function exchange.harm(force, targets)
  local most = 0
  for _, kind in ipairs(combat.kinds(counters.kind(force[1]))) do
    if kind.against == counters.kind(targets[1]) and combat.reach(kind, force) then
      most = math.max(most, harm_by(kind, force, targets))
    end
  end
  return most
end

--- From how far away a force could attack a kind of unit after some moves; nil if it has no weapon for it.
---@param force Piece[]
---@param against UnitKind
---@param moves integer
---@return integer?
function exchange.radius(force, against, moves)
  local by, longest = counters.kind(force[1]), nil
  for _, kind in ipairs(combat.kinds(by)) do
    local reach = kind.against == against and combat.reach(kind, force)
    longest = reach and math.max(reach, longest or 0) or longest
  end
  return longest and longest + (by == "air" and math.floor(active.speed(force) / 2) or moves * active.speed(force))
end

--- The harm that enemy ships and submarines could do to a force in a hex, after one move. A submarine has little
--- to fear until it is detected, or stops where it would be.
---@param force Piece[]
---@return fun(place: Place, exposed?: boolean): number
function exchange.peril(force)
  local lead, threats = force[1], {}
  local own = counters.kind(lead)
  for _, enemy in ipairs(exchange.forces(intelligence.presumed(lead.side))) do
    for _, kind in ipairs(combat.kinds(counters.kind(enemy[1]))) do
      local reach = kind.against == own and combat.reach(kind, enemy)
      reach = reach and reach + active.speed(enemy)
      if reach and board.distance(lead.at, enemy[1].at) <= reach + active.speed(force) + 1 then
        table.insert(threats, { enemy = enemy, kind = kind, reach = reach })
      end
    end
  end
  return function(place, exposed)
    local sum, counted, most = 0, nil, 0
    for _, threat in ipairs(threats) do
      if board.distance(threat.enemy[1].at, place) <= threat.reach then
        threat.harm = threat.harm or harm_by(threat.kind, threat.enemy, force)
        most = counted == threat.enemy and most or 0 -- each enemy uses its best weapon
        sum, counted, most = sum + math.max(0, threat.harm - most), threat.enemy, math.max(most, threat.harm)
      end
    end
    local hidden = sum > 0
      and own == "submarine"
      and not (exposed or lead.detected or detection.is_watched(lead, place))
    return hidden and FOUND * sum or sum
  end
end

return exchange
