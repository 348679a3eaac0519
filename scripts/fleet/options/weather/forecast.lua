--- 17.0: the Weather Phase, which settles the weather for a day.
local calendar = require("fleet.options.season.calendar")
local conditions = require("fleet.advanced.conditions")
local dice = require("lib.dice")
local events = require("lib.events")
local phases = require("fleet.advanced.phases")
local rules = require("lib.rules")
local state = require("lib.state")
local tables = require("lib.tables")
local theatre = require("fleet.advanced.theatre")
local zone_table = require("fleet.advanced.zone_table")
local zones = require("fleet.strategic.zones")

local forecast = {}

local CLEAR = { kind = "clear", zones = {} }

state.declare({
  weather = { default = CLEAR }, -- "clear", "squall" or "storm", and the ids of the zones that have it
})

events.declare({
  "weather", -- `state.now.weather` has the new day's
})

tables.define({
  id = "weather",
  title = "Weather Table",
  rule = "17.0",
  note = "A squall or a storm lasts for the day, in the zones that the Zone Table gives.",
  die = dice.d10,
  row_title = "Roll",
  column_title = "Period",
  columns = calendar.periods,
  rows = theatre.weather.rows,
  printed = theatre.weather.printed,
  check = function(value)
    if value ~= "clear" and value ~= "squall" and value ~= "storm" then
      return 'write "clear", "squall" or "storm"'
    end
  end,
})

--- The ids of the zones that have one kind of bad weather today.
---@param kind "squall"|"storm"
---@return string[]
function forecast.zones(kind)
  local today = state.now.weather
  return today.kind == kind and today.zones or CLEAR.zones
end

--- Today's weather, as in "Storm: Iceland, Svalbard" or "Clear".
---@return string
function forecast.summary()
  local today, names = state.now.weather, {}
  for index, zone in ipairs(today.zones) do
    names[index] = zones.name(zone)
  end
  return today.kind:gsub("^%l", string.upper) .. (#names > 0 and ": " .. table.concat(names, ", ") or "")
end

--- The Weather Phase.
function forecast.phase()
  local roll = dice.roll(dice.d10)
  local cell = tables.lookup("weather", roll.total, calendar.period)
  events.emit("note", { text = ("Weather roll: %s."):format(cell.value), rule = "17.0", roll = roll, cell = cell })
  if cell.value == "clear" then
    state.set("weather", CLEAR)
    return events.emit("weather", {})
  end
  local struck, zone_roll, zone_cell = zone_table.roll()
  state.set("weather", #struck > 0 and { kind = cell.value, zones = struck } or CLEAR)
  local text = #struck > 0 and forecast.summary() .. "." or ("The %s misses the zones in play."):format(cell.value)
  events.emit("weather", { text = text, rule = "17.0", roll = zone_roll, cell = zone_cell })
end

phases.add({ id = "weather", title = "Weather Phase", rule = "17.0", run = forecast.phase })

rules.wrap(conditions, "weather", function(weather, place)
  local today = state.now.weather
  return today.zones[1] and table.find(today.zones, zones.of(place)) and today.kind or weather(place)
end)

return forecast
