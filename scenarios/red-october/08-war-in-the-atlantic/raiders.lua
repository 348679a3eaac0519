--- What the Soviet captain knows of the convoys, whose points are tallies that it cannot read from the conditions.
local aims = require("red-october.captain.aims")
local air = require("red-october.captain.air")
local board = require("lib.board")
local captain = require("lib.captain")
local chart = require("red-october.captain.chart")
local collections = require("lib.collections")
local counters = require("red-october.counters")
local intelligence = require("red-october.captain.intelligence")
local rules = require("lib.rules")
local state = require("lib.state")
local task_forces = require("red-october.task_forces")
local units = require("lib.units")

local LE_HAVRE = { places = { "le-havre" } }

--- The spaces on a shortest route from either American port.
---@type table<Place, boolean>
local LANES = {}
local to_go = chart.from("le-havre")
for _, port in ipairs({ "new-york", "norfolk" }) do
  local gone = chart.from(port)
  for _, place in ipairs(board.places({ regions = { "sea" }, places = { "le-havre" } })) do
    LANES[place] = LANES[place] or gone[place] + to_go[place] == to_go[port]
  end
end

rules.wrap(aims, "threatened", function(inner, side, kind)
  if side == "soviet" and kind == "surface" then
    return LE_HAVRE, units.get("Convoy").move
  end
  return inner(side, kind)
end)

--- Where a task force ended a turn.
---@class Plot
---@field force integer
---@field turn integer
---@field to_go integer
---@field steady boolean it had gained on Le Havre at a convoy's pace

--- Whether a ship keeps a convoy's pace, going by its last plot.
---@param ship Piece
---@param plots Plot[]
---@return boolean
local function is_steady(ship, plots)
  local pace = units.get("Convoy").move
  local last = collections.find(plots, function(plot)
    return plot.force == ship.force
  end)
  if not last then
    return to_go[ship.at] >= to_go["new-york"] - pace * state.now.turn
  end
  local gain = last.to_go - to_go[ship.at]
  if last.turn == state.now.turn or not ship.moved and gain == 0 then
    return last.steady
  end
  return gain > 0 and gain <= pace * (state.now.turn - last.turn)
end

-- By the time that squadrons fly, all ships have moved.
rules.wrap(air, "next", function(inner, request)
  if request.side == "soviet" and not request.about.flown then
    local memory, plots = table.clone(captain.recall()), {}
    for index, force in ipairs(task_forces.among(counters.of("nato", "surface"))) do
      local lead = force[1]
      local steady = is_steady(lead, memory.plots or {})
      plots[index] = { force = lead.force, turn = state.now.turn, to_go = to_go[lead.at], steady = steady }
    end
    memory.plots = plots
    captain.remember(memory)
  end
  return inner(request)
end)

-- A convoy takes no damage flags and cannot afford a detour. Finding one clears nobody, since there is another.
rules.wrap(intelligence, "suspicion", function(inner, ship, found)
  if ship.side ~= "nato" then
    return inner(ship, found)
  end
  return LANES[ship.at] and ship.hits == 0 and is_steady(ship, captain.recall().plots or {}) and inner(ship, false)
    or nil
end)
