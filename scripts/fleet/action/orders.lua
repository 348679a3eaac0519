--- 4.4: what the active force does next. Ships and submarines move once, and attack before or after moving.
--- Aircraft fly leg by leg, attack once on the way, and land.
local active = require("fleet.action.active")
local ask = require("lib.ask")
local base_damage = require("fleet.base_damage")
local base_raids = require("fleet.advice.base_raids")
local bases = require("fleet.bases")
local board = require("lib.board")
local collections = require("lib.collections")
local combat = require("fleet.combat")
local counters = require("fleet.counters")
local flight = require("fleet.action.flight")
local movement = require("fleet.action.movement")
local objectives = require("fleet.advice.objectives")
local odds = require("lib.odds")
local pieces = require("lib.pieces")
local roles = require("fleet.action.roles")
local sequence = require("lib.sequence")
local sides = require("lib.sides")
local stacks = require("fleet.stacks")
local state = require("lib.state")
local strikes = require("fleet.action.strikes")
local words = require("fleet.words")
local worth = require("fleet.advice.worth")

local orders = {}

--- An attack on offer, as `about.attacks` lists it for computer players.
---@class AttackChoice
---@field key string "ssm 3210", "asw Mgnit"; with "strike " in front if the aircraft fly there first
---@field attack Attack
---@field strike? Strike

