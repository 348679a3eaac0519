--- 24.7: what extended range and mid-air refuelling share. Each is declared before take-off, and the captain and the
--- suggestions take one up when no attack within the usual range is worth making.
local active = require("fleet.action.active")
local activations = require("fleet.action.activation")
local base_raids = require("fleet.advice.base_raids")
local board = require("lib.board")
local collections = require("lib.collections")
local combat = require("fleet.combat")
local counters = require("fleet.counters")
local flight = require("fleet.action.flight")
local forces = require("fleet.captain.forces")
local gunnery = require("fleet.captain.gunnery")
local helm = require("fleet.captain.helm")
local orders = require("fleet.action.orders")
local pieces = require("lib.pieces")
local rules = require("lib.rules")
local sides = require("lib.sides")
local stacks = require("fleet.stacks")
local strikes = require("fleet.action.strikes")

local long_flights = {}

---@class Activation
---@field armed? Piece[] only in one that is imagined: stand-ins for `force`, with the values that it would have

--- A way to fly farther.
---@class RangeAid
---@field key string its option in an order
---@field procedure string declares it
---@field is_rationed? boolean using it keeps it from other flights
---@field label fun(): string
---@field is_open fun(activation: Activation): boolean whether it concerns this flight, and is yet to be declared
---@field refusal fun(activation: Activation): string|false|nil
---@field imagine fun(activation: Activation): Activation the flight as it would then be

--- A strike that is worth a longer flight.
---@class LongFlight
---@field key string the option to take next
---@field shortfall integer? how many more hexes it needs, if that means alone is to give them

---@type RangeAid[]
local means = {}

--- Offers a way to fly farther.
---@param way RangeAid
function long_flights.add(way)
  rules.loading("long_flights.add")
  table.insert(means, way)
end

--- 24.7: whether a unit is of a type that can fly farther.
---@param piece Piece
---@return boolean
function long_flights.is_eligible(piece)
  return counters.type(piece).tactical or piece.unit.type == "EW"
end

--- What a flight could declare, in the order tried: what is rationed, since it costs no strength; the rest; then all.
---@param activation Activation
---@return RangeAid[][]
local function combinations(activation)
  local usable = collections.filter(means, function(way)
    return way.is_open(activation) and not way.refusal(activation)
  end)
  usable = collections.ranked(usable, function(way)
    return way.is_rationed and 0 or 1
  end)
  local found = {}
  for index = #usable, 1, -1 do
    table.insert(found, { usable[index] })
  end
  found[#found + 1] = #usable > 1 and usable or nil
  return found
end

---@param activation Activation
---@param ways RangeAid[]
---@return Activation
local function imagine(activation, ways)
  for _, way in ipairs(ways) do
    activation = way.imagine(activation)
  end
  return activation
end

--- The strikes from which a flight could return only as it is imagined.
---@param activation Activation
---@param imagined Activation
---@return AttackChoice[]
local function opened(activation, imagined)
  local choices = {}
  for _, strike in ipairs(strikes.possible(imagined, { activation.from })) do
    if strikes.is_one_way(activation, strike) then
      strike.attack.force = imagined.armed or imagined.force
      table.insert(choices, strikes.choice(strike))
    end
  end
  return choices
end

---@param imagined Activation
---@param choices AttackChoice[]
---@return AttackChoice?
local function most_promising(imagined, choices)
  return (gunnery.best(imagined, choices, 0))
end

--- What aircraft that have yet to take off should declare, if a longer flight would reach something worth attacking.
---@param activation Activation
---@param pick? fun(imagined: Activation, choices: AttackChoice[]): AttackChoice? the attack that would then be made
---@return LongFlight?
function long_flights.plan(activation, pick)
  for _, ways in ipairs(combinations(activation)) do
    local imagined = imagine(activation, ways)
    local choices = opened(activation, imagined)
    local choice = #choices > 0 and (pick or most_promising)(imagined, choices)
    if choice then
      -- A strike near a storm names its launch hex, which may not be the nearest in range.
      local attack = choice.attack
      local trip = 2
        * (board.distance(activation.at, attack.from) - (attack.from == attack.at and choice.strike.range or 0))
      return {
        key = ways[1].key,
        shortfall = not imagined.refuelling and math.max(1, trip - activation.allowance) or nil,
      }
    end
  end
end

rules.wrap(orders, "before_take_off", function(before_take_off, activation)
  local offered = before_take_off(activation)
  for _, way in ipairs(means) do
    if way.is_open(activation) then
      local option = { key = way.key, label = way.label(), refused = way.refusal(activation) or nil, rule = "24.7" }
      table.insert(offered, { option = option, procedure = way.procedure })
    end
  end
  return offered
end)

rules.wrap(orders, "fallback", function(fallback, activation)
  local plan = flight.is_grounded(activation) and long_flights.plan(activation)
  return plan and plan.key or fallback(activation)
end)

-- The captain is asked what it would do with the longer flight, so that it keeps to any mission that it has.
rules.wrap(helm, "order", function(order, request)
  local answer, activation = order(request), request.about.activation
  if answer ~= "done" or not flight.is_grounded(activation) then
    return answer
  end
  local plan = long_flights.plan(activation, function(imagined, choices)
    local supposed = table.clone(request)
    supposed.about = table.clone(request.about)
    supposed.about.activation, supposed.about.attacks = imagined, choices
    local key = order(supposed)
    return collections.find(choices, function(choice)
      return choice.key == key
    end)
  end)
  return plan and plan.key or answer
end)

--- Whether the longest flight open to a raid could bring a detected ship, or a base worth harming, within reach.
---@param raid Piece[]
---@return boolean
local function has_distant_target(raid)
  local activation = active.record(raid)
  local reach = combat.reach(combat.kind("ssm"), raid) or combat.reach(combat.kind("bombing"), raid)
  local ways = reach and table.remove(combinations(activation))
  if not ways then
    return false
  end
  local radius = reach + math.floor(imagine(activation, ways).allowance / 2)
  local ships = stacks.of_kind(pieces.near(activation.at, radius, sides.enemy(activation.side)), "surface")
  return collections.find(ships, function(ship)
    return ship.detected
  end) ~= nil or base_raids.best(activation.side, activation.at, radius) ~= nil
end

rules.wrap(forces, "activate", function(activate, request)
  local answer = activate(request)
  if answer ~= "done" or request.about.kind ~= "air" then
    return answer
  end
  return collections.find(activations.bundles(request.from, "air"), has_distant_target) or answer
end)

return long_flights
