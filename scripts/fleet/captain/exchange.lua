--- What two forces could do to each other if they met, wherever they are now. Harm is on fleet.captain.gunnery's scale.
local active = require("fleet.action.active")
local asw = require("fleet.combat.asw")
local collections = require("lib.collections")
local combat = require("fleet.combat")
local counters = require("fleet.counters")
local gunnery = require("fleet.captain.gunnery")

local exchange = {}

--- The vessels among some pieces as they fight: the ships of each hex together, and each submarine alone.
---@param list Piece[]
---@return Piece[][]
function exchange.forces(list)
  local forces, at = {}, {}
  for _, piece in ipairs(list) do
    local kind = piece.at and counters.kind(piece)
    if kind == "surface" and at[piece.at] then
      table.insert(at[piece.at], piece)
    elseif kind and kind ~= "air" then
      forces[#forces + 1] = { piece }
      at[piece.at] = kind == "surface" and forces[#forces] or at[piece.at]
    end
  end
  return forces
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

return exchange
