--- The captain's orders to the active force: when to attack, and where to go.
local aims = require("fleet.captain.aims")
local bases = require("fleet.bases")
local board = require("lib.board")
local combat = require("fleet.combat")
local counters = require("fleet.counters")
local detection = require("fleet.detection")
local exchange = require("fleet.captain.exchange")
local gunnery = require("fleet.captain.gunnery")
local land_attack = require("fleet.captain.land_attack")
local movement = require("fleet.action.movement")
local pieces = require("lib.pieces")
local pilot = require("fleet.captain.pilot")
local sides = require("lib.sides")
local stacks = require("fleet.stacks")

local helm = {}

--- A shot that would otherwise go unused is taken even if it promises nothing.
local HOPELESS = -0.5

--- How many times their own firepower ships will face when they have nothing to protect.
local ODDS = 2

--- How many enemy forces a hunter considers.
local CANDIDATES = 4

--- How much of the harm that the enemy could do in reply is set against an attack. He may have other targets.
local REPLY = 0.5

--- The berth from which the force could make its best attack, less the added peril of being there.
--- Ships close in, so as to spot for their own missiles.
---@param activation Activation
---@param places Place[]
---@param least number what the attack must promise
---@return Place?
function helm.firing_position(activation, places, least)
  local best, most, gains, peril, usual = nil, least, {}, nil, 0
  for _, kind in ipairs(combat.kinds(activation.kind)) do
    local reach = combat.reach(kind, activation.force)
    for _, aim in
      ipairs(reach and kind.aims(activation.side, activation.at, reach + movement.allowance(activation)) or {})
    do
      for _, place in ipairs(places) do
        local range = board.distance(place, aim.at)
        local attack = range <= reach and combat.plan(activation, kind.id, aim, place)
        if attack and not combat.refusal(attack) then
          local key = combat.key(attack) .. " " .. range
          gains[key] = gains[key] or gunnery.gain(attack) + (activation.kind == "surface" and 1 or 0)
          local gain = gains[key] * (activation.kind == "surface" and range == 1 and 1.5 or 1)
          gain = place ~= activation.at and movement.interruption(activation.force, place) and gain / 2 or gain
          if gain > most and not peril then
            peril = exchange.peril(activation.force)
            usual = peril(activation.at)
          end
          gain = gain > most and gain - REPLY * math.max(0, peril(place, range == 1) - usual) or gain
          if gain > most then
            best, most = place, gain
          end
        end
      end
    end
  end
  return best
end

