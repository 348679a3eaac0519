--- Saying which pieces a victory condition or a special rule concerns.
local host = require("host")
local sides = require("lib.sides")
local units = require("lib.units")

local who = {}

--- `side`, `id` (the unit's), `class` or unit attributes, each a value or a list. A piece must match every key.
---@alias Description table<string, any>

--- A unit's value for a key of a description. A game wraps this for keys that are not columns of its unit table.
---@param unit Unit
---@param key string
---@return any
function who.trait(unit, key)
  return unit[key]
end

--- A value of a key as players say it.
---@param key string
---@param value any
---@return string
function who.name(key, value)
  return key == "side" and sides.get(value).name or key == "id" and units.get(value).name or tostring(value)
end

---@param wanted any
---@return any[]
local function listed(wanted)
  return type(wanted) == "table" and wanted or { wanted }
end

--- Refuses a value that no unit has, which is probably misspelt.
---@param description Description
function who.check(description)
  for key, wanted in pairs(description) do
    local known = {}
    for _, owner in ipairs(key == "side" and sides.all or units.all()) do
      known[key == "side" and owner.id or who.trait(owner, key)] = true
    end
    for _, value in ipairs(listed(wanted)) do
      if not known[value] then
        error(host.unknown("unit " .. key, value, known))
      end
    end
  end
end

--- Whether a piece fits. One that is concealed fits nothing.
---@param description Description
---@param piece Piece
---@return boolean
function who.is(description, piece)
  if not piece.unit then
    return false
  end
  for key, wanted in host.unordered, description do
    local value = key == "side" and piece.side or who.trait(piece.unit, key)
    if value ~= wanted and not (type(wanted) == "table" and table.find(wanted, value)) then
      return false
    end
  end
  return true
end

--- A description as a plural, such as "NATO units (Frigate or Destroyer)", or as the names of its units.
---@param description Description
---@return string
function who.words(description)
  local said, details = {}, {}
  for key, wanted in pairs(description) do
    local names = {}
    for index, value in ipairs(listed(wanted)) do
      names[index] = who.name(key, value)
    end
    said[key] = table.concat(names, key == "id" and " and " or " or ")
    details[#details + 1] = key ~= "side" and said[key] or nil
  end
  local whose = (said.side or "all") .. " units"
  return said.id or #details > 0 and ("%s (%s)"):format(whose, table.concat(details, ", ")) or whose
end

return who
