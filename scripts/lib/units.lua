--- Unit tables: classes, the named units built from them, and where each rating came from.
local host = require("host")
local rules = require("lib.rules")

local units = {}

--- A unit's record: `id`, `class`, and every declared attribute and rating. `false` means none.
---@class Unit
---@field id string
---@field class string
---@field [string] any

---@class UnitColumn
---@field id string
---@field name string
---@field signed? boolean the rating may be below 0
---@field values? integer[] the only numbers that the rating may be

---@type table<string, UnitColumn>
local column_of = {}
---@type UnitColumn[], UnitColumn[]
local attributes, ratings = {}, {}
---@type table<string, "attribute"|"rating">
local declared = {}
---@type table<string, table>
local classes = {}
---@type table<string, Unit>, Unit[]
local by_id, in_order = {}, {}
---@type table<string, table<string, string>>
local sources = {}
---@type table<string, string>
local adders = {}

local strict = {
  __index = function(unit, field)
    error(host.unknown("rating of " .. rawget(unit, "id"), field, declared), 2)
  end,
}

---@param id string
---@param field string
---@param value any
local function check_rating(id, field, value)
  local allowed = column_of[field].values
  if type(value) ~= "boolean" and not (type(value) == "number" and value % 1 == 0) then
    error(("%s of %s is %s; a rating is a whole number, or false for none"):format(field, id, tostring(value)))
  elseif type(value) == "number" and value < 0 and not column_of[field].signed then
    error(("%s of %s is %d; this rating cannot be below 0"):format(field, id, value))
  elseif type(value) == "number" and allowed and not table.find(allowed, value) then
    error(("%s of %s is %d; write %s"):format(field, id, value, table.concat(allowed, " or ")))
  end
end

---@param record table
---@param extra table<string, boolean>
local function check_fields(record, extra)
  if type(record.id) ~= "string" then
    error('a unit or class needs an id, such as id = "Knox"', 3)
  end
  for field, value in pairs(record) do
    if not declared[field] and not extra[field] then
      error(host.unknown("rating of " .. record.id, field, declared), 3)
    elseif declared[field] == "rating" then
      check_rating(record.id, field, value)
    end
  end
end

--- Declares the columns of the unit table. Attributes describe a unit (name, side, type);
--- ratings are its numbers and flags, and each has a source.
---@param columns { attributes?: UnitColumn[], ratings?: UnitColumn[] }
function units.declare(columns)
  rules.loading("units.declare")
  for _, group in ipairs({
    { "attribute", attributes, columns.attributes },
    { "rating", ratings, columns.ratings },
  }) do
    for _, column in ipairs(group[3] or {}) do
      rules.define(("the unit column '%s'"):format(column.id))
      declared[column.id], column_of[column.id] = group[1], column
      table.insert(group[2], column)
      for _, unit in ipairs(in_order) do
        host.poke(unit, column.id, false)
      end
    end
  end
end

--- Defines a class: the values that its units share.
---@param class table `id`, then any attributes and ratings
function units.class(class)
  rules.loading("units.class")
  check_fields(class, { id = true })
  rules.define(("the class '%s'"):format(class.id))
  classes[class.id] = class
end

---@param record table
local function add(record)
  check_fields(record, { id = true, class = true, printed = true })
  rules.define(("the unit '%s'"):format(record.id), "change it with units.patch")
  local class = record.class and (classes[record.class] or by_id[record.class])
  if record.class and not class then
    local known = table.clone(classes)
    for id, unit in pairs(by_id) do
      known[id] = unit
    end
    error(host.unknown("class", record.class, known))
  end
  local unit = { id = record.id, class = class and (class.class or class.id) or record.id }
  local origin, source, printed = rules.origin(), {}, record.printed or {}
  for field in pairs(printed) do
    if declared[field] ~= "rating" then
      error(host.unknown("rating of " .. record.id, field, declared))
    end
  end
  for field in pairs(declared) do
    local value = record[field]
    local is_authors = origin.mod or origin.own and value ~= nil
    if value == nil then
      value = class and class[field] or false
    end
    unit[field] = value
    source[field] = is_authors and origin.package or printed[field] == value and "printed" or "estimated"
  end
  by_id[unit.id], sources[unit.id], adders[unit.id] = table.freeze(setmetatable(unit, strict)), source, origin.package
  table.insert(in_order, unit)
end

--- Adds a unit. It takes whatever it does not set from its `class`, which may be another unit's id. `printed` repeats
--- the values that the rulebook gives, as in `printed = { defense = 9 }`; a rating counts as printed only while it
--- equals that value. A rating that a scenario sets has the source "scenario".
---@param record table `id`, `class`, `printed`, then any attributes and ratings
function units.add(record)
  rules.loading("units.add")
  if rules.origin().own then
    rules.attempt({}, function()
      add(record)
    end)
  else
    add(record)
  end
end

--- The id of the package that added a unit, or "scenario".
---@param id string
---@return string
function units.added_by(id)
  return adders[units.get(id).id]
end

--- Changes some of a unit's values. The card and the log name the package that did.
---@param id string
---@param changes table<string, any>
---@param source? "printed"|"estimated" for stock content, where the new values came from
function units.patch(id, changes, source)
  rules.loading("units.patch")
  local unit, origin = units.get(id), rules.origin()
  for field, value in pairs(changes) do
    if not declared[field] then
      error(host.unknown("rating of " .. id, field, declared), 2)
    elseif declared[field] == "rating" then
      check_rating(id, field, value)
    end
    rules.claim(("%s of %s"):format(field, id), unit[field], value)
    host.poke(unit, field, value)
    sources[id][field] = not origin.mod and source or origin.package
  end
end

---@param id string
---@return Unit
function units.get(id)
  return by_id[id] or error(host.unknown("unit", id, by_id), 2)
end

--- Every unit, in the order of definition.
---@return Unit[]
function units.all()
  return table.clone(in_order)
end

--- The declared attributes and ratings, in order.
---@return UnitColumn[] attributes
---@return UnitColumn[] ratings
function units.columns()
  return table.clone(attributes), table.clone(ratings)
end

--- Where a rating came from: "printed", "estimated", or the id of the package that set it.
---@param id string
---@param rating string
---@return string
function units.source(id, rating)
  if declared[rating] ~= "rating" then
    error(host.unknown("rating of " .. id, rating, declared), 2)
  end
  return sources[units.get(id).id][rating] or "estimated"
end

return units