--- What stands in a hex for a kind of attack: ships and submarines first, or else the enemy's bases, open or not.
---@param activation Activation
---@param kind AttackKind
---@param place Place
---@return Aim[]
local function aims_in(activation, kind, place)
  local enemy, aims = sides.enemy(activation.side), kind.aims(activation.side, place, 0)
  -- Ships that have yet to move are more likely to be pointing at a base to go there than to fire SSMs at it.
  local sailing = activation.kind ~= "air" and #activation.path == 0 and kind.against ~= "base"
  local armed = not sailing and combat.suits_bases(kind) and combat.reach(kind, activation.force)
  if armed and bases.owner(place) == enemy and #stacks.vessels(pieces.at(place, enemy)) == 0 then
    for _, base in ipairs({ "airfield", "port" }) do
      aims[#aims + 1] = bases.is(place, base) and { at = place, base = base } or nil
    end
  end
  return aims
end

--- Why the active force cannot attack the enemy in a hex; nil if there is none, or it can.
---@param activation Activation
---@param place Place
---@param choices AttackChoice[]
---@return string? why
---@return string? rule
local function why_not(activation, place, choices)
  for _, choice in ipairs(choices) do
    if choice.attack.at == place then
      return nil
    end
  end
  local why, rule, nearest = nil, nil, nil
  for _, kind in ipairs(combat.kinds(activation.kind)) do
    for _, aim in ipairs(aims_in(activation, kind, place)) do
      local reach, flying = combat.reach(kind, activation.force), activation.kind == "air"
      local short = reach and math.max(0, flying and 0 or board.distance(activation.at, place) - reach) or math.huge
      if not nearest or short < nearest then
        nearest, why, rule = short, combat.refusal(combat.plan(activation, kind.id, aim, flying and place or nil))
        if not why then
          why, rule = "The aircraft cannot get there and still reach a place to land.", "5.4"
        end
      end
    end
  end
  return why, rule
end

---@param activation Activation
---@param choice AttackChoice
---@return string
local function describe(activation, choice)
  local attack = choice.attack
  local name, strength = combat.form(attack).name, select(2, combat.strongest(attack))
  local target = attack.base and base_damage.name(combat.base(attack))
    or (attack.target and attack.target.id .. " at " or "") .. board.name(attack.at)
  local flown = choice.strike
    and (strikes.is_one_way(activation, choice.strike) and "Fly out, one way: " or "Fly out: ")
  return ("%s%s on %s (%d)"):format(flown or "", name, target, strength)
end

--- How good a suggestion an attack makes; 0 for none. It favours a strong attack on a valuable target, and missiles,
--- which spare aircraft the flak.
---@param choice AttackChoice
---@return number
function orders.promise(choice)
  local attack = choice.attack
  local strength, prize = select(2, combat.strongest(attack)), 0
  if attack.base then
    return attack.kind == "ssm" and 0 or base_raids.prize(combat.base(attack), 1) * math.min(strength, 100) / 3
  end
  for _, target in ipairs(attack.target and { attack.target } or combat.defenders(attack)) do
    prize = math.max(prize, worth.of(target))
  end
  return prize * math.min(strength, 100) * (attack.kind == "bombing" and 2 or 3)
end

--- The option to suggest when there is nothing to attack and nowhere to sail.
---@param _activation Activation
---@return string
function orders.fallback(_activation)
  return "done"
end

--- The parts of the question that every kind of force shares.
---@param activation Activation
---@param route? Route
---@param choices AttackChoice[]
---@return PathRequest request
---@return table<string, AttackChoice> by_key
local function question(activation, route, choices)
  local options, by_key = {}, {}
  for _, attack in ipairs(combat.possible(activation)) do
    table.insert(choices, { key = combat.key(attack), attack = attack })
  end
  for index, choice in ipairs(choices) do
    options[index], by_key[choice.key] = { key = choice.key, at = choice.attack.at, odds = true }, choice
  end
  return {
    side = activation.side,
    kind = "order",
    rule = "4.4",
    prompt = "",
    route = route,
    options = options,
    label = function(key)
      return key == "full-speed" and movement.full_speed_label(activation) or describe(activation, by_key[key])
    end,
    why_place = function(place)
      local why, rule = why_not(activation, place, choices)
      if why or route then
        return why, rule
      elseif activation.kind == "air" then
        return "The aircraft have no movement left.", "5.1"
      end
      return "This force has already moved.", "4.4"
    end,
    suggest = function()
      local best = collections.best(choices, orders.promise)
      best = best and orders.promise(best) > 0 and best or nil
      local goal = not best and route and activation.kind ~= "air" and objectives.step(activation.force, route)
      return best and best.key or goal and { goal } or orders.fallback(activation)
    end,
    at = activation.at,
    acting = activation.force,
    about = { activation = activation, force = activation.force, attacks = choices },
  },
    by_key
end

---@param attack Attack
---@return table
local function aim_of(attack)
  return { kind = attack.variant or attack.kind, at = attack.at, target = attack.target, base = attack.base }
end

--- An option that runs a procedure, after which the order is asked again.
---@alias Declaration { option: Option, procedure: string }

--- Adds declarations to an order's options.
---@param request PathRequest
---@param declarations Declaration[]
---@return table<string, string> procedures by key
local function offer(request, declarations)
  local procedures = {}
  for _, declaration in ipairs(declarations) do
    procedures[declaration.option.key] = declaration.procedure
    table.insert(request.options, declaration.option)
  end
  return procedures
end

--- What ships or a submarine may declare before they move (24.6).
---@param _activation Activation
---@return Declaration[]
function orders.before_sailing(_activation)
  return {}
end

--- An order for ships or a submarine. Besides the attacks and declarations, the keys are "full-speed" and "done".
---@param activation Activation
function orders.at_sea(activation)
  local route = #activation.path == 0 and movement.route(activation) or nil
  local request, choices = question(activation, route, {})
  local armed = #request.options > 0
  request.prompt = function()
    local move = route and ("move up to %s"):format(words.count(route.allowance, "hex", "hexes"))
    local task = move and (armed and move .. ", or choose a target" or move) or "choose a target, or hold fire"
    return ("%s: %s."):format(active.name(activation.force), task)
  end
  if route and activation.kind == "submarine" and not activation.full_speed then
    local why, rule = movement.full_speed:refusal(activation)
    table.insert(request.options, { key = "full-speed", refused = why, rule = rule or "5.3" })
  end
  local procedures = offer(request, route and orders.before_sailing(activation) or {})
  table.insert(request.options, { key = "done", label = route and "Stay here" or "Hold fire", done = true })
  local path, key = ask.path(request)
  if key == "done" then
    return active.finish()
  elseif key == "full-speed" then
    movement.declare_full_speed()
  elseif procedures[key] then
    sequence.push(procedures[key])
  elseif key then
    sequence.push("fleet.attack", aim_of(choices[key].attack))
  else
    movement.sail(path)
  end
  sequence.push("fleet.order")
end

--- Over a base or a friendly carrier where the aircraft may not land, a refused option that says why.
---@param activation Activation
---@param landings Place[]
---@return Option?
local function refused_landing(activation, landings)
  local place = activation.at
  local has_deck = bases.is(place) or counters.count(pieces.at(place, activation.side), "carrier") > 0
  local why, rule = bases.landing:refusal(activation.force, place)
  if has_deck and why and not table.find(landings, place) then
    return { key = "land", label = "Land here", refused = why, rule = rule }
  end
end

--- What aircraft may declare before they take off (24.7).
---@param _activation Activation
---@return Declaration[]
function orders.before_take_off(_activation)
  return {}
end

--- An order for aircraft. Besides the attacks and declarations, the keys are "roles" and "done", which flies them home.
---@param activation Activation
function orders.in_the_air(activation)
  local landings, remaining, flown = flight.landings(activation), flight.remaining(activation), {}
  for index, strike in ipairs(strikes.possible(activation, landings)) do
    flown[index] = strikes.choice(strike)
  end
  local request, choices = question(activation, remaining > 0 and flight.route(activation, landings) or nil, flown)
  local armed, grounded = #request.options > 0, flight.is_grounded(activation)
  request.about.landings = landings
  request.prompt = function()
    local task = armed and "Choose a target, or fly to a hex" or "Fly to a hex, or finish"
    return ("%s: %s of flight left. %s.%s"):format(
      active.name(activation.force),
      words.count(remaining, "hex", "hexes"),
      task,
      #landings > 1 and bases.rebasing_warning() or ""
    )
  end
  if grounded and not activation.reviewed and roles.can_choose(activation.force) then
    table.insert(request.options, { key = "roles", label = "Change roles" })
  end
  local procedures = offer(request, grounded and orders.before_take_off(activation) or {})
  request.options[#request.options + 1] = refused_landing(activation, landings)
  local ending = grounded and "Do not fly" or table.find(landings, activation.at) and "Land here" or "Fly home"
  table.insert(request.options, { key = "done", label = ending, done = true })
  local path, key = ask.path(request)
  local choice = key and choices[key]
  if key == "done" then
    flight.go_home()
  elseif key == "roles" then
    state.update("activation", { reviewed = true })
    roles.choose(activation.force, "change-roles")
    sequence.push("fleet.order")
  elseif procedures[key] then
    sequence.push(procedures[key])
    sequence.push("fleet.order")
  elseif not choice then
    sequence.push("fleet.fly", { path = path })
  elseif not choice.strike then
    sequence.push("fleet.fly", { path = {}, attack = aim_of(choice.attack) })
  else
    local approach = strikes.approach(activation, choice.strike, landings)
    if not approach then
      return flight.go_home()
    end
    sequence.push("fleet.fly", { path = approach, attack = aim_of(choice.attack) })
  end
end

--- Asks for the active force's next order, if any of it is left.
function orders.next()
  odds.settle()
  local activation = active.muster()
  if activation and activation.kind == "air" then
    orders.in_the_air(activation)
  elseif activation then
    orders.at_sea(activation)
  end
end

sequence.procedure("fleet.order", orders.next)

return orders
