--- Saying which pieces a special rule concerns.
local counters = require("fleet.counters")
local rules = require("lib.rules")

local who = {}

--- Each field is a value or a list of values. A piece must match every field that is given.
---@class Who
---@field side? string|string[]
---@field kind? string|string[] a UnitKind
---@field type? string|string[]
---@field nation? string|string[]
---@field class? string|string[]
---@field id? string|string[] the unit's

--- Refuses a misspelt field, which would otherwise match every piece.
---@param wanted Who
function who.check(wanted)
  rules.check_keys(
    "a description of pieces",
    wanted,
    { side = true, kind = true, type = true, nation = true, class = true, id = true }
  )
end

---@param wanted string|string[]
---@param value string
---@return boolean
local function allows(wanted, value)
  return wanted == value or type(wanted) == "table" and table.find(wanted, value) ~= nil
end

--- Whether a piece matches a description.
---@param wanted Who
---@param piece Piece
---@return boolean
function who.is(wanted, piece)
  return (not wanted.side or allows(wanted.side, piece.side))
    and (not wanted.type or allows(wanted.type, piece.unit.type))
    and (not wanted.id or allows(wanted.id, piece.unit.id))
    and (not wanted.class or allows(wanted.class, piece.unit.class))
    and (not wanted.kind or allows(wanted.kind, counters.kind(piece)))
    and (not wanted.nation or allows(wanted.nation, counters.nation(piece)))
end

--- How many of the pieces match.
---@param wanted Who
---@param list Piece[]
---@return integer
function who.count(wanted, list)
  local count = 0
  for _, piece in ipairs(list) do
    count = count + (who.is(wanted, piece) and 1 or 0)
  end
  return count
end

return who
