--- 25.1, 28.1: the Armistice Track, and the Political Events Phase. Nothing applies until `start` is called.
local conditions = require("fleet.advanced.conditions")
local dice = require("lib.dice")
local events = require("lib.events")
local lists = require("lib.lists")
local panels = require("fleet.display.panels")
local phases = require("fleet.advanced.phases")
local random_events = require("fleet.advanced.politics.random_events")
local rules = require("lib.rules")
local sequence = require("lib.sequence")
local special_events = require("fleet.advanced.politics.special_events")
local state = require("lib.state")
local tables = require("lib.tables")

require("fleet.advanced.scoring.awards")

local armistice = {}

local BOXES = { "Start", "Negotiations Begin", "Negotiations Progress", "Armistice" }

--- Which tables of events are consulted: "all", "random" or "none".
armistice.events = "all"

state.declare({ armistice = { default = 0 } }) -- how many boxes the marker has advanced

--- What is added to a roll on the Armistice Table.
armistice.modifiers = lists.modifiers("armistice", {
  {
    id = "talks-collapse",
    name = "UN talks collapse",
    rule = "25.2",
    value = function()
      return state.now.talks.collapse and -1
    end,
  },
  {
    id = "breakthrough",
    name = "UN breakthrough",
    rule = "25.2",
    value = function()
      return state.now.talks.breakthrough and 1
    end,
  },
})

rules.wrap(conditions, "armistice", function()
  return state.now.armistice
end)

--- The chance in ten that the next roll advances the marker.
---@return integer
function armistice.chance()
  local box, chance = conditions.armistice() + 1, 0
  local _, modifier = armistice.modifiers:terms()
  for roll = 0, box < #BOXES and 9 or -1 do
    chance = chance + (tables.lookup("armistice", roll + modifier, BOXES[box]).value == "Advance" and 1 or 0)
  end
  return chance
end

--- Moves the marker one box. The last ends the game, whose final score is then the last round of scoring (28.5).
function armistice.advance()
  local box = state.now.armistice + 1
  state.set("armistice", box)
  if box + 1 == #BOXES then
    events.emit("note", { text = "An armistice is signed, and the war is over.", rule = "25.1" })
    return sequence.finish()
  end
  local text = ("The Armistice marker advances to %s."):format(BOXES[box + 1])
  events.emit("armistice", { text = text, rule = "25.1", box = box })
end

--- The Political Events Phase.
function armistice.phase()
  local roll = dice.roll(dice.d10, (armistice.modifiers:terms()))
  local cell = tables.lookup("armistice", roll.total, BOXES[state.now.armistice + 1])
  local result = cell.value == "Random Event" and armistice.events == "none" and "No effect" or cell.value
  local text = ("Armistice roll: %s."):format(tostring(result):lower())
  events.emit("political-event", { text = text, rule = "25.1", roll = roll, cell = cell, result = result })
  if result == "Advance" then
    armistice.advance()
  elseif result == "Random Event" then
    local event = random_events.roll()
    if event ~= "Special Event" then
      special_events.carry_out(event)
    elseif armistice.events == "all" then
      special_events.roll()
    else
      events.emit("note", { text = "This scenario has no special events.", rule = "25.3" })
    end
  end
end

---@return Panel
local function panel()
  local boxes, in_force = {}, {}
  for index, name in ipairs(BOXES) do
    local note = index == #BOXES and "The game ends." or index > 1 and "Reaching it is a round of scoring." or nil
    boxes[index] = { label = name, note = note }
  end
  for _, term in ipairs((armistice.modifiers:terms())) do
    table.insert(in_force, { title = term.name, text = ("%+d to the armistice roll."):format(term.value) })
  end
  for _, module in ipairs({ random_events, special_events }) do
    for _, box in ipairs(module.in_force()) do
      table.insert(in_force, box)
    end
  end
  local chance = armistice.chance()
  local title = conditions.armistice() + 1 == #BOXES and "The war is over"
    or ("%d chances in 10 of an advance each morning"):format(chance)
  return {
    title = "Armistice",
    tracks = { { title = title, boxes = boxes, current = conditions.armistice() + 1 } },
    boxes = in_force,
  }
end

--- Adds the Political Events Phase to every AM turn but the first.
---@param terms { short: boolean, events: "all"|"random"|"none" }
function armistice.start(terms)
  rules.loading("armistice.start")
  rules.replace(armistice, "events", terms.events)
  if terms.short then
    armistice.modifiers:add({ id = "short-game", name = "Short game", rule = "28.1", value = 1 })
  end
  phases.add({
    id = "political-events",
    title = "Political Events Phase",
    rule = "25.0",
    when = function()
      return state.now.turn > 1
    end,
    run = armistice.phase,
  })
  rules.wrap(panels, "all", function(all)
    local shown = all()
    table.insert(shown, math.max(1, #shown), panel())
    return shown
  end)
end

return armistice
