--- The captain's Red October. Task forces can only guess where she stops, so while she has time she is not predictable.
local captain = require("lib.captain")
local chart = require("red-october.captain.chart")
local collections = require("lib.collections")
local counters = require("red-october.counters")
local helm = require("red-october.captain.helm")
local hidden = require("scenario.hidden")
local movement = require("red-october.sea.movement")
local pieces = require("lib.pieces")
local rules = require("lib.rules")
local scenario = require("lib.scenario")
local state = require("lib.state")

local TO_GO = chart.distances({ places = { "new-york", "norfolk" } })

--- The most spaces that she gives up in a move.
local FEINT = 2

--- The turns that she keeps in hand, in case she is hit.
local MARGIN = 2

---@param place Place
---@return boolean
local function is_within_reach(place)
  return collections.find(counters.of("soviet", "surface"), function(ship)
    return not ship.moved and chart.from(ship.at)[place] <= 3
  end) ~= nil
end

rules.wrap(helm, "plots", function(inner, group, route, may_stay, best_only)
  local boat = group[1]
  if not hidden.is_red_october(boat) or boat.hits > 0 then
    return inner(group, route, may_stay, best_only)
  end
  local paths = inner(group, route, may_stay)
  local best = paths[1][#paths[1]] or route.from
  if TO_GO[best] == 0 or not is_within_reach(best) then
    return paths
  end
  local farthest = math.min(TO_GO[best] + FEINT, movement.speed(boat) * (scenario.turns - state.now.turn - MARGIN))
  local quiet = collections.filter(paths, function(path)
    return #path > 0
      and TO_GO[path[#path]] <= farthest
      and not collections.find(path, function(place)
        return #pieces.at(place, "soviet") > 0
      end)
  end)
  if #quiet > 0 then
    local feint = quiet[captain.random(#quiet)]
    table.remove(paths, table.find(paths, feint))
    table.insert(paths, 1, feint)
  end
  return paths
end)
