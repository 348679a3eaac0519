--- Results tables and charts, and where each cell came from.
local host = require("host")
local rules = require("lib.rules")

local tables = {}

--- One cell, as a lookup returns it. Put it in an event and the log and the table show it.
---@class Cell
---@field table string
---@field row string
---@field column string
---@field value integer|string|boolean
---@field source string "printed", "estimated", or the id of the package that set it

--- A block of rows. Each row is its heading, then one value per column.
---@class TablePart
---@field id string prefixed to its rows' headings, as in "attack 3"
---@field rows (integer|string|boolean)[][]

---@class TableDefinition
---@field id string
---@field title string
---@field rule? string
---@field note? string how to read it
---@field die? Die what is rolled on it, if its rows are numbered; the table editor shows the odds
---@field row_title? string
---@field column_title? string
---@field columns string[] headings; bands such as "9-14" and "90+" work with `tables.band`
---@field rows? (integer|string|boolean)[][] for a table of one part
---@field parts? TablePart[]
---@field printed? "all"|(integer|string|boolean)[][] `{ row, column, value }` for each cell that the rulebook gives
---@field check? fun(value: any, column: string): string? what is wrong with a value for a cell, if anything

---@class ResultsTable
---@field definition TableDefinition
---@field rows string[]
---@field cells table<string, table<string, Cell>>
---@field spans table<string, { low: integer, high: integer, [integer]: string }> each part's numbered rows
---@field floors (integer|false)[] the number that each column's heading starts with

---@type table<string, ResultsTable>, ResultsTable[]
local by_id, in_order = {}, {}

---@class Patch
---@field row string|integer
---@field column string
---@field value integer|string|boolean
---@field source string

--- For each reserved table, the patches that wait for it.
---@type table<string, Patch[]>
local reserved = {}

---@param id string
---@return ResultsTable
local function find(id)
  return by_id[id] or error(host.unknown("table", id, by_id), 3)
end

---@param part? string
---@param heading any
---@return string
local function row_name(part, heading)
  return part and part .. " " .. tostring(heading) or tostring(heading)
end

---@param definition TableDefinition
---@param cell Cell
local function check_cell(definition, cell)
  local value = cell.value
  local whole = type(value) == "number" and value % 1 == 0
  local problem = not (whole or type(value) == "string" or type(value) == "boolean")
      and "a cell holds a whole number, text, true or false"
    or definition.check and definition.check(value, cell.column)
  if problem then
    local where = ("table '%s', row %s, column %s"):format(cell.table, cell.row, cell.column)
    error(("%s holds %s: %s"):format(where, tostring(value), problem), 3)
  end
end

---@param result ResultsTable
---@param part? string
---@param row (integer|string|boolean)[]
---@param source string
local function add_row(result, part, row, source)
  local definition, heading = result.definition, row[1]
  local name = row_name(part, heading)
  if #row - 1 ~= #definition.columns then
    error(("table '%s', row %s has %d cells for %d columns"):format(definition.id, name, #row - 1, #definition.columns))
  elseif result.cells[name] then
    error(("table '%s' has row %s twice"):format(definition.id, name))
  end
  table.insert(result.rows, name)
  result.cells[name] = {}
  for index, column in ipairs(definition.columns) do
    local cell = { table = definition.id, row = name, column = column, value = row[index + 1], source = source }
    check_cell(definition, cell)
    result.cells[name][column] = cell
  end
  if type(heading) == "number" then
    local span = result.spans[part or ""]
    if span and heading ~= span.high + 1 then
      error(("table '%s': row %s should be numbered %d"):format(definition.id, name, span.high + 1))
    end
    span = span or { low = heading, high = heading }
    result.spans[part or ""], span.high, span[heading] = span, heading, name
  end
end

---@param id string
---@param patch Patch
local function apply(id, patch)
  local cell = tables.cell(id, patch.row, patch.column)
  cell.value, cell.source = patch.value, patch.source
  check_cell(find(id).definition, cell)
end

--- Names tables that only an option or a special rule defines. A mod can then patch one and still load without it.
---@param ids string[]
function tables.reserve(ids)
  rules.loading("tables.reserve")
  for _, id in ipairs(ids) do
    reserved[id] = reserved[id] or {}
  end
end

--- Defines a table. A cell counts as printed only while it equals the value listed in `printed`.
---@param definition TableDefinition
function tables.define(definition)
  rules.loading("tables.define")
  rules.define(("the table '%s'"):format(definition.id), "change it with tables.patch")
  local origin, printed = rules.origin(), definition.printed
  local source = origin.mod and origin.package or printed == "all" and "printed" or "estimated"
  local result = { definition = definition, rows = {}, cells = {}, spans = {}, floors = {} }
  for index, column in ipairs(definition.columns) do
    result.floors[index] = tonumber(tostring(column):match("^%d+") or "") or false
  end
  for _, part in ipairs(definition.parts or { { rows = definition.rows } }) do
    for _, row in ipairs(part.rows) do
      add_row(result, part.id, row, source)
    end
  end
  by_id[definition.id] = result
  table.insert(in_order, result)
  for _, known in ipairs(type(printed) == "table" and not origin.mod and printed or {}) do
    local cell = tables.cell(definition.id, tostring(known[1]), tostring(known[2]))
    cell.source = cell.value == known[3] and "printed" or "estimated"
  end
  for _, patch in ipairs(reserved[definition.id] or {}) do
    apply(definition.id, patch)
  end
end

---@param id string
---@param row string|integer
---@param column string
---@return Cell
function tables.cell(id, row, column)
  local cells = find(id).cells
  local found = cells[tostring(row)] or error(host.unknown("row of table " .. id, tostring(row), cells), 2)
  return found[column] or error(host.unknown("column of table " .. id, column, found), 2)
end

--- The cell for a modified roll. A roll off either end uses the end row.
---@param id string
---@param roll integer
---@param column string
---@param part? string
---@return Cell
function tables.lookup(id, roll, column, part)
  local spans = find(id).spans
  local span = spans[part or ""] or error(host.unknown("part of table " .. id, tostring(part), spans), 2)
  local row = math.max(span.low, math.min(span.high, roll))
  return tables.cell(id, span[row] or row_name(part, row), column)
end

--- The column whose band holds `value`; the first column for anything lower.
---@param id string
---@param value integer
---@return string
function tables.band(id, value)
  local columns, floors = find(id).definition.columns, by_id[id].floors
  for index = #columns, 2, -1 do
    if value >= (floors[index] or error(("column %s of table %s is not a band"):format(columns[index], id))) then
      return columns[index]
    end
  end
  return columns[1]
end

--- Changes one cell. The table and the log name the package that did.
---@param id string
---@param row string|integer
---@param column string
---@param value integer|string|boolean
function tables.patch(id, row, column, value)
  rules.loading("tables.patch")
  local what = ("row %s, column %s of table %s"):format(tostring(row), column, id)
  local patch = { row = row, column = column, value = value, source = rules.origin().package }
  if reserved[id] and not by_id[id] then
    rules.claim(what, nil, value)
    table.insert(reserved[id], patch)
  else
    rules.claim(what, tables.cell(id, row, column).value, value)
    apply(id, patch)
  end
end

--- Every table, in the order of definition.
---@return ResultsTable[]
function tables.all()
  return table.clone(in_order)
end

return tables
