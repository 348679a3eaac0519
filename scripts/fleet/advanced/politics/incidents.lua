--- 25.2, 25.3: what the Random and Special Events share: the roll on a table, the roll for a side, and the log.
local dice = require("lib.dice")
local events = require("lib.events")
local sides = require("lib.sides")
local tables = require("lib.tables")
local turn = require("fleet.turn")

require("fleet.advanced.politics.tables")

local incidents = {}

events.declare({
  "political-event", -- result: the text of a cell of the Armistice, Random Events or Special Events Table
})

--- Rolls on a table of events, and logs the result.
---@param id string
---@param rule string
---@return string result
function incidents.consult(id, rule)
  local roll = dice.roll(dice.d10)
  local cell = tables.lookup(id, roll.total, "Event")
  local text = ("Event: %s."):format(cell.value)
  events.emit("political-event", { text = text, rule = rule, roll = roll, cell = cell, result = cell.value })
  return tostring(cell.value)
end

--- Rolls for the side that an event befalls.
---@param rule string
---@return string
function incidents.victim(rule)
  local side, roll = turn.roll_for_side()
  local text = ("It befalls the %s side."):format(sides.get(side).name)
  events.emit("note", { text = text, rule = rule, roll = roll, detail = true })
  return side
end

--- Logs what an event does, or why it does nothing.
---@param rule string
---@param text string
---@param side? string for `{side}` in the text
function incidents.report(rule, text, side)
  events.emit("note", { text = text, rule = rule, side = side })
end

return incidents
