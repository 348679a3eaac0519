--- 16.0: the period being played, and what the Time of Year Chart says of it.
local board = require("lib.board")
local conditions = require("fleet.advanced.conditions")
local rules = require("lib.rules")
local scenario = require("lib.scenario")
local tables = require("lib.tables")
local theatre = require("fleet.advanced.theatre")
local turn = require("fleet.turn")
local zones = require("fleet.strategic.zones")

local calendar = {}

--- The four periods, as the tables head them.
calendar.periods = { "January-February", "March-April", "May-June", "July-August" }

--- The one being played.
calendar.period = scenario.options.season:gsub("%f[%a]%l", string.upper)

local NORTH, SOUTH, ICE = "Dark in the north", "Dark in the south", "Drift ice"

-- stylua: ignore
local CELLS = {
  "none", "AM", "PM", "Night", "AM PM", "AM Night", "PM Night", "AM PM Night",
  "sea", "drift", "pack",
}

tables.define({
  id = "time-of-year",
  title = "Time of Year Chart",
  rule = "16.0",
  note = ("The dark turns of each day, and what drift ice counts as. The southern zones are: %s."):format(
    table.concat(theatre.southern_zones, ", ")
  ),
  row_title = "Period",
  columns = { NORTH, SOUTH, ICE },
  rows = theatre.seasons.rows,
  printed = theatre.seasons.printed,
  check = function(value)
    if not table.find(CELLS, value) then
      return 'write the dark turns in order, as in "PM Night", or "none"; for ice, "sea", "drift" or "pack"'
    elseif value == "pack" and not theatre.pack_ice() then
      return "this game has no pack ice"
    end
  end,
})

---@type table<string, boolean>, table<string, Place>
local is_southern, hex_in = {}, {}
for _, zone in ipairs(zones.all) do
  is_southern[zone.id] = table.find(theatre.southern_zones, zone.name) ~= nil
  hex_in[zone.id] = board.places(zone.id)[1]
end

--- 16.1: whether a zone is dark at a time of day: "AM", "PM" or "Night".
---@param zone string
---@param time string
---@return boolean
function calendar.is_dark_at(zone, time)
  local cell = tables.cell("time-of-year", calendar.period, is_southern[zone] and SOUTH or NORTH)
  return tostring(cell.value):find(time, 1, true) ~= nil
end

--- 16.1: whether a zone in play is dark now.
---@param zone string
---@return boolean
function calendar.is_zone_dark(zone)
  return conditions.is_dark(hex_in[zone])
end

--- 16.2: what drift ice hexes count as.
---@return "sea"|"drift"|"pack"
function calendar.ice()
  return tables.cell("time-of-year", calendar.period, ICE).value --[[@as "sea"|"drift"|"pack"]]
end

rules.wrap(conditions, "is_dark", function(is_dark, place)
  return calendar.is_dark_at(zones.of(place), turn.time_of_day()) or is_dark(place)
end)

return calendar
