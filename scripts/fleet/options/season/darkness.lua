--- 16.1: what darkness does to aircraft. A launch goes by the carrier's zone, and a fight by the zone that it is in.
local activation = require("fleet.action.activation")
local board = require("lib.board")
local bombing = require("fleet.combat.bombing")
local calendar = require("fleet.options.season.calendar")
local collections = require("lib.collections")
local combat = require("fleet.combat")
local conditions = require("fleet.advanced.conditions")
local counters = require("fleet.counters")
local engagement = require("fleet.cap.engagement")
local events = require("lib.events")
local rules = require("lib.rules")
local state = require("lib.state")
local theatre = require("fleet.advanced.theatre")
local who = require("fleet.special.who")
local words = require("fleet.words")

activation.restrictions:add({
  id = "darkness",
  rule = "16.1",
  refuses = function(piece)
    return piece.carrier
      and not piece.unit.all_weather
      and conditions.is_dark(piece.at)
      and "In the dark, only all-weather aircraft can strike from a carrier."
  end,
})

---@param aircraft Piece
---@param place Place|false
---@return boolean
local function bombs_blind(aircraft, place)
  return not aircraft.unit.all_weather and place and conditions.is_dark(place)
end

-- Bombers are over their target when they attack. `over` is for one that they have yet to reach.
rules.wrap(bombing, "strength", function(strength, piece, over)
  local full = strength(piece)
  return full > 0 and bombs_blind(piece, over or piece.at) and math.ceil(full / 2) or full
end)

rules.wrap(combat, "strongest", function(strongest, attack)
  local attackers, strength = strongest(attack)
  for _, piece in ipairs(attack.kind == "bombing" and attackers or {}) do
    if bombs_blind(piece, piece.at) ~= bombs_blind(piece, attack.at) then
      ---@diagnostic disable-next-line: redundant-parameter
      strength = strength - bombing.strength(piece) + bombing.strength(piece, attack.at)
    end
  end
  return attackers, strength
end)

events.on("attack", function(event)
  local attack = event.attack --[[@as Attack]]
  local halved = collections.filter(attack.kind == "bombing" and attack.attackers or {}, function(piece)
    return bombs_blind(piece, attack.at)
  end)
  if #halved > 0 then
    events.emit("note", { text = "Darkness has halved {pieces}.", rule = "16.1", detail = true, pieces = halved })
  end
end)

--- Whether an air unit loses a point of Anti-Air where it is fighting, or would fight. One on the ground does not:
--- the escort of a parachute assault (18.3) is no combat.
---@param aircraft Piece
---@return boolean
local function fights_blind(aircraft)
  local is_aloft = aircraft.at and (aircraft.mission or aircraft.cap or aircraft.role)
  if not is_aloft or not who.is(theatre.day_fighters, aircraft) or counters.value(aircraft, "anti_air") <= 1 then
    return false
  elseif aircraft.zone then
    return calendar.is_zone_dark(aircraft.zone)
  end
  local raid = aircraft.cap and state.now.activation
  local is_engaged = raid and raid.kind == "air" and board.distance(raid.at, aircraft.at) <= engagement.range
  return conditions.is_dark(is_engaged and raid.at or aircraft.at)
end

rules.wrap(counters, "total", function(total, list, rating)
  return total(list, rating) - (rating == "anti_air" and collections.count(list, fights_blind) or 0)
end)

events.on("air-roll", function(event)
  local is_bounce = event.cell.column == "bounce"
  local blind = collections.filter(collections.joined({ event.attackers, event.defenders }), fights_blind)
  if #blind > 0 and not is_bounce then
    local text = ("In the dark, {pieces} %s 1 less anti-air."):format(words.agree(blind, "has", "each have"))
    events.emit("note", { text = text, rule = "16.1", detail = true, pieces = blind })
  end
end)
