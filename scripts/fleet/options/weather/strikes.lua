--- 17.0: strikes on a target in or near a storm. Nothing fires from a storm, so they need a launch hex outside it.
local board = require("lib.board")
local collections = require("lib.collections")
local combat = require("fleet.combat")
local conditions = require("fleet.advanced.conditions")
local flight = require("fleet.action.flight")
local forecast = require("fleet.options.weather.forecast")
local rules = require("lib.rules")
local strikes = require("fleet.action.strikes")

---@param target Place
---@param range integer
---@return boolean
local function is_near_storm(target, range)
  local stormy = forecast.zones("storm")
  return #stormy > 0 and #board.places({ places = { target }, range = range, only = stormy }) > 0
end

--- The hexes within a range of a target that are out of the storm.
---@param target Place
---@param range integer
---@return Place[]
local function clear_hexes(target, range)
  return board.places({ places = { target }, range = range, except = forecast.zones("storm") })
end

--- The strike at the shortest of the force's ranges that has a way to a launch hex. Its attack is as made from there.
---@param activation Activation
---@param kind AttackKind
---@param aim Aim
---@param landings Place[]
---@return Strike?
local function from_the_clear(activation, kind, aim, landings)
  local attack, tried = combat.plan(activation, kind.id, aim, aim.at), {}
  local must_move = conditions.weather(activation.at) == "storm"
  local shortest_first = collections.ranked(combat.able(attack), function(piece)
    return -kind.range(piece)
  end)
  for _, piece in ipairs(shortest_first) do
    local range = kind.range(piece)
    local is_needed = not tried[range] and (must_move or range < board.distance(activation.at, aim.at))
    -- One clear hex stands for all, which spares a search for a path to a target that cannot be attacked anyway.
    local sample = is_needed and clear_hexes(aim.at, range)[1]
    local path = sample
      and not combat.refusal(combat.plan(activation, kind.id, aim, sample))
      and strikes.approach(activation, { attack = attack, range = range }, landings)
    if path then
      return { attack = combat.plan(activation, kind.id, aim, path[#path]), range = range }
    end
    tried[range] = true
  end
end

rules.wrap(strikes, "possible", function(possible, activation, landings)
  if #forecast.zones("storm") == 0 then
    return possible(activation, landings)
  end
  local found = collections.filter(possible(activation, landings), function(strike)
    return not is_near_storm(strike.attack.at, combat.reach(combat.form(strike.attack), activation.force) or 0)
  end)
  for _, kind in ipairs(combat.kinds("air")) do
    local reach = combat.reach(kind, activation.force)
    local aims = reach and combat.aims(kind, activation.side, activation.at, flight.remaining(activation) + reach)
    for _, aim in ipairs(aims or {}) do
      found[#found + 1] = is_near_storm(aim.at, reach or 0) and from_the_clear(activation, kind, aim, landings) or nil
    end
  end
  return found
end)

rules.wrap(strikes, "is_one_way", function(is_one_way, activation, strike)
  if not is_near_storm(strike.attack.at, strike.range) then
    return is_one_way(activation, strike)
  end
  return not collections.find(clear_hexes(strike.attack.at, strike.range), function(place)
    return board.distance(activation.at, place) + board.distance(place, activation.from) <= flight.remaining(activation)
  end)
end)
