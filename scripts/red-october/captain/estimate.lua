--- Quick estimates of what a meeting would cost each side, in the units of `advice.worth`. A back counts as the average
--- piece of its side and kind.
local markers = require("red-october.detection.markers")
local sides = require("lib.sides")
local units = require("lib.units")
local worth = require("red-october.advice.worth")

local estimate = {}

---@type PieceKind[]
local KINDS = { "surface", "submarine", "air" }

--- How much of a piece one hit takes. Most hits on a squadron only drive it off.
local SHARE = { surface = 0.6, submarine = 1, air = 0.5 }

---@type table<string, table<PieceKind, table>>
local average = {}
for _, side in ipairs(sides.all) do
  average[side.id] = {}
  for _, kind in ipairs(KINDS) do
    local count, detection, attack = 0, 0, 0
    for _, unit in ipairs(units.all()) do
      if unit.side == side.id and unit.kind == kind and unit.attack then
        count = count + unit.count
        detection, attack = detection + unit.count * unit.detection, attack + unit.count * unit.attack
      end
    end
    average[side.id][kind] = { detection = detection / count, attack = attack / count }
  end
end

--- How many searches a side is expected to make in one space.
---@param side string
---@param most integer
---@return number
function estimate.searches(side, most)
  return math.min(most, markers.in_hand(side))
end

--- The chance that one search by a piece finds a kind of enemy.
---@param piece Piece
---@param kind PieceKind
---@return number
function estimate.contact(piece, kind)
  local unit = piece.unit or average[piece.side][piece.kind]
  local rating = unit.detection or 0
  if kind == "submarine" then
    local deaf = piece.kind == "air" and not unit.asw or piece.station and piece.station ~= "asw"
    rating = deaf and 0 or rating - (piece.side == "nato" and 1 or 2)
  end
  return math.max(0, rating) / 10
end

--- The hits that a piece can expect on a detected enemy of a kind.
---@param piece Piece
---@param kind PieceKind
---@return number
function estimate.hits(piece, kind)
  local unit = piece.unit or average[piece.side][piece.kind]
  if
    not unit.attack
    or kind == "air" and piece.kind == "submarine"
    or kind == "submarine" and piece.kind == "air" and not unit.asw
  then
    return 0
  end
  local dice = (kind == "surface" and unit.anti_ship or kind == "air" and unit.anti_air) and 2 or 1
  return dice * math.min(1, unit.attack / (piece.kind == "submarine" and not piece.detected and 6 or 10))
end

--- The pieces of one kind in a space, as a target.
---@class Prize
---@field count integer
---@field worth number of them all
---@field finds number how many successful searches it takes to detect them all

--- What there is to find among some targets, by kind.
---@param targets Piece[]
---@return table<PieceKind, Prize>
function estimate.prizes(targets)
  local prizes, forces = {}, {}
  for _, target in ipairs(targets) do
    local prize = prizes[target.kind] or { count = 0, worth = 0, finds = 0 }
    local guarded = not target.unit and target.station == "centre"
    prize.count, prize.worth = prize.count + 1, prize.worth + worth.of(target) * (guarded and 3 or 1)
    if not (target.force and forces[target.force]) then
      prize.finds = prize.finds + (target.kind == "air" and 1 / 3 or 1)
    end
    prizes[target.kind], forces[target.force or 0] = prize, true
  end
  return prizes
end

--- What some pieces would destroy of a prize if they detected it all.
---@param hunters Piece[]
---@param kind PieceKind
---@param prize Prize
---@return number
function estimate.fire(hunters, kind, prize)
  local hits = 0
  for _, piece in ipairs(hunters) do
    hits = hits + estimate.hits(piece, kind)
  end
  return prize.worth * math.min(1, hits * SHARE[kind] / prize.count)
end

--- What some pieces can expect to destroy by making a number of searches and then attacking.
---@param hunters Piece[]
---@param targets Piece[]
---@param searches number
---@return number
function estimate.harm(hunters, targets, searches)
  local prizes, most, total = estimate.prizes(targets), 0, 0
  for _, kind in ipairs(KINDS) do
    local prize = prizes[kind]
    local fire = prize and estimate.fire(hunters, kind, prize) or 0
    if fire > 0 then
      local chances, missed, contacts = {}, 1, 0
      for index, piece in ipairs(hunters) do
        chances[index] = estimate.contact(piece, kind)
      end
      table.sort(chances)
      for index = math.max(1, #chances - searches + 1), #chances do
        missed, contacts = missed * (1 - chances[index]), contacts + chances[index]
      end
      local harm = math.min(fire * (1 - missed), prize.worth * contacts / prize.finds)
      most, total = math.max(most, harm), total + harm
    end
  end
  -- Each piece attacks once, so the lesser prizes count by half.
  return (most + total) / 2
end

--- What a side's pieces gain by meeting enemies, less what they lose, with a few of the markers that each
--- side has in hand.
---@param own Piece[]
---@param enemies Piece[]
---@param stake? number how many times their worth the enemy's losses count
---@return number
function estimate.balance(own, enemies, stake)
  if #own == 0 or #enemies == 0 then
    return 0
  end
  local held, answering = markers.in_hand(own[1].side), markers.in_hand(enemies[1].side)
  return (stake or 1) * estimate.harm(own, enemies, math.min(4, held + 1))
    - estimate.harm(enemies, own, math.min(3, answering))
end

return estimate
