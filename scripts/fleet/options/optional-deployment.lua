--- 28.3: before the set-up, a side may put any ship or submarine in the place of one of the same type and nation.
local ask = require("lib.ask")
local collections = require("lib.collections")
local counters = require("fleet.counters")
local deployment = require("lib.deployment")
local sequence = require("lib.sequence")
local sides = require("lib.sides")
local stand_ins = require("fleet.advanced.stand_ins")
local units = require("lib.units")

local optional_deployment = {}

local RULE = "28.3"
local BACK = { key = "back", label = "Back", done = true }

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

--- By nation and type, the units that may be exchanged.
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
  local prompt = ("Choose the unit that sets up in place of %s."):format(berth.unit.name)
  local unit = others[choose(side, "stand-in", prompt, collections.with(options, BACK))]
  if unit then
    stand_ins.exchange(berth, unit, RULE)
  end
end

--- Offers a side one exchange, by type and then by name, and goes on until it is done.
---@param arguments { side: string }
function optional_deployment.offer(arguments)
  local side, pool, options = arguments.side, pools(), {}
  local sorts = collections.grouped(stand_ins.berths(side), function(berth)
    local peers = pool[sort_of(berth.unit)] or {}
    return not deployment.is_late(berth.line) and #peers > 1 and table.find(peers, berth.unit) and sort_of(berth.unit)
  end)
  for index, berths in ipairs(sorts) do
    local unit = berths[1].unit
    options[index] =
      { key = sort_of(unit), label = ("%s: %s"):format(unit.nation, counters.type_named(unit.type).name) }
  end
  table.insert(options, { key = "done", label = "Set up", done = true })
  local prompt = "You may exchange ships and submarines for others of the same type and nation. Choose a type."
  local berths, names = sorts[choose(side, "exchange-type", prompt, options)], {}
  if not berths then
    return
  end
  for index, berth in ipairs(berths) do
    names[index] = { key = berth.unit.id, label = stand_ins.label(berth) }
  end
  local berth = berths[choose(side, "exchange-unit", "Choose the unit to take out.", collections.with(names, BACK))]
  if berth then
    fill(side, berth, pool[sort_of(berth.unit)])
  end
  sequence.push("fleet.exchange", arguments)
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
