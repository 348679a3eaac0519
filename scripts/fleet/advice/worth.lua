--- For suggested answers: roughly how much a piece matters. No rule depends on it.
local cache = require("lib.cache")
local counters = require("fleet.counters")
local stakes = require("fleet.advice.stakes")
local victory = require("lib.victory")

local worth = {}

--- The ships that share what a formation scores.
local FORMATION = 4

--- Its fighting value, plus the victory points that ride on it: those for its loss, and the most that it could earn.
---@type fun(piece: Piece): integer
worth.of = cache.answers(function(piece)
  local unit, loss, errand = piece.unit, 0, 0
  for _, condition in ipairs(stakes.of(piece)) do
    local points = math.abs(victory.points(condition, piece) or 0)
    if points > 0 and victory.area(condition) then
      errand = math.max(errand, condition.once_per and math.ceil(points / FORMATION) or points)
    else
      loss = math.max(loss, points)
    end
  end
  local arms = math.floor(((unit.bombing or 0) + (unit.ssm or 0)) / 10) + (unit.anti_air or 0)
  arms = arms + (counters.kind(piece) == "air" and unit.asw or 0)
  return 1 + (unit.defense or 0) + arms + (counters.type(piece).carrier and 6 or 0) + 3 * (loss + errand)
end)

---@param list Piece[]
---@return integer
function worth.total(list)
  local sum = 0
  for _, piece in ipairs(list) do
    sum = sum + worth.of(piece)
  end
  return sum
end

return worth
