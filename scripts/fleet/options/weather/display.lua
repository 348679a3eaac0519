--- How the weather shows: on the chart, on grounded aircraft and in the season's display.
local board = require("lib.board")
local collections = require("lib.collections")
local conditions = require("fleet.advanced.conditions")
local counter = require("fleet.display.counter")
local flying = require("fleet.options.weather.flying")
local forecast = require("fleet.options.weather.forecast")
local overlays = require("fleet.display.overlays")
local rules = require("lib.rules")
local season = require("fleet.options.season.display")
local state = require("lib.state")

local LOOKS = {
  squall = { title = "Squall", colour = "#3d8f8a" },
  storm = { title = "Storm", colour = "#7a3f9d" },
}

local EFFECTS = {
  clear = "The weather is rolled each morning.",
  squall = "Ships pay 2 points a hex, or 4 in drift ice, and see only 1 hex. Carriers fly only all-weather aircraft. "
    .. "No invasions, and no replenishment at sea.",
  storm = "Ships pay 4 points a hex. Nothing takes off, attacks or is detected. "
    .. "No missions, invasions or replenishment.",
}

rules.wrap(season, "panel", function(panel)
  local shown = panel()
  table.insert(shown.boxes, 1, { title = forecast.summary(), text = EFFECTS[state.now.weather.kind] })
  return shown
end)

rules.wrap(overlays, "all", function(all)
  local shown, today = all(), state.now.weather
  local look = LOOKS[today.kind]
  if look then
    local places = board.places({ regions = today.zones })
    table.insert(shown, { title = look.title, colour = look.colour, places = places, shade = true })
  end
  return shown
end)

rules.wrap(overlays, "detection", function(detection, side, kind)
  local shown = detection(side, kind)
  if #forecast.zones("storm") > 0 then
    shown.places = collections.filter(shown.places, function(place)
      return conditions.weather(place) ~= "storm"
    end)
  end
  return shown
end)

rules.wrap(counter, "badges", function(badges, piece)
  local why = not (piece.cap or piece.mission or piece.role) and flying.why_grounded(piece)
  return why and collections.with(badges(piece), { text = "WX", colour = LOOKS.storm.colour, title = why })
    or badges(piece)
end)
