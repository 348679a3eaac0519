--- 20.2, 20.4: choosing what each attacker fires: which type of SSM, and how many boxes.
local ask = require("lib.ask")
local collections = require("lib.collections")
local combat = require("fleet.combat")
local forecast = require("fleet.options.logistics.forecast")
local loads = require("fleet.options.logistics.loads")
local orders = require("lib.orders")
local roster = require("fleet.options.logistics.roster")
local rules = require("lib.rules")
local scenario = require("lib.scenario")
local state = require("lib.state")
local stores = require("fleet.options.logistics.stores")
local words = require("fleet.words")

--- The suggestion spends an extra box only if that adds this share of a normal shot's harm, and at least this much.
local THRIFT, LEAST_HARM = 0.7, 1

---@alias Choices table<string, Load[]> by the attacker's id

--- The attack as it would be with some loads.
---@param attack Attack
---@param chosen table<string, Load>
---@return integer strength
---@return integer boxes
local function total(attack, chosen)
  local trial, boxes = table.clone(attack), 0
  trial.loads = chosen
  combat.add_up(trial)
  for _, load in pairs(chosen) do
    boxes = boxes + load.boxes
  end
  return trial.strength, boxes
end

--- Whether a magazine holds a load, besides what others have taken from it.
---@param load Load
---@param chosen table<string, Load>
---@param spare? integer how many boxes must be left over
---@return boolean
local function has_room(load, chosen, spare)
  local magazine, boxes = load.magazine, load.boxes + (spare or 0)
  if not magazine then
    return true
  end
  for _, other in pairs(chosen) do
    local same = other.magazine and other.magazine.owner == magazine.owner and other.magazine.kind == magazine.kind
    boxes = boxes + (same and other.boxes or 0)
  end
  return boxes <= stores.left(magazine.owner, magazine.kind)
end

--- Each unit fires up to so many boxes. It keeps long-range missiles for long ranges, unless they are far stronger.
--- In Close Combat either type gives the same strength.
---@param attack Attack
---@param open Choices
---@param most integer
---@param reserve? integer how many torpedoes an intensive attack must leave, since the last ones are the defence
---@return table<string, Load>
local function at_most(attack, open, most, reserve)
  local chosen = {}
  for _, piece in ipairs(attack.attackers) do
    local fitting = collections.filter(open[piece.id], function(load)
      local kept = attack.kind == "torpedo" and load.boxes > 1 and reserve or 0
      return load.boxes <= most and has_room(load, chosen, kept)
    end)
    chosen[piece.id] = collections.best(fitting, function(load)
      local magazine = load.magazine or {}
      return load.percent * (not attack.variant and magazine.strength or 1) / ((magazine.range or 0) + 2)
    end) or open[piece.id][1]
  end
  return chosen
end

---@param chosen table<string, Load>
---@return table<string, string>
local function keys(chosen)
  local answer = {}
  for id, load in pairs(chosen) do
    answer[id] = load.key
  end
  return answer
end

--- The level at which the harm best repays the boxes. In the last turn there is nothing to save them for.
---@param attack Attack
---@param open Choices
---@return table<string, Load>
local function suggestion(attack, open)
  local best = at_most(attack, open, 1)
  if attack.by == "air" then
    return best
  end
  local harm, is_last = forecast.harm(attack), state.now.turn >= scenario.turns
  local strength, boxes = total(attack, best)
  local price = is_last and 0 or math.max(LEAST_HARM, THRIFT * harm(strength) / math.max(1, boxes))
  local profit = harm(strength) - price * boxes
  for level = 2, #loads.levels do
    local chosen = at_most(attack, open, loads.levels[level].boxes, is_last and 0 or 1)
    strength, boxes = total(attack, chosen)
    if harm(strength) - price * boxes > profit then
      best, profit = chosen, harm(strength) - price * boxes
    end
  end
  return best
end

