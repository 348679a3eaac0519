--- Where the captain sails its assault ships (18.2).
local active = require("fleet.action.active")
local advice = require("fleet.advanced.invasion.advice")
local aims = require("fleet.captain.aims")
local assaults = require("fleet.advanced.invasion.assaults")
local board = require("lib.board")
local cache = require("lib.cache")
local collections = require("lib.collections")
local counters = require("fleet.counters")
local forces = require("fleet.captain.forces")
local ground_forces = require("fleet.advanced.invasion.ground_forces")
local objectives = require("fleet.advice.objectives")
local outlook = require("fleet.captain.campaign.outlook")
local rules = require("lib.rules")
local scenario = require("lib.scenario")
local sides = require("lib.sides")
local stacks = require("fleet.stacks")
local stakes = require("fleet.advice.stakes")
local state = require("lib.state")
local stations = require("fleet.captain.stations")

--- The share of its assault ships that the captain expects to lose in each move.
local HAZARD = 0.03

--- What a garrison is worth, as a share of the base, while the invader still has parachutists.
local GARRISON = 0.3

---@param piece Piece
---@return boolean
local function is_loaded(piece)
  return piece.at and assaults.marines(piece) > 0 or false
end

--- The bases where a side could use marines: how many it needs in each, and what rides on it.
---@type fun(side: string): { at: Place, need: integer, stake: number }[]
local wants = cache.answers(function(side)
  local invader, found = sides.enemy(assaults.defender), {}
  local is_threatened = side ~= invader and ground_forces.in_hand(invader, "parachutes") > 0
  for _, place in ipairs(assaults.targets(invader)) do
    local need = #assaults.approaches(side, place) > 0 and ground_forces.needed(place, side)
    local is_bare = is_threatened and ground_forces.at(place, side).marines == 0
    if need and (need > 0 or is_bare) then
      table.insert(found, { at = place, need = need, stake = advice.stake(place) * (need > 0 and 1 or GARRISON) })
    end
  end
  return found
end)

--- The base that is best worth the voyage to a loaded ship and those in its hex, if any is. Where parachutists must
--- make up the numbers, the marines earn only their share.
---@type fun(ship: Piece): Place?
local beach = cache.answers(function(ship)
  local ships = collections.filter(stacks.ships(ship.at, ship.side), is_loaded)
  ships = #ships > 0 and ships or { ship }
  local marines, pace, forfeit = assaults.total_marines(ships), math.max(1, active.speed(ships)), 0
  local airborne = ground_forces.in_hand(ship.side, "parachutes") * ground_forces.parachute_value
  for _, other in ipairs(ships) do
    forfeit = forfeit + stakes.loss(other)
  end
  local best, most = nil, 0
  for _, want in ipairs(wants(ship.side)) do
    local moves = math.max(0, board.distance(ship.at, want.at) - 1) / pace
    local share = want.need <= marines and 1 or want.need <= marines + airborne and marines / want.need or 0
    local survivors = (1 - HAZARD) ^ moves
    local value = share * want.stake * outlook.after(moves) * survivors - forfeit * (1 - survivors)
    if value > most then
      best, most = want.at, value
    end
  end
  return best
end)

---@param piece Piece
---@return Place?
local function beach_of(piece)
  return is_loaded(piece) and beach(piece) or nil
end

---@param ship Piece one with a beach
---@return Area
local function approaches(ship)
  return {
    places = assaults.approaches(ship.side, beach(ship) --[[@as Place]]),
  }
end

rules.wrap(objectives, "of", function(of, force)
  local ship = collections.find(force, beach_of)
  return ship and approaches(ship) or of(force)
end)

rules.wrap(aims, "runners", function(runners, list)
  local others = runners(list)
  if not collections.find(list, beach_of) then
    return others
  end
  return collections.filter(list, function(piece)
    return beach_of(piece) or table.find(others, piece)
  end)
end)

rules.wrap(aims, "destination", function(destination, force)
  local ship = collections.find(force, beach_of)
  if not ship then
    return destination(force)
  end
  local area, route = approaches(ship), aims.passage(force)
  local cost = board.is(route.from, area) and 0 or board.travel(route, area, { route.from })[1]
  if not cost then
    return destination(force)
  end
  local points = math.ceil(advice.stake(beach(ship) --[[@as Place]]))
  local spare = route.allowance * (scenario.turns - state.now.turn + 1) - cost
  return { area = area, route = route, cost = cost, spare = spare, points = points, expected = points, attrition = 0 }
end)

-- Marines with no beach as yet keep their escorts, and wait in port.
rules.wrap(forces, "pace", function(pace, stack, runners)
  local least = pace(stack, runners)
  for _, ship in ipairs(collections.filter(stack, is_loaded)) do
    least = math.min(least, counters.value(ship, "move"))
  end
  return least
end)

rules.wrap(stations, "berth", function(berth, activation, places)
  local force = activation.force
  return collections.find(force, is_loaded) and stations.shelter(force, places) or berth(activation, places)
end)

-- The defender's marines garrison the base that they sailed for. With nowhere to sail, they go ashore once the enemy
-- has found their ships, which then cost less to lose.
rules.wrap(advice, "plan", function(plan, side)
  local operations, busy = table.clone(plan(side)), {}
  for _, operation in ipairs(operations) do
    busy[operation.at] = true
    for _, ship in ipairs(operation.marines) do
      busy[ship.id] = true
    end
  end
  for _, place in ipairs(side == assaults.defender and assaults.targets(side) or {}) do
    local ships = collections.filter(assaults.vessels(side, place, "marines"), function(ship)
      return not busy[ship.id] and (beach(ship) == place or not beach(ship) and ship.detected)
    end)
    if
      #ships > 0
      and not busy[place]
      and ground_forces.needed(place, side) == 0
      and not assaults.refusal(side, place)
    then
      table.insert(operations, { at = place, marines = ships, commandos = {}, parachutes = 0, escort = {}, merit = 0 })
      break
    end
  end
  return operations
end)
