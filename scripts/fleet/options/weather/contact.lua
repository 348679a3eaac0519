--- 17.0: a squall shortens ships' detection zones. In a storm nothing is detected, and nothing attacks.
local collections = require("lib.collections")
local combat = require("fleet.combat")
local conditions = require("fleet.advanced.conditions")
local detection = require("fleet.detection")
local events = require("lib.events")
local pieces = require("lib.pieces")
local rules = require("lib.rules")
local stacks = require("fleet.stacks")
local words = require("fleet.words")

---@param place? Place
---@return boolean
local function is_stormy(place)
  return place ~= nil and conditions.weather(place) == "storm"
end

---@param vessels Piece[]
local function lose_contact(vessels)
  local lost = collections.filter(vessels, function(piece)
    return piece.detected
  end)
  for _, piece in ipairs(lost) do
    pieces.set(piece, "detected", false)
  end
  if #lost > 0 then
    local text = ("{pieces} %s lost to sight in the storm."):format(words.agree(lost, "is", "are"))
    events.emit("contact-lost", { text = text, rule = "17.0", pieces = lost })
  end
end

events.on("weather", function()
  lose_contact(collections.filter(stacks.vessels(pieces.all()), function(piece)
    return is_stormy(piece.at)
  end))
end)

-- A range of 0 covers only the watcher's own hex, which the storm hides.
rules.wrap(detection, "range", function(range, watcher, kind)
  local weather, usual = conditions.weather(watcher.at), range(watcher, kind)
  return weather == "storm" and 0 or weather == "squall" and math.min(usual, detection.limited_range) or usual
end)

rules.wrap(detection, "is_watched", function(is_watched, piece, place, from)
  return not is_stormy(place) and not is_stormy(from) and is_watched(piece, place, from)
end)

rules.wrap(detection, "mark", function(mark, force, marker, reason, place)
  if not is_stormy(place or force[1].at) then
    mark(force, marker, reason, place)
  end
end)

rules.wrap(detection, "after_step", function(after_step, force, from, to)
  if is_stormy(to) then
    lose_contact(force)
  else
    after_step(force, from, to)
  end
end)

combat.restrictions:add({
  id = "storm",
  rule = "17.0",
  refuses = function(attack)
    return is_stormy(attack.from) and "No attack can be made from a storm."
      or not attack.base and is_stormy(attack.at) and "Ships and submarines in a storm cannot be attacked."
  end,
})
