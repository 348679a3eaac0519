--- Units that take the places of those that the deployment names (24.4, 28.3).
local collections = require("lib.collections")
local counters = require("fleet.counters")
local deployment = require("lib.deployment")
local events = require("lib.events")
local rules = require("lib.rules")
local scenario = require("lib.scenario")
local setup = require("fleet.setup")
local state = require("lib.state")
local units = require("lib.units")
local victory = require("lib.victory")

local stand_ins = {}

state.declare({ stand_ins = { default = {} } }) -- by the id that the deployment names, the unit that comes instead

--- The place of one unit in the deployment.
---@class Berth
---@field listed string the id that the line names
---@field unit Unit the one that fills it now
---@field line Deployment

--- The aircraft that a carrier brings to another's place: by default those that the deployment gives it, if any.
---@param carrier string
---@return string[]
function stand_ins.wing(carrier)
  local wings = {}
  for _, line in ipairs(scenario.deployment) do
    wings[#wings + 1] = line.aboard == carrier and line.units or nil
  end
  return collections.joined(wings)
end

rules.wrap(setup, "stand_in", function(stand_in, id)
  return state.now.stand_ins[id] or stand_in(id)
end)

rules.wrap(setup, "units", function(listed, line)
  local carrier = line.aboard and state.now.stand_ins[line.aboard]
  local wing = carrier and carrier ~= line.aboard and stand_ins.wing(carrier) or {}
  if #wing == 0 then
    return listed(line)
  end
  local first = collections.find(scenario.deployment, function(other)
    return other.aboard == line.aboard
  end)
  local changed = table.clone(line)
  changed.units = line == first and wing or {}
  return listed(changed)
end)

--- Whether a unit must keep its place: the victory conditions name it, or it has aircraft that its type cannot carry.
---@param unit Unit
---@return boolean
function stand_ins.is_fixed(unit)
  for _, condition in ipairs(victory.terms().conditions) do
    local named = condition.who and condition.who.id
    if named == unit.id or type(named) == "table" and table.find(named, unit.id) then
      return true
    end
  end
  return not counters.type_named(unit.type).carrier and #stand_ins.wing(unit.id) > 0
end

--- The places of a side's ships and submarines that another could take, in the order listed.
---@param side string
---@return Berth[]
function stand_ins.berths(side)
  local berths = {}
  for _, line in ipairs(scenario.deployment) do
    for _, id in ipairs(line.side == side and line.units or {}) do
      local unit = units.get(setup.stand_in(id))
      if counters.type_named(unit.type).kind ~= "air" and not stand_ins.is_fixed(unit) then
        table.insert(berths, { listed = id, unit = unit, line = line })
      end
    end
  end
  return berths
end

--- The nation that a berth's unit has there, or that another would have.
---@param berth Berth
---@param unit? Unit
---@return string
function stand_ins.nation(berth, unit)
  return berth.line.fields.nation or (unit or berth.unit).nation
end

--- A berth's unit, and when it enters: "Luce (Farragut), group 20".
---@param berth Berth
---@return string
function stand_ins.label(berth)
  local line = berth.line
  local late = deployment.is_late(line) and (line.wave and "group " .. line.wave or "turn " .. line.turn)
  return ("%s (%s), %s"):format(berth.unit.name, berth.unit.class, late or "at the start")
end

--- Gives a unit a berth. If it had another, the unit that it displaces takes that one.
---@param berth Berth
---@param unit Unit
---@param rule string
function stand_ins.exchange(berth, unit, rule)
  local changes, text = { [berth.listed] = unit.id }, "%s takes the place of %s."
  for _, other in ipairs(stand_ins.berths(berth.line.side)) do
    if other.unit == unit then
      changes[other.listed], text = berth.unit.id, "%s and %s change places."
    end
  end
  state.update("stand_ins", changes)
  events.emit("note", { text = text:format(unit.name, berth.unit.name), rule = rule })
end

return stand_ins
