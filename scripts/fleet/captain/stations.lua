--- Where the captain sends a force that has no objective of its own.
local aims = require("fleet.captain.aims")
local air_defense = require("fleet.captain.air_defense")
local bases = require("fleet.bases")
local board = require("lib.board")
local collections = require("lib.collections")
local counters = require("fleet.counters")
local gunnery = require("fleet.captain.gunnery")
local hunt = require("fleet.captain.hunt")
local intelligence = require("fleet.intelligence")
local land_attack = require("fleet.captain.land_attack")
local pieces = require("lib.pieces")
local pilot = require("fleet.captain.pilot")
local stacks = require("fleet.stacks")
local stakes = require("fleet.advice.stakes")

local stations = {}

--- How many times their own firepower ships will face when they have nothing to protect.
local ODDS = 2

--- How many hexes a carrier keeps away for each point of danger.
local STAND_OFF = 0.1

--- Whether ships in a hex would face far more firepower than they have.
---@param force Piece[]
---@param place Place
---@return boolean
local function is_outgunned(force, place)
  local arms = 0
  for _, rating in ipairs({ "ssm", "asw", "area_aa", "close_aa" }) do
    arms = arms + counters.total(force, rating)
  end
  return counters.kind(force[1]) == "surface" and gunnery.danger(force)(place) > ODDS * arms
end

--- The safest base in reach, where no torpedo can find the ships (10.3); or else a safe hex on the way to a port.
---@param force Piece[]
---@param places Place[]
---@return Place
function stations.shelter(force, places)
  local side = force[1].side
  local havens = collections.filter(places, function(place)
    return bases.owner(place) == side
  end)
  if #havens > 0 then
    return pilot.refuge(force, havens)
  end
  local ports = { places = bases.places(side, "port") }
  return pilot.toward(force, places, { route = aims.passage(force), area = ports, caution = 1 })
end

--- An area that the enemy is about to score for holding, and in which no other force contests it.
---@param force Piece[]
---@return Area?
local function uncontested(force)
  local side = force[1].side
  for _, condition in ipairs(stakes.goals()) do
    local area = condition.holds
    local holder = area
      and collections.find(stacks.vessels(intelligence.presumed(side)), function(enemy)
        return stakes.prospect(condition, { enemy }) > 0
          and board.is(enemy.at, { places = board.places(area), range = counters.value(enemy, "move") })
      end)
    local guard = holder
      and collections.find(stacks.vessels(pieces.all(side)), function(piece)
        return not table.find(force, piece) and board.is(piece.at, area --[[@as Area]])
      end)
    if area and holder and not guard and not is_outgunned(force, board.places(area)[1]) then
      return area
    end
  end
end

--- The airfield that a carrier with fighters but no bombers should cover.
---@param force Piece[]
---@return Area?
local function guard_post(force)
  local aircraft = stacks.of_kind(pieces.at(force[1].at, force[1].side), "air")
  local wing = collections.filter(aircraft, function(piece)
    return piece.carrier
  end)
  local base = counters.count(wing, "INT") > 0
    and counters.count(wing, "ATK") == 0
    and air_defense.unguarded(force[1].side, force[1].at)
  return base and { places = { base } } or nil
end

--- Whether a submarine should shadow an enemy that it cannot harm, so that others can: its loss would cost no points,
--- and its side has runners to protect.
---@param force Piece[]
---@return boolean
local function is_expendable(force)
  local lead = force[1]
  return counters.kind(lead) == "submarine" and stakes.loss(lead) <= 0 and #aims.runners(pieces.all(lead.side)) > 0
end

--- Where a force would go to fight: within range for its cruise missiles, or next to an enemy. Ships without a carrier
--- seek out no enemy that outguns them.
---@param force Piece[]
---@param stands_off boolean
---@return Area?
local function hunting_ground(force, stands_off)
  local launch = land_attack.launch_area(force)
  if launch then
    return launch
  end
  local quarry = not stands_off and hunt.prey(force, 0)
    or (stands_off or is_expendable(force)) and aims.quarries(force)[1]
  if not quarry or not stands_off and is_outgunned(force, quarry[1].at) then
    return nil
  end
  return { places = { aims.interception(force, quarry) }, range = 1 }
end

--- A warship escorts a convoy, contests what the enemy would hold, or hunts. A carrier covers an airfield or keeps its
--- distance. Ships that are unarmed or outgunned take shelter.
---@param activation Activation
---@param places Place[]
---@return Place
function stations.berth(activation, places)
  local force, is_surface = activation.force, activation.kind == "surface"
  local function toward(area, caution, spare)
    return pilot.toward(force, places, { route = aims.passage(force), area = area, caution = caution, spare = spare })
  end
  if is_surface and 2 * counters.count(force, "combat") < #force then
    return stations.shelter(force, places)
  end
  local charge = is_surface and #aims.runners(force) == 0 and aims.charge(force)
  if charge then
    return toward({ places = { charge } }, 0, 0)
  end
  local stands_off = counters.count(force, "carrier") > 0
  local duty = stands_off and guard_post(force) or not stands_off and uncontested(force)
  if duty then
    return toward(duty)
  end
  local position = not stands_off and hunt.firing_position(activation, places, 0)
  if not position then
    local goal = hunting_ground(force, stands_off)
    position = goal and toward(goal, stands_off and STAND_OFF or nil) or pilot.refuge(force, places)
  end
  return is_outgunned(force, position) and stations.shelter(force, places) or position
end

return stations
