--- For suggested answers: roughly how much a piece matters. No rule depends on it.
local cache = require("lib.cache")
local counters = require("fleet.counters")
local victory = require("lib.victory")

local worth = {}

--- Its fighting value, plus the most victory points that ride on it.
---@type fun(piece: Piece): integer
worth.of = cache.answers(function(piece)
  local unit, stake = piece.unit, 0
  for _, condition in ipairs(victory.terms().conditions) do
    stake = math.max(stake, math.abs(victory.points(condition, piece) or 0))
  end
  local arms = math.floor(((unit.bombing or 0) + (unit.ssm or 0)) / 10) + (unit.anti_air or 0)
  return 1 + (unit.defense or 0) + arms + (counters.type(piece).carrier and 6 or 0) + 3 * stake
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
