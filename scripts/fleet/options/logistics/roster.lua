--- 20.1: the Logistics Rosters, which say how many boxes of each kind a unit has.
--- A roster is a table with a row for each class. Where it has no row, or an N, the unit's ratings decide.
local classes = require("fleet.options.logistics.classes")
local collections = require("lib.collections")
local counters = require("fleet.counters")
local rules = require("lib.rules")
local tables = require("lib.tables")

local roster = {}

---@alias Category "ships"|"carriers"|"submarines"|"supply"

--- By the id of an entry, its column in the rosters.
local HEADINGS = {
  ssm = "SSM",
  star = "Port only",
  second_ssm = "2nd SSM",
  second_range = "2nd range",
  second_attack = "2nd attack",
  asw = "ASW",
  aaa = "AAA",
  torpedo = "TORP",
  bomb = "BOMB",
  harpoon = "Harpoon",
  maverick = "Maverick",
  sea_eagle = "Sea Eagle",
  fuel = "Fuel",
  ap = "AP",
  fp = "FP",
  nuclear = "Nuclear",
}

local ENTRIES = {
  ships = { "ssm", "star", "second_ssm", "second_range", "second_attack", "asw", "aaa", "fuel", "nuclear" },
  carriers = { "ssm", "asw", "aaa", "bomb", "harpoon", "maverick", "sea_eagle", "fuel", "nuclear" },
  submarines = { "ssm", "second_ssm", "second_range", "second_attack", "torpedo", "nuclear" },
  supply = { "ap", "fp" },
}

--- The rating without which a kind of box is of no use.
local RATINGS = { ssm = "ssm", second_ssm = "ssm", asw = "asw", aaa = "area_aa" }

--- What a unit of each supply type carries if its class has no row.
local CARGO = { AM = { ap = 8 }, CS = { ap = 6, fp = 8 }, ST = { ap = 6 } }
local OIL = { fp = 8 }

local SUPPLY_TYPES = { AM = true, CS = true, ST = true, TK = true }

---@type table<string, table<string, boolean>>, table<string, table<string, boolean>>
local has_entry, has_row = {}, {}
for category, entries in pairs(ENTRIES) do
  has_entry[category], has_row[category] = {}, {}
  for _, entry in ipairs(entries) do
    has_entry[category][entry] = true
  end
end

--- Every kind of box, in the order shown.
roster.kinds =
  { "fuel", "ssm", "second_ssm", "asw", "torpedo", "aaa", "bomb", "harpoon", "maverick", "sea_eagle", "ap", "fp" }

--- 20.4: the kinds of AIR SSM box.
roster.air_ssms = { "harpoon", "maverick", "sea_eagle" }

--- A kind of box as the roster heads it.
---@param kind string
---@return string
function roster.heading(kind)
  return HEADINGS[kind]
end

--- 20.1: the roster that lists a unit; nil if no record is kept of it.
---@param unit Unit
---@return Category?
function roster.category(unit)
  local traits = counters.type_named(unit.type) or {}
  return traits.carrier and "carriers"
    or traits.combat and "ships"
    or traits.kind == "submarine" and unit.type ~= "SB" and "submarines"
    or SUPPLY_TYPES[unit.type] and "supply"
    or nil
end

---@param value integer|false
---@param per_box integer
---@param least integer
---@return integer
local function boxes_for(value, per_box, least)
  return math.max(least, math.ceil((value or 0) / per_box))
end

---@type table<string, fun(unit: Unit): any>
local ESTIMATES = {
  ssm = function(unit)
    return boxes_for(unit.ssm, 4, 1)
  end,
  star = function(unit)
    return (unit.ssm_range or 0) >= 4
  end,
  asw = function(unit)
    return 2 + boxes_for(unit.asw, 2, 1)
  end,
  aaa = function(unit)
    return 2 + boxes_for(unit.area_aa, 2, 1)
  end,
  torpedo = function(unit)
    return boxes_for(unit.torpedo, 3, 2)
  end,
  bomb = function(unit)
    return boxes_for(unit.defense, 1, 2)
  end,
  harpoon = function(unit)
    return boxes_for(unit.defense, 2, 1)
  end,
  fuel = function(unit)
    return 2 + boxes_for(unit.defense, 1, 1)
  end,
  ap = function(unit)
    return (CARGO[unit.type] or OIL).ap
  end,
  fp = function(unit)
    return (CARGO[unit.type] or OIL).fp
  end,
  nuclear = function(unit)
    return ((unit.ssm_range or 0) >= 4 and "ssm " or "") .. (unit.type == "SN" and "asw" or "")
  end,
}

