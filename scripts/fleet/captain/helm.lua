--- The captain's orders to the active force: when to attack, and where to go.
local aims = require("fleet.captain.aims")
local board = require("lib.board")
local collections = require("lib.collections")
local counters = require("fleet.counters")
local detection = require("fleet.detection")
local gunnery = require("fleet.captain.gunnery")
local hunt = require("fleet.captain.hunt")
local movement = require("fleet.action.movement")
local pilot = require("fleet.captain.pilot")
local stations = require("fleet.captain.stations")

local helm = {}

--- A shot that would otherwise go unused is taken even if it promises nothing.
local HOPELESS = -0.5

--- How many times better a submarine's attack must be for it to move first, and give up its getaway.
local CLOSING = 1.5

--- The berths from which a force could still reach its objective with a turn in hand.
---@param places Place[]
---@param destination Destination
---@return Place[]
local function within_leash(places, destination)
  local route, safe = destination.route, {}
  local slack = math.max(0, destination.cost + destination.spare - 2 * route.allowance)
  if destination.cost + route.allowance < slack then
    return places
  end
  for index, cost in ipairs(board.travel(route, destination.area, places)) do
    safe[#safe + 1] = cost and cost <= slack and places[index] or nil
  end
  return safe
end

--- A force that need be at its objective only at the end hunts meanwhile. Warships that are holding an area hunt
--- within it.
---@param activation Activation
---@param places Place[]
---@param destination Destination
---@return Place?
local function prowl(activation, places, destination)
  local least, force = destination.temptation, activation.force
  local is_holding = destination.cost == 0 and counters.count(force, "combat") == #force
  local safe = least and within_leash(places, destination)
    or is_holding and collections.filter(places, board.tester(destination.area))
    or {}
  if #safe == 0 then
    return nil
  end
  least = least or 0
  local position = hunt.firing_position(activation, safe, least)
  local quarry = not position and hunt.prey(force, least)
  local goal = quarry and { places = { aims.interception(force, quarry) }, range = 1 }
  return goal and pilot.toward(force, safe, { route = destination.route, area = goal }) or position
end

--- Full speed costs a submarine nothing once it has a Strategic marker, or where nobody would hear it.
--- One that would otherwise be late pays the price.
---@param activation Activation
---@param route Route
---@param destination? Destination
---@return boolean
local function wants_full_speed(activation, route, destination)
  if activation.kind ~= "submarine" or activation.full_speed or movement.full_speed:refusal(activation) then
    return false
  end
  local submarine = activation.force[1]
  if submarine.detected == "strategic" or destination and destination.spare < 0 then
    return true
  end
  for _, place in ipairs(board.places({ places = { route.from }, range = route.allowance + 1 })) do
    if detection.is_heard(submarine, place) then
      return false
    end
  end
  return true
end

--- What an attack from where it is must promise. An undetected submarine with somewhere to get to gives itself away
--- only for a prize that is worth the risk.
---@param activation Activation
---@param destination? Destination
---@return number
local function threshold(activation, destination)
  local is_hiding = destination and activation.kind == "submarine" and not activation.force[1].detected
  if not destination or not is_hiding then
    return HOPELESS
  end
  return destination.temptation or destination.cost == 0 and 0 or math.huge
end

--- Where a submarine, which has one attack, could make a much better one than the missiles that it could fire now.
---@param activation Activation
---@param route Route
---@param destination? Destination
---@param gain number
---@return Place?
local function better_shot(activation, route, destination, gain)
  if destination and not destination.temptation then
    return nil
  end
  local places = pilot.berths(route)
  places = destination and within_leash(places, destination) or places
  local place = hunt.firing_position(activation, places, CLOSING * gain)
  return place ~= route.from and place or nil
end

--- Attacks if it can, then moves.
---@param request PathRequest
---@return Answer
function helm.order(request)
  local activation, route, attacks = request.about.activation, request.route, request.about.attacks
  local force, is_submarine = activation.force, activation.kind == "submarine"
  if #attacks == 0 and (not route or activation.kind == "air") then
    return "done"
  elseif activation.kind == "air" then
    local strike = gunnery.best(activation, attacks, 0)
    return strike and strike.key or "done"
  end
  local destination = (route or is_submarine and not force[1].detected) and aims.destination(force) or nil
  local last_chance = threshold(activation, destination)
  local least = route and math.max(0, last_chance) or last_chance
  local attack, surplus = gunnery.best(activation, attacks, least)
  if not route then
    return attack and attack.key or "done"
  elseif attack then
    local is_long_shot = is_submarine and attack.attack.kind == "ssm"
    local closer = is_long_shot and better_shot(activation, route, destination, least + surplus)
    return closer and { closer } or attack.key
  end
  local places = pilot.berths(route)
  local place = destination and (prowl(activation, places, destination) or pilot.toward(force, places, destination))
    or stations.berth(activation, places)
  local is_flat_out = place and board.distance(route.from, place) == route.allowance
  if is_flat_out and wants_full_speed(activation, route, destination) then
    return "full-speed"
  elseif place and place ~= route.from then
    return { place }
  end
  attack = gunnery.best(activation, attacks, last_chance)
  return attack and attack.key or "done"
end

return helm
