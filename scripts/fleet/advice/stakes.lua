--- For suggested answers: the victory conditions that concern a piece.
local cache = require("lib.cache")
local victory = require("lib.victory")

local stakes = {}

---@param wanted string|string[]|nil
---@param value string
---@return boolean
local function admits(wanted, value)
  return wanted == nil or wanted == value or type(wanted) == "table" and table.find(wanted, value) ~= nil
end

--- By side and type of unit, the conditions left after a first sieve. Most pieces share theirs with several others.
---@type fun(key: string): Condition[]
local sieved = cache.answers(function(key)
  local side, unit_type = key:match("^(.*) (.-)$")
  local kept = {}
  for _, condition in ipairs(victory.terms().conditions) do
    local who = condition.who
    if who and admits(who.type, unit_type) and admits(who.side, side) then
      kept[#kept + 1] = condition
    end
  end
  return kept
end)

--- The conditions that may concern a piece, in their order. `victory.points` has the last word.
---@param piece Piece
---@return Condition[]
function stakes.of(piece)
  return piece.unit and sieved(piece.side .. " " .. piece.unit.type) or {}
end

--- The conditions that are earned in an area.
---@type fun(): Condition[]
stakes.goals = cache.answers(function()
  local goals = {}
  for _, condition in ipairs(victory.terms().conditions) do
    goals[#goals + 1] = victory.area(condition) and condition or nil
  end
  return goals
end)

--- What a force's own side has still to gain by its going to a condition's area.
---@param condition Condition
---@param force Piece[]
---@return integer
function stakes.prospect(condition, force)
  local who, points = condition.who or {}, 0
  for _, piece in ipairs(force) do
    if piece.unit and admits(who.side, piece.side) and admits(who.type, piece.unit.type) then
      points = points + victory.prospect(condition, piece)
    end
  end
  return points ~= 0 and force[1].side ~= victory.terms().side and -points or points
end

--- The victory points that the loss of a piece would cost its side.
---@param piece Piece
---@return integer
function stakes.loss(piece)
  local loss = 0
  for _, condition in ipairs(stakes.of(piece)) do
    loss = loss + (condition.fate and victory.points(condition, piece) or 0)
  end
  return piece.side == victory.terms().side and -loss or loss
end

return stakes
