--- 17.0: which aircraft the weather keeps down. Those in flight pass through it freely.
local activation = require("fleet.action.activation")
local conditions = require("fleet.advanced.conditions")
local counters = require("fleet.counters")
local engagement = require("fleet.cap.engagement")
local forecast = require("fleet.options.weather.forecast")
local missions = require("fleet.strategic.missions")
local patrols = require("fleet.cap.patrols")

local flying = {}

--- Why the weather keeps a piece from taking off, if it does.
---@param piece Piece
---@return string|false
function flying.why_grounded(piece)
  local weather = piece.at and counters.kind(piece) == "air" and conditions.weather(piece.at)
  return weather == "storm" and "Nothing can take off in a storm."
    or weather == "squall"
      and piece.carrier
      and not piece.unit.all_weather
      and "In a squall, only all-weather aircraft can fly from a carrier."
end

for _, list in ipairs({ activation.restrictions, missions.restrictions, patrols.restrictions }) do
  list:add({ id = "weather", rule = "17.0", refuses = flying.why_grounded })
end

missions.destinations:add({
  id = "storm",
  rule = "17.0",
  refuses = function(_, zone)
    return table.find(forecast.zones("storm"), zone) and "No mission can be flown in a storm."
  end,
})

-- A carrier takes its CAP along.
engagement.restrictions:add({
  id = "storm",
  rule = "17.0",
  refuses = function(patrol)
    return conditions.weather(patrol[1].at) == "storm" and "No attack can be made from a storm."
  end,
})

return flying