---@param load Load
---@param attack Attack
---@return string
local function label(load, attack)
  local magazine = load.magazine --[[@as Magazine]]
  if attack.by == "air" then
    return ("%s, range %d"):format(roster.heading(magazine.kind), magazine.range)
  end
  return ("%s: %d%% strength for %s"):format(
    (load.key:gsub("^second", "second SSM type,"):gsub("^%l", string.upper)),
    load.percent,
    words.count(load.boxes, "box", "boxes")
  )
end

---@param attack Attack
---@param open Choices
---@param choosing Piece[] those that have a choice
---@param chosen table<string, Load> the loads of the rest; it receives theirs
local function choose(attack, open, choosing, chosen)
  local flying, by_key, slots = attack.by == "air", {}, {}
  local rule = flying and "20.4" or "20.2"
  for _, piece in ipairs(choosing) do
    slots[piece.id] = {}
    for index, load in ipairs(open[piece.id]) do
      slots[piece.id][index], by_key[load.key] = load.key, load
    end
  end
  local function load_of(piece, answer)
    return open[piece.id][table.find(slots[piece.id], answer[piece.id])]
  end
  local function as_answer(everyone)
    local answer = keys(everyone)
    for id in pairs(chosen) do
      answer[id] = nil
    end
    return answer
  end
  local answer = ask.assign({
    side = attack.side,
    kind = flying and "air-ssm" or "intensity",
    rule = rule,
    prompt = flying and "Choose the missile that each air unit fires. Each takes one of its carrier's boxes."
      or "Choose what each unit fires. A heavier attack takes more of its ammunition.",
    pieces = choosing,
    slots = function(piece)
      return slots[piece.id]
    end,
    label = function(key)
      return label(by_key[key], attack)
    end,
    why_piece = words.because("Only the attackers that have a choice of ammunition make one.", rule),
    why_slot = words.because("It has too few boxes for that, or none that reach the target.", rule),
    check = function(given)
      local taken = table.clone(chosen)
      for _, piece in ipairs(choosing) do
        local load = load_of(piece, given)
        if not has_room(load, taken) then
          return ("%s has too few %s."):format(load.magazine.owner.id, stores.name(load.magazine.kind)), rule
        end
        taken[piece.id] = load
      end
    end,
    suggest = function()
      return as_answer(suggestion(attack, open))
    end,
    odds = true,
    at = attack.at,
    acting = attack.attackers,
    about = {
      attack = attack,
      normal = as_answer(at_most(attack, open, 1)),
      maximum = as_answer(at_most(attack, open, math.huge)),
    },
  })
  for _, piece in ipairs(choosing) do
    chosen[piece.id] = load_of(piece, answer)
  end
end

rules.wrap(combat, "arm", function(arm, attack)
  local open, choosing, chosen = {}, {}, {}
  for _, piece in ipairs(attack.attackers) do
    open[piece.id] = loads.open(piece, attack)
    if #open[piece.id] > 1 then
      table.insert(choosing, piece)
    else
      chosen[piece.id] = open[piece.id][1]
    end
  end
  if #choosing > 0 then
    choose(attack, open, choosing, chosen)
  end
  attack.loads = chosen
  arm(attack)
end)

---@param key "normal"|"maximum"
---@param text string
---@return OrderChoice
local function always(key, text)
  return {
    key = key,
    label = text,
    answer = function(request)
      return request.about[key]
    end,
  }
end

orders.declare({
  kind = "intensity",
  title = "Intensive and maximum attacks",
  away = "usual",
  choices = {
    {
      key = "usual",
      label = "When the target repays the ammunition",
      answer = function(request)
        return request.suggest()
      end,
    },
    always("normal", "Normal attacks only"),
    always("maximum", "As heavy as possible"),
  },
})

orders.declare({
  kind = "air-ssm",
  title = "Carriers' air SSMs",
  default = "normal",
  choices = { always("normal", "The best that is left") },
})