--- The enemy worth chasing: one that the force could harm enough, and by more than it would fear in reply.
---@param force Piece[]
---@param least number
---@return Piece[]?
local function prey(force, least)
  local quarries = aims.quarries(force)
  for index = 1, math.min(#quarries, CANDIDATES) do
    local harm = exchange.harm(force, quarries[index])
    if harm > least and harm - REPLY * exchange.harm(quarries[index], force) > least then
      return quarries[index]
    end
  end
end

--- The berths from which a force could still reach its objective with a turn in hand.
---@param places Place[]
---@param destination Destination
---@return Place[]
local function within_leash(places, destination)
  local route, safe = destination.route, {}
  local slack = math.max(0, destination.cost + destination.spare - 2 * route.allowance)
  for index, cost in ipairs(board.travel(route, destination.area, places)) do
    safe[#safe + 1] = cost and cost <= slack and places[index] or nil
  end
  return safe
end

--- A force that need be at its objective only at the end hunts meanwhile.
---@param activation Activation
---@param places Place[]
---@param destination Destination
---@return Place?
local function prowl(activation, places, destination)
  local least, route, force = destination.temptation, destination.route, activation.force
  if not least then
    return nil
  end
  local safe = within_leash(places, destination)
  local position = helm.firing_position(activation, safe, least)
  local quarry = not position and #safe > 0 and prey(force, least)
  if quarry then
    return pilot.toward(
      force,
      safe,
      { route = route, area = { places = { aims.interception(force, quarry) }, range = 1 } }
    )
  end
  return position
end

--- Whether ships in a hex would face far more firepower than they have.
---@param force Piece[]
---@param place Place
---@return boolean
local function is_outgunned(force, place)
  local arms = 0
  for _, rating in ipairs({ "ssm", "asw", "area_aa", "close_aa" }) do
    arms = arms + counters.total(force, rating)
  end
  return gunnery.danger(force)(place) > ODDS * arms
end

--- A force with no objective: warships escort or hunt, and carriers keep their distance. Ships that are unarmed or
--- outgunned make for port.
---@param activation Activation
---@param places Place[]
---@return Place?
local function station(activation, places)
  local force = activation.force
  local passage = aims.passage(force)
  local shelter = { route = passage, area = { places = bases.places(activation.side, "port") }, caution = 1 }
  if activation.kind == "surface" then
    local charge = aims.charge(force)
    if 2 * counters.count(force, "combat") < #force then
      return pilot.toward(force, places, shelter)
    elseif charge and #aims.runners(force) == 0 then
      return pilot.toward(force, places, { route = passage, area = { places = { charge } }, caution = 0, spare = 0 })
    end
  end
  local stands_off = counters.count(force, "carrier") > 0
  local position = not stands_off and helm.firing_position(activation, places, 0)
  local launch = not position and land_attack.launch_area(force)
  local hunts = not position and not launch
  local quarry = hunts and (stands_off and aims.quarries(force)[1] or not stands_off and prey(force, 0))
  if hunts and not quarry then
    position = pilot.refuge(force, places)
  end
  local goal = launch or quarry and { places = { aims.interception(force, quarry) }, range = 1 }
  position = position
    or goal and pilot.toward(force, places, { route = passage, area = goal, caution = stands_off and 0.1 or nil })
    or nil
  local retires = activation.kind == "surface" and is_outgunned(force, position or activation.at)
  return retires and pilot.toward(force, places, shelter) or position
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

--- What an attack from where it is must promise. An undetected submarine gives itself away only for a prize that
--- outweighs the reply, and one that is running for its objective hardly at all.
---@param activation Activation
---@param destination? Destination
---@return number
local function threshold(activation, destination)
  local force, at = activation.force, activation.at
  if activation.kind ~= "submarine" or force[1].detected then
    return HOPELESS
  elseif destination then
    return destination.temptation or math.huge
  elseif #stacks.vessels(pieces.near(at, detection.limited_range, sides.enemy(activation.side))) == 0 then
    return HOPELESS
  end
  local peril = exchange.peril(force)
  return REPLY * (peril(at, true) - peril(at))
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
  local place = helm.firing_position(activation, destination and within_leash(places, destination) or places, 1.5 * gain)
  return place ~= route.from and place or nil
end

--- Attacks if it can, then moves.
---@param request PathRequest
---@return Answer
function helm.order(request)
  local activation, route = request.about.activation, request.route
  local force = activation.force
  if not route and #request.about.attacks == 0 then
    return "done"
  end
  local sails = activation.kind == "submarine" or activation.kind == "surface" and route
  local destination = sails and aims.destination(force) or nil
  local last_chance = #request.about.attacks > 0 and threshold(activation, destination) or 0
  local least = (route or activation.kind == "air") and math.max(0, last_chance) or last_chance
  local attack, surplus = gunnery.best(activation, request.about.attacks, least)
  local stands_off = attack and route and activation.kind == "submarine" and attack.attack.kind == "ssm"
  local closer = stands_off and better_shot(activation, route --[[@as Route]], destination, least + surplus)
  if closer then
    return { closer }
  end
  if attack then
    return attack.key
  elseif not route or activation.kind == "air" then
    return "done"
  end
  local places = pilot.berths(route)
  local place = destination and (prowl(activation, places, destination) or pilot.toward(force, places, destination))
    or station(activation, places)
  if
    place
    and board.distance(route.from, place) == route.allowance
    and wants_full_speed(activation, route, destination)
  then
    return "full-speed"
  elseif place and place ~= route.from then
    return { place }
  end
  attack = gunnery.best(activation, request.about.attacks, last_chance)
  return attack and attack.key or "done"
end

return helm
