--- What the captain wants of a force, and what it takes the enemy to want, going by the victory conditions.
local cache = require("lib.cache")
local collections = require("lib.collections")
local scenario = require("lib.scenario")
local sides = require("lib.sides")
local state = require("lib.state")
local units = require("lib.units")
local victory = require("lib.victory")

local aims = {}

--- By kind, one piece of each unit that a side might have.
---@type table<string, table<PieceKind, Piece[]>>
local SUSPECTS = {}
for _, side in ipairs(sides.all) do
  SUSPECTS[side.id] = { surface = {}, submarine = {}, air = {} }
  for _, unit in ipairs(units.all()) do
    table.insert(SUSPECTS[side.id][unit.kind], { unit = unit, side = side.id })
  end
end

---@param force Piece[]
---@return Area?
---@return integer pace the speed of the slowest piece that is paid to go there
local function best_paid(force)
  local terms, goal, most, pace = victory.terms(), nil, 0, 0
  local sign = force[1] and force[1].side == terms.side and 1 or -1
  for _, condition in ipairs(terms.conditions) do
    local area, points, slowest = victory.area(condition), 0, math.huge
    -- This is asked very often, so what cannot pay is passed over cheaply.
    local named = area and type(condition.who.id) == "string" and condition.who.id
    for _, piece in ipairs(area and condition.points * sign > 0 and force or {}) do
      local fits = piece.unit and (not named or piece.unit.id == named)
      local paid = fits and victory.prospect(condition, piece) * sign or 0
      points, slowest = points + paid, paid > 0 and math.min(slowest, piece.unit.move) or slowest
    end
    if points > most then
      goal, most, pace = area, points, slowest
    end
  end
  return goal, pace
end

--- The area that a force should make for: the one where the victory conditions pay its pieces most to be. A scenario
--- wraps this for an aim that it cannot declare. It runs on the view of the force's side.
---@param force Piece[] of one side, in one space
---@return Area? goal nil leaves the force free to escort and to hunt
function aims.goal(force)
  return (best_paid(force))
end

local suspected = cache.answers(function(suspects)
  local goal, pace = best_paid(suspects)
  return { goal or false, pace }
end)

--- Where a side must expect the enemy's ships of a kind to be bound. A scenario may wrap this too.
---@param side string the side that wonders, on whose view it runs
---@param kind PieceKind
---@return Area?
---@return integer pace the spaces a turn that they make
function aims.threatened(side, kind)
  local found = suspected(SUSPECTS[sides.enemy(side)][kind])
  return found[1] or nil, found[2]
end

--- Whether a goal pays only when the game ends, so that a force may leave it in the meantime.
---@param goal Area
---@return boolean
function aims.can_wait(goal)
  local final = collections.find(victory.terms().conditions, function(condition)
    return condition.ends_in == goal
  end)
  return final ~= nil and state.now.turn < scenario.turns
end

--- Whether a piece is the one ship whose sinking the victory conditions count, so that no other target matters.
---@param target Piece
---@return boolean
function aims.is_decisive(target)
  local paid, others = false, false
  for _, condition in ipairs(victory.terms().conditions) do
    if condition.fate and condition.who.id and victory.points(condition, target) then
      paid = true
    elseif condition.fate or condition.score then
      others = true
    end
  end
  return paid and not others
end

--- Whether the victory conditions count nothing for the loss of a piece of one's own.
---@param piece Piece
---@return boolean
function aims.is_expendable(piece)
  return not collections.find(victory.terms().conditions, function(condition)
    return condition.fate and victory.points(condition, piece)
  end)
end

--- Whether a piece has nothing to lose by attacking an enemy whose whole kind scores when sunk.
---@param piece Piece
---@param enemy Piece
---@return boolean
function aims.is_free_shot(piece, enemy)
  local suspects = aims.is_expendable(piece) and SUSPECTS[enemy.side][enemy.kind] or {}
  local function pays(condition)
    return condition.fate
      and not condition.who.id
      and collections.find(suspects, function(suspect)
        return victory.points(condition, suspect)
      end)
  end
  return collections.find(victory.terms().conditions, pays) ~= nil
end

--- Whether a hit on a ship counts for far more than one on its escorts: it decides the game, or is a convoy.
---@param ship Piece
---@return boolean
function aims.is_prize(ship)
  return ship.unit and ship.unit.convoy or aims.is_decisive(ship)
end

return aims
