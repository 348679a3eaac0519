--- 20.1, 20.7: the rosters beside the chart, and the markers on counters.
local collections = require("lib.collections")
local counter = require("fleet.display.counter")
local fuel = require("fleet.options.logistics.fuel")
local panels = require("fleet.display.panels")
local pieces = require("lib.pieces")
local roster = require("fleet.options.logistics.roster")
local rules = require("lib.rules")
local sides = require("lib.sides")
local stores = require("fleet.options.logistics.stores")

--- A roster with more rows than this starts folded.
local LONG = 12

--- The columns of the sheet. One with several kinds of box adds them up.
local COLUMNS = {
  { heading = "Fuel", kinds = { "fuel" } },
  { heading = "SSM", kinds = { "ssm", "second_ssm" } },
  { heading = "ASW", kinds = { "asw" } },
  { heading = "Torp", kinds = { "torpedo" } },
  { heading = "AAA", kinds = { "aaa" } },
  { heading = "Bomb", kinds = { "bomb" } },
  { heading = "Air SSM", kinds = roster.air_ssms },
  { heading = "AP", kinds = { "ap" } },
  { heading = "FP", kinds = { "fp" } },
}

--- "2/6"; nil if the unit has no such boxes.
---@param piece Piece
---@param kinds string[]
---@return string?
local function figure(piece, kinds)
  local left, full = 0, 0
  for _, kind in ipairs(kinds) do
    local boxes = roster.boxes(piece.unit, kind) or 0
    left, full = left + math.max(0, boxes - stores.used(piece, kind)), full + boxes
  end
  return full > 0 and ("%d/%d"):format(left, full) or nil
end

--- What a unit is out of, and what it soon will be.
---@param piece Piece
---@return string?
local function warning(piece)
  local out, low, sentences = {}, {}, {}
  for _, kind in ipairs(next(piece.checked) and roster.kinds or {}) do
    if stores.is_low(piece, kind) then
      table.insert(stores.left(piece, kind) == 0 and out or low, stores.name(kind))
    end
  end
  sentences[1] = #out > 0 and ("Out of %s."):format(table.concat(out, ", ")) or nil
  sentences[#sentences + 1] = #low > 0 and ("Low on %s."):format(table.concat(low, ", ")) or nil
  return #sentences > 0 and table.concat(sentences, " ") or nil
end

--- A side's roster, with the units that need attention first and only the columns in use.
---@param side Side
---@return Panel?
local function panel(side)
  local rows, headings = {}, { "Unit" }
  for _, piece in ipairs(pieces.all(side.id)) do
    if piece.unit and piece.at and roster.category(piece.unit) then
      rows[#rows + 1] = { cells = { piece.id }, piece = piece, warning = warning(piece) }
    end
  end
  for _, column in ipairs(COLUMNS) do
    local figures, position = {}, #headings + 1
    for index, row in ipairs(rows) do
      figures[index] = figure(row.piece, column.kinds)
    end
    for index, row in ipairs(next(figures) and rows or {}) do
      headings[position], row.cells[position] = column.heading, figures[index] or ""
    end
  end
  rows = collections.ranked(rows, function(row)
    return row.warning and 1 or 0
  end)
  local sheet = { headings = headings, rows = rows }
  return #rows > 0 and { title = side.name .. " Logistics Roster", sheet = sheet, folded = #rows > LONG } or nil
end

rules.wrap(panels, "all", function(all)
  local shown = all()
  for _, side in ipairs(sides.all) do
    shown[#shown + 1] = panel(side)
  end
  return shown
end)

rules.wrap(counter, "badges", function(badges, piece)
  local shown, short = badges(piece), warning(piece)
  if short then
    local exhausted = stores.exhausted(piece)
    local no_fuel = table.find(exhausted, "fuel") or table.find(exhausted, "fp")
    local text = #exhausted == 0 and "LOW" or not no_fuel and "OOA" or #exhausted == 1 and "OOF" or "F&A"
    table.insert(
      shown,
      { text = text, colour = #exhausted == 0 and "#b8860b" or "#b3261e", title = short .. " (20.7)" }
    )
  end
  if piece.replenishing then
    table.insert(shown, { text = "REP", colour = "#2b6f8f", title = "Replenishing: it cannot act this turn (20.6)." })
  end
  return shown
end)

rules.wrap(counter, "card", function(card, piece)
  local rows, unit = card(piece), piece.unit
  for _, kind in ipairs(roster.category(unit) and roster.kinds or {}) do
    local value = figure(piece, { kind }) or roster.entry(unit, kind) == "unlim" and "unlimited"
    rows[#rows + 1] = value and { name = roster.heading(kind) .. " boxes", value = value } or nil
  end
  return rows
end)

rules.wrap(counter, "notes", function(notes, piece)
  local shown, unit = notes(piece), piece.unit
  if (roster.boxes(unit, "second_ssm") or 0) > 0 then
    local attack, range = roster.entry(unit, "second_attack"), roster.entry(unit, "second_range")
    local text = "Its second type of SSM has attack %d, halved by damage, and range %d (20.2)."
    table.insert(shown, text:format(tonumber(attack) or 0, tonumber(range) or 0))
  end
  shown[#shown + 1] = unit.ssm and roster.entry(unit, "star") and "Its main SSMs reload only in port (20.2)." or nil
  shown[#shown + 1] = fuel.is_out(piece) and "Out of fuel: it moves one hex, and has 1 less Defense (20.5)." or nil
  shown[#shown + 1] = piece.replenishing and "Replenishing: it cannot act, and has 1 less Defense (20.6)." or nil
  return shown
end)