--- What is wrong with a value for a column.
---@param heading string
---@param value any
---@return string?
local function fault(heading, value)
  if value == false or heading == HEADINGS.fuel and value == "unlim" then
    return nil
  elseif heading == HEADINGS.star then
    return value ~= true and "it is true or false" or nil
  elseif heading == HEADINGS.nuclear then
    local stray = collections.find(tostring(value):split(" "), function(word)
      return not table.find({ "ssm", "asw", "aaa", "" }, word)
    end)
    return stray and "its words are ssm, asw and aaa" or nil
  end
  return (type(value) ~= "number" or value < 0) and "it is a number, 0 or more; only Fuel can be unlim" or nil
end

--- What a unit's roster says under an entry such as "ssm", "star" or "nuclear"; false for nothing, and nil if its
--- roster has no such column. A mod wraps this to set one ship apart from its class.
---@param unit Unit
---@param entry string
---@return integer|string|boolean|nil
function roster.entry(unit, entry)
  local category = roster.category(unit)
  if not (category and has_entry[category][entry]) then
    return nil
  elseif RATINGS[entry] and (unit[RATINGS[entry]] or 0) == 0 then
    return false
  elseif has_row[category][unit.class] then
    local value = tables.cell("roster-" .. category, unit.class, HEADINGS[entry]).value
    -- An author may have given the unit a weapon that its class lacks.
    if value or not RATINGS[entry] then
      return value
    end
  end
  return ESTIMATES[entry] and ESTIMATES[entry](unit) or false
end

--- How many boxes of a kind a unit has when full; nil if they are not counted, as for unlimited fuel.
---@param unit Unit
---@param kind string
---@return integer?
function roster.boxes(unit, kind)
  local value = roster.entry(unit, kind)
  return type(value) == "number" and value or value == false and kind ~= "fuel" and 0 or nil
end

--- Defines one of a game's rosters, as the table "roster-CATEGORY".
---@param category Category
---@param listed (string|(integer|string|boolean)[])[] each a class and its entries, or the name of a shared class
---@param printed? (integer|string|boolean)[][] the cells that the rulebook gives
function roster.define(category, listed, printed)
  rules.loading("roster.define")
  local columns, rows = {}, {}
  for index, entry in ipairs(ENTRIES[category]) do
    columns[index] = HEADINGS[entry]
  end
  for index, item in ipairs(listed) do
    local row = type(item) == "table" and item
      or collections.find(classes[category], function(shared)
        return shared[1] == item
      end)
      or error(("the Fleet games share no class '%s' among their %s; write out its row"):format(item, category))
    rows[index], has_row[category][row[1]] = row, true
    for position, heading in ipairs(columns) do
      local problem = fault(heading, row[position + 1])
      if problem then
        error(("the roster of %s, row %s, column %s: %s"):format(category, tostring(row[1]), heading, problem))
      end
    end
  end
  tables.define({
    id = "roster-" .. category,
    title = "Logistics Roster: " .. (category == "supply" and "replenishment ships" or category),
    rule = "20.1",
    note = "The boxes that each class has when full.",
    row_title = "Class",
    columns = columns,
    rows = rows,
    printed = printed,
    check = function(value, column)
      return fault(column, value)
    end,
  })
end

--- 20.4: defines the table "air-ssms". Each row is the heading of a kind of AIR SSM, its range and its attack.
---@param rows (integer|string)[][]
function roster.define_air_ssms(rows)
  tables.define({
    id = "air-ssms",
    title = "Carriers' air SSMs",
    rule = "20.4",
    note = "For a whole air unit. A damaged one loses the same share as its counter's special SSM does.",
    row_title = "Missile",
    columns = { "Range", "Attack" },
    rows = rows,
    check = function(value)
      return (type(value) ~= "number" or value < 0) and "a range or an attack is a number, 0 or more" or nil
    end,
  })
end

return roster
