--- Strikes: attacks that the active aircraft can fly to, with enough left to land afterwards (10.5).
--- They are a convenience; the same flight can be made by hand.
local board = require("lib.board")
local collections = require("lib.collections")
local combat = require("fleet.combat")
local engagement = require("fleet.cap.engagement")
local flight = require("fleet.action.flight")
local movement = require("fleet.action.movement")
local patrols = require("fleet.cap.patrols")

local strikes = {}

---@class Strike
---@field attack Attack as if made from the target's own hex
---@field range integer the range to launch from: the longest at which as many as possible can fire

---@param activation Activation
---@param place Place
---@param landings Place[]
---@return integer
local function round_trip(activation, place, landings)
  return board.distance(activation.at, place) + flight.way_home(place, landings)
end

--- The other hexes within a range of the target from which the aircraft could still land.
---@param activation Activation
---@param target Place
---@param range integer
---@param landings Place[]
---@return Place[]
local function launch_hexes(activation, target, range, landings)
  local remaining = flight.remaining(activation)
  return collections.filter(board.places({ places = { target }, range = range }), function(place)
    return place ~= activation.at and round_trip(activation, place, landings) <= remaining
  end)
end

--- The shortest of the force's ranges that it can get within, so that the most units take part.
---@param activation Activation
---@param attack Attack
---@param landings Place[]
---@return integer?
local function launch_range(activation, attack, landings)
  local kind, distance = combat.kind(attack.kind), board.distance(activation.at, attack.at)
  local excess = round_trip(activation, attack.at, landings) - flight.remaining(activation)
  local best = nil
  for _, piece in ipairs(combat.able(attack)) do
    local range = kind.range(piece)
    if range < (best or distance) and excess <= 2 * range then
      best = (excess <= 0 or #launch_hexes(activation, attack.at, range, landings) > 0) and range or best
    end
  end
  return best
end

--- Whether the aircraft could not make a strike and come back to where they took off.
---@param activation Activation
---@param strike Strike
---@return boolean
function strikes.is_one_way(activation, strike)
  local target, home = strike.attack.at, { activation.from }
  return round_trip(activation, target, home) > flight.remaining(activation)
    and #launch_hexes(activation, target, strike.range, home) == 0
end

--- The path to a launch hex: as far outside the enemy's CAP as it can be, and then the shortest round trip.
--- One from which the aircraft can return to their own base comes before either.
---@param activation Activation
---@param strike Strike
---@param landings Place[]
---@return Place[]?
function strikes.approach(activation, strike, landings)
  local attack, remaining = strike.attack, flight.remaining(activation)
  local guards, home = patrols.facing(activation.side), { activation.from }
  local hexes = collections.ranked(launch_hexes(activation, attack.at, strike.range, landings), function(place)
    local trip, danger = round_trip(activation, place, home), 0
    for _, patrol in ipairs(guards) do
      danger = danger + math.max(0, engagement.range + 1 - board.distance(patrol[1].at, place))
    end
    return (trip <= remaining and 1000000 or 0) - 1000 * danger - trip
  end)
  for _, place in ipairs(hexes) do
    local back = round_trip(activation, place, home) <= remaining and home or landings
    local path = not combat.refusal(combat.plan(activation, attack.kind, attack --[[@as Aim]], place))
      and flight.course(activation, place, remaining - flight.way_home(place, back))
    if path then
      return path
    end
  end
end

--- Whether nothing bars the way of the active aircraft, so that they have a path to any hex in range.
---@param activation Activation
---@return boolean
function strikes.is_sky_open(activation)
  return not collections.find(movement.obstacles_for(activation.force), function(obstacle)
    return not obstacle.avoid
  end)
end

--- A strike as an order offers it.
---@param strike Strike
---@return AttackChoice
function strikes.choice(strike)
  return { key = "strike " .. combat.key(strike.attack), attack = strike.attack, strike = strike }
end

--- Every strike in reach. One is left out when the whole force can make that attack from where it is.
---@param activation Activation
---@param landings Place[]
---@return Strike[]
function strikes.possible(activation, landings)
  local found, open_sky = {}, strikes.is_sky_open(activation)
  for _, kind in ipairs(combat.kinds("air")) do
    local reach = combat.reach(kind, activation.force)
    for _, aim in
      ipairs(reach and combat.aims(kind, activation.side, activation.at, flight.remaining(activation) + reach) or {})
    do
      local attack = combat.plan(activation, kind.id, aim, aim.at)
      local range = not combat.refusal(attack) and launch_range(activation, attack, landings)
      local strike = range and { attack = attack, range = range }
      if strike and (open_sky or strikes.approach(activation, strike, landings)) then
        found[#found + 1] = strike
      end
    end
  end
  return found
end

return strikes
