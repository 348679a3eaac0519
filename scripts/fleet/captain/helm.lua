--- The captain's orders to the active force: when to attack, and where to go.
local aims = require("fleet.captain.aims")
local bases = require("fleet.bases")
local board = require("lib.board")
local combat = require("fleet.combat")
local counters = require("fleet.counters")
local detection = require("fleet.detection")
local gunnery = require("fleet.captain.gunnery")
local land_attack = require("fleet.captain.land_attack")
local movement = require("fleet.action.movement")
local pilot = require("fleet.captain.pilot")
local stacks = require("fleet.stacks")

local helm = {}

--- A shot that would otherwise go unused is taken even if it promises nothing.
local HOPELESS = -0.5

--- How many times their own firepower ships will face when they have nothing to protect.
local ODDS = 2

--- The berth from which the force could make its best attack. Ships close in, so as to spot for their own missiles.
---@param activation Activation
---@param places Place[]
---@param least number what the attack must promise
---@return Place?
function helm.firing_position(activation, places, least)
  local best, most, gains = nil, least, {}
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
          gains[key] = gains[key] or gunnery.gain(attack) + 1
          local gain = gains[key] * (activation.kind == "surface" and range == 1 and 1.5 or 1)
          gain = place ~= activation.at and movement.interruption(activation.force, place) and gain / 2 or gain
          if gain > most then
            best, most = place, gain
          end
        end
      end
    end
  end
  return best
end

--- Whether a force that caught up with a stack could make an attack that promises enough.
---@param activation Activation
---@param quarry Piece[]
---@param least number
---@return boolean
local function is_worth_chasing(activation, quarry, least)
  local lead = quarry[1]
  local aim = { at = lead.at, target = counters.kind(lead) == "submarine" and lead or nil }
  for _, kind in ipairs(combat.kinds(activation.kind)) do
    local attack = combat.plan(activation, kind.id, aim, lead.at)
    attack.ships = stacks.of_kind(quarry, "surface")
    if kind.against == counters.kind(lead) and gunnery.gain(attack) > least then
      return true
    end
  end
  return false
end

--- A force that need be at its objective only at the end hunts meanwhile, but keeps a turn in hand to get there.
---@param activation Activation
---@param places Place[]
---@param destination Destination
---@return Place?
local function prowl(activation, places, destination)
  local least, route, force = destination.temptation, destination.route, activation.force
  if not least then
    return nil
  end
  local slack = math.max(0, destination.cost + destination.spare - 2 * route.allowance)
  local costs = board.travel(route, destination.area, places)
  local safe = {}
  for index, place in ipairs(places) do
    safe[#safe + 1] = costs[index] and costs[index] <= slack and place or nil
  end
  local position = helm.firing_position(activation, safe, least)
  local quarry = not position and #safe > 0 and aims.quarry(force)
  if quarry and is_worth_chasing(activation, quarry, least) then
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
  local quarry = not position and not launch and aims.quarry(force)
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

--- Attacks if it can, then moves. A submarine that is running for its objective gives itself away only
--- for a prize that outweighs the risk.
---@param request PathRequest
---@return Answer
function helm.order(request)
  local activation, route = request.about.activation, request.route
  local force = activation.force
  local destination = activation.kind ~= "air" and aims.destination(force) or nil
  local hiding = destination and activation.kind == "submarine" and not force[1].detected
  local last_chance = destination and hiding and (destination.temptation or math.huge) or HOPELESS
  local least = (route or activation.kind == "air") and math.max(0, last_chance) or last_chance
  local attack = gunnery.best(activation, request.about.attacks, least)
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
