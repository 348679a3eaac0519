--- How the time of year shows: darkness and frozen seas on the chart, and a display of the day's conditions.
local board = require("lib.board")
local calendar = require("fleet.options.season.calendar")
local collections = require("lib.collections")
local conditions = require("fleet.advanced.conditions")
local counter = require("fleet.display.counter")
local overlays = require("fleet.display.overlays")
local panels = require("fleet.display.panels")
local rules = require("lib.rules")
local turn = require("fleet.turn")
local zones = require("fleet.strategic.zones")

local display = {}

local NIGHT, FROST = "#27335c", "#8fb8d0"

local ICE = {
  sea = "It has melted, and counts as open sea.",
  drift = "Ships pay 2 movement points to enter it. Submarines cannot use full speed in it.",
  pack = "It has frozen, and counts as pack ice.",
}

local HAS_ICE = #board.places("drift-ice") > 0

--- Where it is dark at a time of day, as in "dark everywhere".
---@param time string
---@return string
local function light(time)
  local dark, day = {}, {}
  for _, zone in ipairs(zones.all) do
    table.insert(calendar.is_dark_at(zone.id, time) and dark or day, zone.name)
  end
  if #dark == 0 or #day == 0 then
    return calendar.is_dark_at(zones.all[1] and zones.all[1].id or "", time) and "dark" or "daylight"
  end
  return #dark <= #day and "dark only in " .. table.concat(dark, ", ") or "dark except in " .. table.concat(day, ", ")
end

--- The display of the period and its conditions.
---@return Panel
function display.panel()
  local periods, hours = {}, {}
  for index, period in ipairs(calendar.periods) do
    periods[index] = { label = tostring(index), note = period }
  end
  for number = 1, 3 do
    hours[number] = ("%s: %s."):format(turn.time_of_day(number), light(turn.time_of_day(number)))
  end
  return {
    title = "Season and weather",
    tracks = { { title = "Time of year", boxes = periods, current = table.find(calendar.periods, calendar.period) } },
    boxes = {
      { title = "Darkness", text = table.concat(hours, " ") },
      HAS_ICE and { title = "Drift ice", text = ICE[calendar.ice()] } or nil,
    },
  }
end

rules.wrap(panels, "all", function(all)
  local shown = all()
  table.insert(shown, math.max(1, #shown), display.panel())
  return shown
end)

rules.wrap(overlays, "all", function(all)
  local shown, dark = all(), {}
  for _, zone in ipairs(zones.all) do
    dark[#dark + 1] = calendar.is_zone_dark(zone.id) and zone.id or nil
  end
  if #dark > 0 then
    table.insert(shown, { title = "Darkness", colour = NIGHT, places = board.places({ regions = dark }), shade = true })
  end
  if calendar.ice() == "pack" then
    table.insert(
      shown,
      { title = "Frozen to pack ice", colour = FROST, places = board.places("drift-ice"), shade = true }
    )
  end
  return shown
end)

-- Bad weather bars CAP and missions too, and has its own badge.
rules.wrap(counter, "badges", function(badges, piece)
  local is_held = piece.carrier
    and piece.at
    and not (piece.unit.all_weather or piece.cap or piece.mission or piece.role)
    and conditions.weather(piece.at) == "clear"
  local badge = { text = "DK", colour = NIGHT, title = "In the dark it can fly only CAP and missions (16.1)." }
  return is_held and conditions.is_dark(piece.at) and collections.with(badges(piece), badge) or badges(piece)
end)

rules.wrap(counter, "notes", function(notes, piece)
  local text = "All-weather: it flies from a carrier in darkness and squalls, and bombs in full in the dark (16.1)."
  return piece.unit.all_weather and collections.with(notes(piece), text) or notes(piece)
end)

return display
