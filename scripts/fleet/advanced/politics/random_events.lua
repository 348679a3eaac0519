--- 25.2: the Random Events.
local bases = require("fleet.bases")
local board = require("lib.board")
local conditions = require("fleet.advanced.conditions")
local control = require("fleet.advanced.control")
local events = require("lib.events")
local incidents = require("fleet.advanced.politics.incidents")
local missions = require("fleet.strategic.missions")
local rules = require("lib.rules")
local sides = require("lib.sides")
local state = require("lib.state")
local zone_table = require("fleet.advanced.zone_table")
local zones = require("fleet.strategic.zones")

local random_events = {}

local RULE = "25.2"

state.declare({
  talks = { default = { collapse = false, breakthrough = false } }, -- whether each has happened
  command_failure = { default = false }, -- `{ side, zones, turn }`
})

--- The bases that can fall overland, in order.
---@type Place[]
local front = {}

--- Adds a base to those that fall to "Base Falls", after any that were added before.
---@param place Place
function random_events.expose(place)
  rules.loading("random_events.expose")
  if not bases.owner(place) then
    error(("%s is nobody's base, so it cannot fall"):format(board.name(place)))
  end
  table.insert(front, place)
end

--- UN Talks Collapse and UN Breakthrough, which each count once.
---@param outcome "collapse"|"breakthrough"
function random_events.talks(outcome)
  if state.now.talks[outcome] then
    return incidents.report(RULE, "That has happened before, and has no more effect.")
  end
  state.update("talks", { [outcome] = true })
  incidents.report(
    RULE,
    ("Every armistice roll from now on is 1 %s."):format(outcome == "collapse" and "less" or "more")
  )
end

---@param ids string[]
---@return string
local function zone_names(ids)
  local names = {}
  for index, id in ipairs(ids) do
    names[index] = zones.name(id)
  end
  return table.concat(names, ", ")
end

--- Command Failure: some zones are closed to one side's strategic missions today.
function random_events.command_failure()
  local side = incidents.victim(RULE)
  local ids, roll, cell = zone_table.roll()
  state.set("command_failure", #ids > 0 and { side = side, zones = ids, turn = state.now.turn })
  local text = #ids > 0 and ("No {side} strategic mission flies today in: %s."):format(zone_names(ids))
    or "No zone in play is affected."
  events.emit("note", { text = text, rule = RULE, side = side, roll = roll, cell = cell })
end

---@return { side: string, zones: string[] }|false
local function failure_today()
  local failure = state.now.command_failure
  return failure and failure.turn == state.now.turn and failure
end

missions.destinations:add({
  id = "command-failure",
  rule = RULE,
  refuses = function(aircraft, zone)
    local failure = failure_today()
    return failure
      and failure.side == aircraft.side
      and table.find(failure.zones, zone) ~= nil
      and "A command failure closes that zone to your missions today."
  end,
})

--- Base Falls: the first exposed base that its owner still controls is lost for good.
function random_events.base_falls()
  for _, place in ipairs(front) do
    if conditions.controller(place) == bases.owner(place) then
      return control.capture(place, "overland")
    end
  end
  incidents.report(RULE, "No base is left in the path of an overland advance.")
end

--- Rolls on the table, and carries out the result, unless it is a special event or calls for one.
---@return string result
function random_events.roll()
  local result = incidents.consult("random-events", RULE)
  if result == "UN Talks Collapse" then
    random_events.talks("collapse")
  elseif result == "UN Breakthrough" then
    random_events.talks("breakthrough")
  elseif result == "Command Failure" then
    random_events.command_failure()
  elseif result == "Base Falls" then
    random_events.base_falls()
  end
  return result
end

--- The events that still have an effect, for the window.
---@return { title: string, text: string }[]
function random_events.in_force()
  local failure = failure_today()
  return {
    failure and {
      title = sides.get(failure.side).name .. " command failure",
      text = ("No strategic missions today in: %s."):format(zone_names(failure.zones)),
    } or nil,
  }
end

return random_events
