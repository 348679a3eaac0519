--- What the engine asks of the loaded rules, gathered into the shapes that Rust reads.
require("lib.authoring")
require("lib.deployment")
require("lib.referee")
local admiral = require("lib.admiral")
local board = require("lib.board")
local captain = require("lib.captain")
local display = require("lib.display")
local guide = require("lib.guide")
local host = require("host")
local odds = require("lib.odds")
local orders = require("lib.orders")
local pieces = require("lib.pieces")
local rules = require("lib.rules")
local scenario = require("lib.scenario")
local sequence = require("lib.sequence")
local special = require("lib.special")
local tables = require("lib.tables")
local units = require("lib.units")
local victory = require("lib.victory")

local reports =
  { current = rules.current, tree = sequence.tree, all_units = units.all, special_rules = special.sentences }

--- An option may have changed it.
---@return integer
function reports.turns()
  return scenario.turns
end

--- Takes up the rules that the engine calls directly, once nothing can override them.
function reports.bind()
  for _, name in ipairs({ "counter", "panels", "overlays", "track", "symbols" }) do
    reports[name] = display[name]
  end
  reports.decide, reports.imagine = captain.decide, odds.imagine
  reports.candidates, reports.clock, reports.suppose = admiral.candidates, admiral.clock, admiral.imagine
end

---@param request Request
---@return number effort
---@return number margin
---@return integer horizon
function reports.search_terms(request)
  return admiral.effort(request), admiral.margin, admiral.horizon(request)
end

--- What a position is worth to a side.
---@param side string
---@param is_over boolean
---@return number
function reports.standing(side, is_over)
  return admiral.standing(side, is_over)
end

---@param rating? string
---@return string?
local function rating_name(rating)
  local _, ratings = units.columns()
  for _, column in ipairs(ratings) do
    if column.id == rating then
      return column.name
    end
  end
end

---@return table
function reports.score()
  local terms = victory.terms()
  local total, lines = victory.score()
  local shown = {}
  for index, line in ipairs(lines) do
    local condition = terms.conditions[index] or {}
    local area = victory.area(condition)
    shown[index] = {
      text = line.text,
      points = line.points,
      pieces = line.pieces,
      each = condition.points and ("%+g"):format(condition.points),
      times = rating_name(condition.times),
      places = area and board.places(area) or {},
    }
  end
  return { side = terms.side, total = total, lines = shown, levels = terms.levels, level = victory.level(total) }
end

--- The score, and what has become of each piece.
---@return table
function reports.debrief()
  local fates = {}
  for index, piece in ipairs(pieces.ever()) do
    local is_lost = victory.is_lost(piece)
    fates[index] = {
      side = piece.side,
      unit = piece.unit.id,
      lost = is_lost and piece.removed,
      damaged = not is_lost and victory.is_damaged(piece),
      at = piece.removed and piece.last_at,
    }
  end
  return { score = reports.score(), pieces = fates }
end

--- Every modifier and restriction in force, and whether it has applied.
---@return table[]
function reports.list_entries()
  local shown = {}
  for _, change in ipairs(rules.changes()) do
    local origin = change.origin
    if change.how == "adds" and change.within and host.fired[change] ~= "dropped" then
      table.insert(shown, {
        what = change.what,
        file = origin.file,
        line = origin.line,
        stock = not origin.mod and origin.package ~= "scenario",
        fired = host.fired[change],
      })
    end
  end
  return shown
end

--- Each piece or other thing with its condition, for those that have one.
---@return table[]
function reports.statuses()
  local found = {}
  for _, piece in ipairs(pieces.ever()) do
    local status = odds.status(piece)
    if status then
      table.insert(found, { piece, status })
    end
  end
  for name, status in pairs(odds.others()) do
    table.insert(found, { name, status })
  end
  return found
end

---@return table[]
function reports.tables()
  local shown = {}
  for index, result in ipairs(tables.all()) do
    local view = table.clone(result.definition) --[[@as table]]
    view.checked = view.check ~= nil
    view.parts, view.printed, view.check, view.rows = nil, nil, nil, {}
    for _, name in ipairs(result.rows) do
      local cells = {}
      for position, column in ipairs(view.columns) do
        cells[position] = result.cells[name][column]
      end
      table.insert(view.rows, { name = name, cells = cells })
    end
    shown[index] = view
  end
  return shown
end

---@return table
function reports.units()
  local attributes, ratings = units.columns()
  local columns, headings, rows = { "id", "class" }, { "Id", "Class" }, {}
  for _, group in ipairs({ attributes, ratings }) do
    for _, column in ipairs(group) do
      table.insert(columns, column.id)
      table.insert(headings, column.name or column.id)
    end
  end
  for index, unit in ipairs(units.all()) do
    rows[index] = {}
    for position, id in ipairs(columns) do
      rows[index][position] =
        { value = unit[id], source = position > 2 + #attributes and units.source(unit.id, id) or "" }
    end
  end
  return { columns = columns, headings = headings, first_rating = 2 + #attributes, rows = rows }
end

--- What each package does to the rules, other than defining its own.
---@return table[]
function reports.changes()
  local shown = {}
  for _, change in ipairs(rules.changes()) do
    local origin = change.origin
    if origin.mod or change.how ~= "adds" or change.within then
      local entry = table.clone(change) --[[@as table]]
      entry.origin, entry.package, entry.file, entry.line = nil, origin.package, origin.file, origin.line
      table.insert(shown, entry)
    end
  end
  return shown
end

--- What the loaded modules export.
---@param loaded table<string, any>
---@return table[]
function reports.exports(loaded)
  local shown = {}
  for module, members in pairs(loaded) do
    for name, value in pairs(type(members) == "table" and members or {}) do
      if type(name) == "string" then
        local export = { module = module, name = name, kind = type(value) == "function" and "function" or "constant" }
        if type(value) == "table" and rawget(value, "origins") and rawget(value, "entries") then
          export.kind, export.list, export.entries = "list", { name = value.name, needs = value.needs }, {}
          for index, entry in ipairs(value.entries) do
            export.entries[index] = { id = entry.id, rule = entry.rule, package = entry.package }
          end
        elseif type(value) ~= "table" and type(value) ~= "function" then
          export.value = type(value) == "string" and ("%q"):format(value) or tostring(value)
        end
        table.insert(shown, export)
      end
    end
  end
  return shown
end

---@return table[]
function reports.orders()
  local shown = {}
  for index, order in ipairs(orders.all()) do
    local choices = { { "ask", "Ask me" }, { "captain", "Let the captain decide" } }
    for _, choice in ipairs(order.choices or {}) do
      table.insert(choices, { choice.key, choice.label })
    end
    local default = order.default or "ask"
    shown[index] =
      { kind = order.kind, title = order.title, default = default, away = order.away or default, choices = choices }
  end
  return shown
end

---@param request Request
---@param key string
---@return Answer
function reports.follow(request, key)
  for _, order in ipairs(orders.all()) do
    for _, choice in ipairs(order.kind == request.kind and order.choices or {}) do
      if choice.key == key then
        return rules.current(choice.answer)(request)
      end
    end
  end
end

--- The lesson that goes with a decision.
---@param request Request
---@return table?
function reports.lesson(request)
  local lesson = guide.lesson_for(request)
  local function read(part)
    return type(part) == "function" and part(request) or part
  end
  return lesson and { title = lesson.title, text = read(lesson.text), rule = lesson.rule, places = read(lesson.places) }
end

return reports
