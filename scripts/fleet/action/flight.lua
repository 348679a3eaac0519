--- 5.4, 8.4: the movement of aircraft. A flight is made of legs, and CAP may interrupt a leg at every hex.
local active = require("fleet.action.active")
local ask = require("lib.ask")
local bases = require("fleet.bases")
local board = require("lib.board")
local collections = require("lib.collections")
local combat = require("fleet.combat")
local damage = require("fleet.damage")
local engagement = require("fleet.cap.engagement")
local intelligence = require("fleet.intelligence")
local movement = require("fleet.action.movement")
local patrols = require("fleet.cap.patrols")
local sequence = require("lib.sequence")
local sides = require("lib.sides")
local stacks = require("fleet.stacks")
local state = require("lib.state")
local words = require("fleet.words")

local flight = {}

--- How many hexes the active aircraft can still fly. Damage on the way does not shorten the flight.
---@param activation Activation
---@return integer
function flight.remaining(activation)
  return activation.allowance - #activation.path
end

--- Whether the active force is of aircraft that have yet to take off.
---@param activation Activation
---@return boolean
function flight.is_grounded(activation)
  return activation.kind == "air" and #activation.path == 0 and #activation.attacks == 0
end

--- Where the active aircraft may land, near or far. They can always go back where they came from, so that comes first.
---@param activation Activation
---@return Place[]
function flight.landings(activation)
  local places = { activation.from }
  for _, place in ipairs(bases.landings(activation.force)) do
    places[#places + 1] = place ~= activation.from and place or nil
  end
  return places
end

--- How far it is from a hex to the nearest of some landings.
---@param place Place
---@param landings Place[]
---@return integer
function flight.way_home(place, landings)
  local nearest = board.distance(place, landings[1])
  for index = 2, #landings do
    nearest = math.min(nearest, board.distance(place, landings[index]))
  end
  return nearest
end

--- The route of the next leg, which always leaves enough to land.
---@param activation Activation
---@param landings Place[]
---@return Route
function flight.route(activation, landings)
  local obstacles = movement.obstacles_for(activation.force)
  local why = "From there the aircraft could not reach a place to land."
  table.insert(obstacles, { area = { places = landings }, reserve = true, why = why, rule = "5.4" })
  return { from = activation.at, allowance = flight.remaining(activation), rule = "5.1", obstacles = obstacles }
end

--- A sensible path to a hex in at most `allowance`: around enemy CAP if that can be afforded, and not over enemy ships.
---@param activation Activation
---@param goal Place
---@param allowance integer
---@return Place[]?
function flight.course(activation, goal, allowance)
  local ships, guarded = {}, {}
  local route = { from = activation.at, allowance = allowance, obstacles = movement.obstacles_for(activation.force) }
  for _, stack in ipairs(stacks.by_hex(stacks.of_kind(intelligence.enemies(activation.side), "surface"))) do
    table.insert(ships, stack[1].at)
  end
  table.insert(route.obstacles, { area = { places = ships }, avoid = true })
  for _, patrol in ipairs(patrols.facing(activation.side)) do
    local base = patrol[1].at
    local nearest = math.min(board.distance(base, goal), board.distance(base, activation.at))
    if not table.find(activation.met, base) then
      table.insert(route.obstacles, { area = { places = { base }, range = engagement.range }, avoid = true })
      guarded[#guarded + 1] = nearest > engagement.range and base or nil
    end
  end
  local detour = table.clone(route)
  detour.obstacles =
    collections.with(route.obstacles, { area = { places = guarded, range = engagement.range }, closed = true })
  return #guarded > 0 and board.path(detour, { goal }) or (board.path(route, { goal }))
end

--- The landings that the active aircraft can still reach: where they came from first, then the nearest.
---@param activation Activation
---@return Place[]
function flight.within_reach(activation)
  local reachable = collections.filter(flight.landings(activation), function(place)
    return board.distance(activation.at, place) <= flight.remaining(activation)
  end)
  return collections.ranked(reachable, function(place)
    return place == activation.from and 1 or -board.distance(activation.at, place)
  end)
end

---@param activation Activation
local function ditch(activation)
  for _, piece in ipairs(activation.force) do
    damage.destroy(piece, "for want of a place to land in range", "8.4")
  end
  active.finish()
end

--- Whether aircraft that finish over a place where they may land do land there, rather than fly home.
---@param _activation Activation
---@return boolean
function flight.lands_here(_activation)
  return true
end

--- Lands the active aircraft where they are if they may; otherwise flies them home.
function flight.go_home()
  local activation = state.now.activation
  if table.find(flight.landings(activation), activation.at) and flight.lands_here(activation) then
    return active.finish()
  end
  for _, place in ipairs(flight.within_reach(activation)) do
    local path = flight.course(activation, place, flight.remaining(activation))
    if path then
      return sequence.push("fleet.fly", { path = path, land = true })
    end
  end
  ditch(activation)
end

--- A leg, or what is left of one.
---@class Leg
---@field path Place[]
---@field attack? { kind: string, at: Place, target?: Piece } made at its end
---@field land? boolean the flight ends with it
---@field met? integer how many CAP missions had attacked when it was last interrupted

---@param activation Activation
---@param leg Leg
---@return boolean
local function presses_on(activation, leg)
  if #activation.met <= (leg.met or #activation.met) or #leg.path == 0 and not leg.attack then
    return true
  end
  return ask.option({
    side = activation.side,
    kind = "press-on",
    rule = "8.2",
    prompt = function()
      return ("The CAP has not turned back %s. Carry on as ordered?"):format(words.names(activation.force))
    end,
    options = { { key = "continue", label = "Carry on", done = true }, { key = "stop", label = "Give new orders" } },
    suggest = "continue",
    at = activation.at,
    acting = activation.force,
    about = { activation = activation },
  }) == "continue"
end

--- Flies a leg as far as the next hex in which CAP could attack, or to its end.
---@param leg Leg
function flight.fly(leg)
  local activation = active.muster()
  if not activation then
    return
  elseif not presses_on(activation, leg) then
    return sequence.push("fleet.order")
  end
  local guards = patrols.all(sides.enemy(activation.side))
  for index, place in ipairs(#guards > 0 and leg.path or {}) do
    if #engagement.able(guards, activation, place) > 0 then
      active.advance({ unpack(leg.path, 1, index) })
      sequence.push("fleet.engage")
      local rest = { unpack(leg.path, index + 1) }
      return sequence.push("fleet.fly", { path = rest, attack = leg.attack, land = leg.land, met = #activation.met })
    end
  end
  if #leg.path > 0 then
    active.advance(leg.path)
  end
  active.report()
  if leg.land then
    return active.finish()
  elseif leg.attack and not combat.refusal(combat.plan(state.now.activation, leg.attack.kind, leg.attack)) then
    sequence.push("fleet.attack", leg.attack)
  end
  sequence.push("fleet.order")
end

--- 8.4: aircraft that CAP turns back go straight home if they have flown half their allowance or less.
--- Otherwise their owner picks a landing in range.
function flight.turn_back()
  local activation = state.now.activation
  local landings = 2 * #activation.path <= activation.allowance and { activation.from }
    or flight.within_reach(activation)
  if #landings == 0 then
    return ditch(activation)
  end
  local place = ask.place({
    side = activation.side,
    kind = "divert",
    rule = "8.4",
    prompt = "Your aircraft have been turned back. Choose where they land." .. bases.rebasing_warning(),
    area = { places = landings },
    why_place = function(place)
      if bases.landing:refusal(activation.force, place) then
        return bases.landing:refusal(activation.force, place)
      end
      return "That is beyond what is left of their movement.", "8.4"
    end,
    suggest = landings[1],
    at = activation.at,
    acting = activation.force,
    about = { activation = activation },
  })
  if place ~= activation.at then
    active.advance(board.lines(activation.at, place)[1] or { place })
    active.report()
  end
  active.finish()
end

sequence.procedure("fleet.fly", flight.fly)
sequence.procedure("fleet.turn-back", flight.turn_back)

return flight
