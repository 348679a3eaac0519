--- 24.7: mid-air refuelling. Once a day, one flight goes farther if it starts out well clear of enemy aircraft.
local board = require("lib.board")
local cache = require("lib.cache")
local collections = require("lib.collections")
local counters = require("fleet.counters")
local events = require("lib.events")
local flight = require("fleet.action.flight")
local intelligence = require("fleet.intelligence")
local long_flights = require("fleet.options.long_flights")
local movement = require("fleet.action.movement")
local overlays = require("fleet.display.overlays")
local rules = require("lib.rules")
local sequence = require("lib.sequence")
local sides = require("lib.sides")
local stacks = require("fleet.stacks")
local state = require("lib.state")
local strikes = require("fleet.action.strikes")

local refuelling = {}

--- How many hexes it adds to the flight.
refuelling.bonus = 8

--- For how many hexes the flight must keep clear of the enemy.
refuelling.run = 10

--- The flight keeps more than this many hexes from enemy interceptor and attack units.
refuelling.clearance = 10

local RULE = "24.7"

---@class Activation
---@field refuelling? boolean 24.7: it is bound to keep clear of the enemy at first

state.declare({
  -- By side, the last day on which it refuelled a flight.
  refuelled = { default = { [sides.all[1].id] = 0, [sides.all[2].id] = 0 }, visible = "per-side" },
})

---@return integer
local function today()
  return math.ceil(state.now.turn / 3)
end

--- The hexes of the enemy interceptor and attack units that a side knows of. Those on missions are off the map.
---@type fun(side: string): Place[]
local threats = cache.answers(function(side)
  local places = {}
  local aircraft = collections.filter(intelligence.enemies(side), function(piece)
    return piece.at and counters.type(piece).tactical and not piece.mission
  end)
  for index, stack in ipairs(stacks.by_hex(aircraft)) do
    places[index] = stack[1].at
  end
  return places
end)

---@param side string
---@param place Place
---@return boolean
local function is_clear(side, place)
  return #threats(side) == 0 or flight.way_home(place, threats(side)) > refuelling.clearance
end

--- For how many more hexes a flight must keep clear.
---@param activation Activation
---@return integer
local function still_to_run(activation)
  return activation.refuelling and #threats(activation.side) > 0 and math.max(0, refuelling.run - #activation.path) or 0
end

---@param side string
---@return Obstacle
local function danger(side)
  return {
    area = { places = threats(side), range = refuelling.clearance },
    closed = true,
    why = ("To refuel, they must first fly %d hexes more than %d from enemy interceptor and attack units."):format(
      refuelling.run,
      refuelling.clearance
    ),
    rule = RULE,
  }
end

--- The rest of the run to the tankers, and the hexes in which it could end.
---@type fun(activation: Activation): { route: Route, ends: Place[] }
local rest_of_run = cache.answers(function(activation)
  local obstacles = collections.with(movement.obstacles_for(activation.force), danger(activation.side))
  local route, ends = { from = activation.at, allowance = still_to_run(activation), obstacles = obstacles }, {}
  local places, costs = board.reach(route)
  for index, place in ipairs(places) do
    ends[#ends + 1] = costs[index] == route.allowance and place or nil
  end
  return { route = route, ends = ends }
end)

-- A leg drawn by hand keeps clear throughout if it starts during the run. The next leg is free.
rules.wrap(flight, "route", function(route, activation, landings)
  local leg = route(activation, landings)
  if still_to_run(activation) > 0 then
    table.insert(leg.obstacles, danger(activation.side))
  end
  return leg
end)

-- Where the usual course would not keep clear, the flight goes by the end of the run that is nearest to its goal.
rules.wrap(flight, "course", function(course, activation, goal, allowance)
  local path, left = course(activation, goal, allowance), still_to_run(activation)
  local strays = collections.find({ unpack(path or {}, 1, math.min(left, #(path or {}))) }, function(place)
    return not is_clear(activation.side, place)
  end)
  if not strays then
    return path
  end
  local run = rest_of_run(activation)
  local direct = is_clear(activation.side, goal) and board.path(run.route, { goal })
  if direct then
    return #direct <= allowance and direct or nil
  end
  local onward = table.clone(activation)
  onward.at = collections.best(run.ends, function(place)
    return -board.distance(place, goal)
  end)
  local rest = onward.at and allowance > left and course(onward, goal, allowance - left)
  return rest and collections.joined({ (board.path(run.route, { onward.at })), rest }) or nil
end)

rules.wrap(strikes, "is_sky_open", function(is_sky_open, activation)
  return still_to_run(activation) == 0 and is_sky_open(activation)
end)

-- A flight that turns back before the end of its run needs no tanker, and goes straight home.
rules.wrap(flight, "go_home", function(go_home)
  local activation = state.now.activation
  if still_to_run(activation) > 0 then
    state.update("activation", { refuelling = false })
  end
  go_home()
end)

---@param activation Activation
---@return Activation
local function refuelled(activation)
  local imagined = table.clone(activation)
  imagined.refuelling, imagined.allowance = true, activation.allowance + refuelling.bonus
  return imagined
end

long_flights.add({
  key = "refuel",
  procedure = "fleet.refuel",
  is_rationed = true,
  label = function()
    return ("Refuel in the air: %d more hexes, once a day"):format(refuelling.bonus)
  end,
  is_open = function(activation)
    return not activation.refuelling and collections.find(activation.force, long_flights.is_eligible) ~= nil
  end,
  refusal = function(activation)
    local side = activation.side
    if state.now.refuelled[side] == today() then
      return "You have had today's refuelling. The next is in the AM turn."
    elseif collections.count(activation.force, long_flights.is_eligible) < #activation.force then
      return "Only a stack made up of interceptor, attack and EW units can refuel."
    end
    local way_out = collections.find(board.neighbours(activation.at), function(place)
      return is_clear(side, place)
    end)
    return not way_out and ("Enemy interceptor or attack units are within %d hexes."):format(refuelling.clearance)
  end,
  imagine = refuelled,
})

--- The active aircraft take their side's refuelling of the day.
function refuelling.declare()
  local activation = state.now.activation
  state.set("activation", refuelled(activation))
  state.update("refuelled", { [activation.side] = today() })
  events.emit("note", { text = "{pieces} will refuel in the air.", rule = RULE, pieces = activation.force })
end

sequence.procedure("fleet.refuel", refuelling.declare)

rules.wrap(overlays, "all", function(all)
  local drawn, activation = all(), state.now.activation
  if activation and still_to_run(activation) > 0 then
    local places = board.places(danger(activation.side).area)
    table.insert(drawn, { title = "Too near the enemy to refuel", colour = "#c23b32", places = places, shade = true })
  end
  return drawn
end)

return refuelling
