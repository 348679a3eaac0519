--- Reading a counter (2.3, 10.2): what type of unit it is, and its values as they stand.
local rules = require("lib.rules")

local counters = {}

---@class UnitType
---@field name string
---@field kind UnitKind
---@field combat? boolean a surface combat unit (6.0)
---@field carrier? boolean
---@field tactical? boolean an aircraft that takes a role (10.2) and a place on an airfield (6.0)
---@field patrols? boolean an aircraft that can fly CAP (8.1)

---@type table<string, UnitType>
local types = {
  CV = { name = "Aircraft carrier", kind = "surface", combat = true, carrier = true },
  BB = { name = "Battleship", kind = "surface", combat = true },
  CG = { name = "Cruiser", kind = "surface", combat = true },
  CL = { name = "Light cruiser", kind = "surface", combat = true },
  DD = { name = "Destroyer", kind = "surface", combat = true },
  FF = { name = "Frigate", kind = "surface", combat = true },
  PC = { name = "Patrol combatant", kind = "surface", combat = true },
  AA = { name = "Amphibious assault ship", kind = "surface" },
  AM = { name = "Ammunition carrier", kind = "surface" },
  CS = { name = "Combat support ship", kind = "surface" },
  TK = { name = "Tanker", kind = "surface" },
  SN = { name = "Nuclear submarine", kind = "submarine" },
  SS = { name = "Diesel submarine", kind = "submarine" },
  INT = { name = "Interceptor", kind = "air", tactical = true, patrols = true },
  ATK = { name = "Attack aircraft", kind = "air", tactical = true },
  RCN = { name = "Reconnaissance aircraft", kind = "air" },
  AEW = { name = "Early warning aircraft", kind = "air", patrols = true },
  EW = { name = "Electronic warfare aircraft", kind = "air" },
}

--- Adds a type of unit, or redefines one.
---@param id string as the unit table's `type` has it
---@param definition UnitType
function counters.define_type(id, definition)
  rules.loading("counters.define_type")
  rules.claim(("the unit type %s"):format(id))
  types[id] = definition
end

--- The id of every type of unit, in alphabetical order.
---@return string[]
function counters.type_ids()
  local ids = {}
  for id in pairs(types) do
    table.insert(ids, id)
  end
  return ids
end

--- A type of unit by its id.
---@param id string
---@return UnitType?
function counters.type_named(id)
  return types[id]
end

--- 2.3: what a piece's type of unit is called, and its traits.
---@param piece Piece
---@return UnitType
function counters.type(piece)
  return types[piece.unit.type]
    or error(("%s is of type %s, which no rule defines"):format(piece.id, tostring(piece.unit.type)))
end

--- 4.1: "surface", "submarine" or "air".
---@param piece Piece
---@return UnitKind
function counters.kind(piece)
  return (types[piece.unit.type] or counters.type(piece)).kind
end

--- 2.3: the piece's own nation if its set-up gave it one, or else its unit's.
---@param piece Piece
---@return string
function counters.nation(piece)
  return piece.nation or piece.unit.nation
end

local STRIKE_RATINGS = { bombing = true, ssm = true, special_ssm = true }

--- A rating on the face that is up, in the role being flown (10.2). "N" counts as 0.
---@param piece Piece
---@param rating string
---@return integer
function counters.value(piece, rating)
  local role = piece.role
  if role == "INT" and STRIKE_RATINGS[rating] then
    return 0
  elseif role == "ATK" and rating == "anti_air" then
    return 1
  end
  return piece.unit[piece.damaged and rating .. "_damaged" or rating] or 0
end

--- The sum of a rating over some pieces, each as `counters.value` reads it.
---@param list Piece[]
---@param rating string
---@return integer
function counters.total(list, rating)
  local sum = 0
  for _, piece in ipairs(list) do
    sum = sum + counters.value(piece, rating)
  end
  return sum
end

--- How many of the pieces are of a type, such as "EW", or have a trait of UnitType, such as "combat".
---@param list Piece[]
---@param type_or_trait string
---@return integer
function counters.count(list, type_or_trait)
  local count = 0
  for _, piece in ipairs(list) do
    if piece.unit.type == type_or_trait or counters.type(piece)[type_or_trait] then
      count = count + 1
    end
  end
  return count
end

return counters
