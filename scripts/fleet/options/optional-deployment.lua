--- 28.3: before the set-up, a side may put any unit in the place of one of the same type and nation.
local ask = require("lib.ask")
local collections = require("lib.collections")
local counters = require("fleet.counters")
local deployment = require("lib.deployment")
local sequence = require("lib.sequence")
local sides = require("lib.sides")
local squadrons = require("fleet.advanced.squadrons")
local stand_ins = require("fleet.advanced.stand_ins")
local units = require("lib.units")

local optional_deployment = {}

local RULE = "28.3"
local BACK = { key = "back", label = "Back", done = true }
local TAKE_OUT, PUT_IN = "Choose the unit to take out.", "Choose the unit that sets up in place of %s."

--- Whether a unit is kept out of these exchanges.
---@param unit Unit
---@return boolean
function optional_deployment.is_reserved(unit)
  return stand_ins.is_fixed(unit)
end

---@param unit Unit
---@return string
local function sort_of(unit)
  return unit.nation .. " " .. unit.type
end

--- By nation and type, the ships and submarines that may be exchanged.
---@return table<string, Unit[]>
local function pools()
  local found = {}
  for _, unit in ipairs(units.all()) do
    if counters.type_named(unit.type).kind ~= "air" and not optional_deployment.is_reserved(unit) then
      found[sort_of(unit)] = collections.with(found[sort_of(unit)] or {}, unit)
    end
  end
  return found
end

---@param side string
---@param kind string
---@param prompt string
---@param options Option[] the last is the way out, and the suggestion
---@return integer position of the option chosen
local function choose(side, kind, prompt, options)
  local key = ask.option({
    side = side,
    kind = kind,
    rule = RULE,
    prompt = prompt,
    options = options,
    suggest = options[#options].key,
    setup = true,
  })
  return table.find(
    options,
    collections.find(options, function(option)
      return option.key == key
    end)
  )
end

---@param side string
---@param berth Berth
---@param pool Unit[]
local function fill(side, berth, pool)
  local labels, options = {}, {}
  for _, other in ipairs(stand_ins.berths(side)) do
    labels[other.unit.id] = stand_ins.label(other)
  end
  local others = collections.filter(pool, function(unit)
    return unit ~= berth.unit
  end)
  for index, unit in ipairs(others) do
    options[index] =
      { key = unit.id, label = labels[unit.id] or ("%s (%s), not in play"):format(unit.name, unit.class) }
  end
  local unit = others[choose(side, "stand-in", PUT_IN:format(berth.unit.name), collections.with(options, BACK))]
  if unit then
    stand_ins.exchange(berth, unit, RULE)
  end
end

---@param side string
---@param berths Berth[] of one nation and type
local function exchange_vessel(side, berths)
  local names = {}
  for index, berth in ipairs(berths) do
    names[index] = { key = berth.unit.id, label = stand_ins.label(berth) }
  end
  local berth = berths[choose(side, "exchange-unit", TAKE_OUT, collections.with(names, BACK))]
  if berth then
    fill(side, berth, pools()[sort_of(berth.unit)])
  end
end

---@param side string
---@param berths Berth[] of one nation and type
local function exchange_squadron(side, berths)
  ---@return Berth?
  local function pick(kind, prompt, from)
    local options = {}
    for index, berth in ipairs(from) do
      options[index] = { key = berth.listed, label = squadrons.label(berth) }
    end
    return from[choose(side, kind, prompt, collections.with(options, BACK))]
  end
  local berth = pick("exchange-unit", TAKE_OUT, berths)
  local other = berth
    and pick("stand-in", PUT_IN:format(berth.unit.name), squadrons.partners(berth, squadrons.berths(side)))
  if berth and other then
    squadrons.exchange(berth, other, RULE)
  end
end

--- The berths of a side's first set-up for which it has another unit.
---@param side string
---@return Berth[]
local function open_berths(side)
  local pool, ashore = pools(), squadrons.berths(side)
  return collections.filter(collections.joined({ stand_ins.berths(side), ashore }), function(berth)
    local peers = pool[sort_of(berth.unit)] or {}
    return not deployment.is_late(berth.line)
      and (#peers > 1 and table.find(peers, berth.unit) or #squadrons.partners(berth, ashore) > 0)
  end)
end

--- Offers a side one exchange, by type and then by name, and goes on until it is done.
---@param arguments { side: string }
function optional_deployment.offer(arguments)
  local side, options = arguments.side, {}
  local function key_of(berth)
    return stand_ins.nation(berth) .. " " .. berth.unit.type
  end
  local sorts = collections.grouped(open_berths(side), key_of)
  for index, berths in ipairs(sorts) do
    local label = ("%s: %s"):format(stand_ins.nation(berths[1]), counters.type_named(berths[1].unit.type).name)
    options[index] = { key = key_of(berths[1]), label = label }
  end
  table.insert(options, { key = "done", label = "Set up", done = true })
  local prompt = "You may exchange units for others of the same type and nation. Choose a type."
  local berths = sorts[choose(side, "exchange-type", prompt, options)]
  if berths then
    local exchange = counters.type_named(berths[1].unit.type).kind == "air" and exchange_squadron or exchange_vessel
    exchange(side, berths)
    sequence.push("fleet.exchange", arguments)
  end
end

sequence.procedure("fleet.exchange", optional_deployment.offer)

sequence.insert({
  id = "optional-deployment",
  title = "Optional deployment",
  rule = RULE,
  run = function()
    for _, side in ipairs(sides.all) do
      sequence.push("fleet.exchange", { side = side.id })
    end
  end,
}, { before = "setup" })

return optional_deployment
