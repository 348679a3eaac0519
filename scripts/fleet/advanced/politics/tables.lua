--- 25.0: the Armistice, Random Events and Special Events Tables. The rulebook names their results, but gives no cell.
local dice = require("lib.dice")
local tables = require("lib.tables")

---@param results string[]
---@return fun(value: any): string?
local function one_of(results)
  return function(value)
    return not table.find(results, value) and "write one of: " .. table.concat(results, ", ") or nil
  end
end

local NONE, EVENT, ADVANCE = "No effect", "Random Event", "Advance"

-- stylua: ignore start
tables.define({
  id = "armistice",
  title = "Armistice Table",
  rule = "25.1",
  note = "Use the column of the box that the Armistice marker is in. A short game adds 1 to the roll.",
  die = dice.d10,
  row_title = "Roll",
  columns = { "Start", "Negotiations Begin", "Negotiations Progress" },
  rows = {
    { 0, NONE,    NONE,    NONE },
    { 1, NONE,    NONE,    NONE },
    { 2, NONE,    NONE,    NONE },
    { 3, EVENT,   EVENT,   EVENT },
    { 4, EVENT,   EVENT,   EVENT },
    { 5, EVENT,   EVENT,   EVENT },
    { 6, ADVANCE, NONE,    NONE },
    { 7, ADVANCE, ADVANCE, ADVANCE },
    { 8, ADVANCE, ADVANCE, ADVANCE },
    { 9, ADVANCE, ADVANCE, ADVANCE },
  },
  check = one_of({ NONE, EVENT, ADVANCE }),
})
-- stylua: ignore end

--- A table of one column, from each result and the number of rolls that give it.
---@param id string
---@param title string
---@param rule string
---@param chances { [1]: string, [2]: integer }[]
---@param others? { [1]: string }[] more results that a cell may be changed to
local function define_events(id, title, rule, chances, others)
  local rows, results = {}, { NONE }
  for _, chance in ipairs(chances) do
    table.insert(results, chance[1])
    for _ = 1, chance[2] do
      table.insert(rows, { #rows, chance[1] })
    end
  end
  for _, other in ipairs(others or {}) do
    table.insert(results, other[1])
  end
  tables.define({
    id = id,
    title = title,
    rule = rule,
    die = dice.d10,
    row_title = "Roll",
    columns = { "Event" },
    rows = rows,
    check = one_of(results),
  })
end

local SPECIAL = {
  { "Break-up", 1 },
  { "Accident", 2 },
  { "Submarine Accident", 1 },
  { "Reinforcements Enhanced", 2 },
  { "Reinforcements Delayed", 2 },
  { "Automatic Escalation", 2 },
}

-- A game with no Special Events Table may put its results in this one.
define_events("random-events", "Random Events Table", "25.2", {
  { "UN Talks Collapse", 1 },
  { "UN Breakthrough", 1 },
  { "Command Failure", 2 },
  { "Base Falls", 2 },
  { "Special Event", 4 },
}, SPECIAL)

define_events("special-events", "Special Events Table", "25.3", SPECIAL)
