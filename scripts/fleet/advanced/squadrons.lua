--- 28.3: air units ashore that change places in the deployment. The number of counters is fixed, so one can only be
--- exchanged for another that is listed.
local board = require("lib.board")
local collections = require("lib.collections")
local counters = require("fleet.counters")
local events = require("lib.events")
local rules = require("lib.rules")
local scenario = require("lib.scenario")
local setup = require("fleet.setup")
local stand_ins = require("fleet.advanced.stand_ins")
local state = require("lib.state")
local tracks = require("fleet.advanced.reinforcements.tracks")
local units = require("lib.units")

local squadrons = {}

state.declare({ squadron_stand_ins = { default = {} } }) -- by the key of a slot, the unit that comes instead

--- Each air unit that the deployment lists ashore. Its key is its id, and then "M23-2" and so on for others like it.
---@type { key: string, line: Deployment, position: integer }[]
local slots = {}

local counts = {}
for _, line in ipairs(scenario.deployment) do
  for position, id in ipairs(not line.aboard and line.units or {}) do
    if counters.type_named(units.get(id).type).kind == "air" then
      counts[id] = (counts[id] or 0) + 1
      table.insert(slots, { key = counts[id] > 1 and id .. "-" .. counts[id] or id, line = line, position = position })
    end
  end
end

for _, module in ipairs({ setup, tracks }) do
  rules.wrap(module, "units", function(listed, line)
    local ids = table.clone(listed(line))
    for _, slot in ipairs(slots) do
      if slot.line == line then
        ids[slot.position] = state.now.squadron_stand_ins[slot.key] or ids[slot.position]
      end
    end
    return ids
  end)
end

--- The places of a side's air units ashore that another could take, in the order listed. `listed` is the slot's key.
---@param side string
---@return Berth[]
function squadrons.berths(side)
  local berths = {}
  for _, slot in ipairs(slots) do
    local unit = units.get(state.now.squadron_stand_ins[slot.key] or slot.line.units[slot.position])
    if slot.line.side == side and not stand_ins.is_fixed(unit) then
      table.insert(berths, { listed = slot.key, unit = unit, line = slot.line })
    end
  end
  return berths
end

--- Those of some berths with which one can change places: another aircraft of its type, and neither changes nation.
---@param berth Berth
---@param berths Berth[]
---@return Berth[]
function squadrons.partners(berth, berths)
  local nation = stand_ins.nation(berth)
  return collections.filter(berths, function(other)
    return other.unit ~= berth.unit
      and other.unit.type == berth.unit.type
      and stand_ins.nation(other) == nation
      and stand_ins.nation(berth, other.unit) == nation
      and stand_ins.nation(other, berth.unit) == nation
  end)
end

--- A berth's unit, and when and where it enters.
---@param berth Berth
---@return string
function squadrons.label(berth)
  local line = berth.line
  return ("%s: %s"):format(stand_ins.label(berth), line.at and board.name(line.at) or board.words(line.area))
end

--- Has the units of two berths change places.
---@param berth Berth
---@param other Berth
---@param rule string
function squadrons.exchange(berth, other, rule)
  state.update("squadron_stand_ins", { [berth.listed] = other.unit.id, [other.listed] = berth.unit.id })
  events.emit("note", { text = ("%s and %s change places."):format(other.unit.name, berth.unit.name), rule = rule })
end

return squadrons
