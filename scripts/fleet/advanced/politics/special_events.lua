--- 25.3: the Special Events.
local accidents = require("fleet.advanced.politics.accidents")
local colours = require("fleet.display.colours")
local incidents = require("fleet.advanced.politics.incidents")
local reinforcements = require("fleet.advanced.reinforcements")
local sides = require("lib.sides")
local state = require("lib.state")
local strategy = require("fleet.advanced.politics.strategy")
local withdrawal = require("fleet.advanced.politics.withdrawal")

local special_events = {}

local RULE = "25.3"

--- A delay covers this morning's roll and the next, which is so many turns on.
local DAY = 3

--- What enhanced reinforcements add to the roll.
special_events.enhancement = 3

state.declare({
  enhanced = { default = {} }, -- by side, whether its reinforcements are
  delayed = { default = {} }, -- by side, the last turn in which it does not roll for them
})

---@param side string
---@return boolean
local function is_delayed(side)
  return (state.now.delayed[side] or 0) >= state.now.turn
end

reinforcements.modifiers:add({
  id = "enhanced",
  name = "Reinforcements enhanced",
  rule = RULE,
  value = function(side)
    return state.now.enhanced[side] and special_events.enhancement
  end,
})

reinforcements.restrictions:add({
  id = "delayed",
  rule = RULE,
  refuses = function(side)
    return is_delayed(side) and "Its reinforcements are delayed."
  end,
})

--- Reinforcements Enhanced, which each side can have once.
---@param side string
function special_events.enhance(side)
  if state.now.enhanced[side] then
    return incidents.report(RULE, "{side} reinforcements are enhanced already.", side)
  end
  state.update("enhanced", { [side] = true })
  incidents.report(RULE, ("Every {side} reinforcement roll is now %d more."):format(special_events.enhancement), side)
end

--- Reinforcements Delayed.
---@param side string
function special_events.delay(side)
  state.update("delayed", { [side] = state.now.turn + DAY })
  incidents.report(RULE, "The {side} side makes no reinforcement roll today or tomorrow.", side)
end

--- Carries out a result of the Special Events Table. Any other does nothing.
---@param result string
function special_events.carry_out(result)
  local befalls = ({
    Accident = accidents.ship,
    ["Submarine Accident"] = accidents.submarine,
    ["Reinforcements Enhanced"] = special_events.enhance,
    ["Reinforcements Delayed"] = special_events.delay,
  })[result]
  if befalls then
    befalls(incidents.victim(RULE))
  elseif result == "Break-up" then
    withdrawal.break_up()
  elseif result == "Automatic Escalation" and not strategy.escalate(RULE) then
    incidents.report(RULE, "The war can escalate no further.")
  end
end

--- Rolls on the table, and carries out the result.
function special_events.roll()
  special_events.carry_out(incidents.consult("special-events", RULE))
end

--- The events that still have an effect, for the window.
---@return { title: string, text: string }[]
function special_events.in_force()
  local boxes = {}
  local function box(applies, title, text)
    boxes[#boxes + 1] = applies and { title = title, text = text } or nil
  end
  for _, side in ipairs(sides.all) do
    local bonus, last = special_events.enhancement, state.now.delayed[side.id] or 0
    box(state.now.enhanced[side.id], side.name .. " reinforcements enhanced", ("%+d to each roll."):format(bonus))
    box(is_delayed(side.id), side.name .. " reinforcements delayed", ("No roll before turn %d."):format(last + DAY))
  end
  for _, nation in ipairs(state.now.withdrawn) do
    box(true, colours.of(nation).name .. " forces have left the war", "Their ports and airfields are shut.")
  end
  return boxes
end

return special_events
