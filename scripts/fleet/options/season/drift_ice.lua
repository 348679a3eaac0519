--- 16.2: drift ice slows ships and bars full speed, or is pack ice, or is open sea.
local board = require("lib.board")
local calendar = require("fleet.options.season.calendar")
local collections = require("lib.collections")
local counters = require("fleet.counters")
local events = require("lib.events")
local movement = require("fleet.action.movement")
local rules = require("lib.rules")
local scenario = require("lib.scenario")
local stacks = require("fleet.stacks")
local state = require("lib.state")
local theatre = require("fleet.advanced.theatre")

local ALL_ICE = { regions = { "pack-ice", "drift-ice" } }

--- How far a fixed set-up is shifted at most.
local FARTHEST = 30

rules.wrap(theatre, "pack_ice", function(pack_ice)
  return calendar.ice() == "pack" and ALL_ICE or pack_ice()
end)

movement.obstacles:add({
  id = "drift-ice",
  rule = "16.2",
  obstacle = { area = "drift-ice", cost = 2 },
  refuses = function(force)
    return calendar.ice() == "drift"
      and counters.kind(force[1]) == "surface"
      and "Ships pay 2 movement points to enter drift ice."
  end,
})

movement.obstacles:add({
  id = "drift-ice-at-full-speed",
  rule = "16.2",
  obstacle = { area = "drift-ice", closed = true },
  refuses = function(force)
    local activation = state.now.activation
    return activation
      and activation.full_speed
      and activation.force[1] == force[1]
      and calendar.ice() == "drift"
      and "A submarine at full speed cannot enter drift ice."
  end,
})

movement.full_speed:add({
  id = "drift-ice",
  rule = "16.2",
  refuses = function(activation)
    return calendar.ice() == "drift"
      and board.terrain(activation.at) == "drift-ice"
      and "A submarine that starts in drift ice cannot use full speed."
  end,
})

--- A test of the hexes where a force cannot be set up, counting those that enemies are yet to take.
---@param force Piece[]
---@return fun(place: Place): any
local function barring(force)
  local obstacles = movement.obstacles_for(force)
  return function(place)
    return collections.find(obstacles, function(obstacle)
      return obstacle.area and (obstacle.closed or obstacle.no_end) and board.is(place, obstacle.area)
    end) or collections.find(scenario.deployment, function(line)
      return line.at == place and line.side ~= force[1].side
    end)
  end
end

---@param force Piece[]
---@param from Place
---@return Place?
local function nearest_open(force, from)
  local bars = collections.filter(force, function(piece)
    return barring({ piece })(from)
  end)
  local is_barred = bars[1] and barring({ bars[1] })
  for range = 1, is_barred and FARTHEST or 0 do
    local open = collections.find(board.places({ places = { from }, range = range }), function(place)
      return not is_barred(place) and not barring(force)(place)
    end)
    if open then
      return open
    end
  end
end

-- A set-up that is fixed in drift ice was not written for the period in which that is pack ice.
events.on("deployed", function(event)
  local force = stacks.vessels(event.pieces)
  local is_frozen = #force > 0 and calendar.ice() == "pack" and board.terrain(force[1].at) == "drift-ice"
  local place = is_frozen and nearest_open(force, force[1].at)
  if place then
    stacks.put(force, place)
    local text = ("That hex is frozen, so the set-up of {pieces} is shifted to %s."):format(board.name(place))
    events.emit("note", { text = text, rule = "16.2", pieces = force, at = place })
  end
end)
