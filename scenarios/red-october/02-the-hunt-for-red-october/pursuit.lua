--- The captain's hunt. It works out where Red October could have got to, from her start or from the last contact.
local chart = require("red-october.captain.chart")
local collections = require("lib.collections")
local estimate = require("red-october.captain.estimate")
local movement = require("red-october.sea.movement")
local pieces = require("lib.pieces")
local rules = require("lib.rules")
local scenario = require("lib.scenario")
local state = require("lib.state")
local stations = require("red-october.captain.stations")
local units = require("lib.units")

local AMERICA = { places = { "new-york", "norfolk" } }
local APPROACHES = { regions = { "approaches" } }

--- Where she was last known to be, how far she can have gone by the end of this turn, and her speed.
---@return Area datum
---@return integer run
---@return integer pace
local function reckoning()
  local contact, pace = state.now.contact, units.get("Red October").move
  if not contact then
    local line = collections.find(scenario.deployment, function(line)
      return line.side == "nato"
    end)
    return assert(line).area, pace * state.now.turn, pace
  end
  -- Unhurt, she may have finished the move in which she was heard.
  local rest = contact.damaged and 0 or pace - 1
  pace = contact.damaged and movement.damaged_speed or pace
  return { places = { contact.at } }, rest + pace * (state.now.turn - contact.turn), pace
end

--- The spaces nearest America that she could be in by the time that a group gets there. The group takes one that no
--- friend has taken, if it can.
---@param group Piece[]
---@param open Place[] the spaces that it could come to
---@return Area?
local function farthest_on(group, open)
  local datum, run, pace = reckoning()
  local gone, to_go = chart.distances(datum), chart.distances(AMERICA)
  local away = chart.from(group[1].at)
  for later = 0, scenario.turns - state.now.turn do
    local possible = collections.filter(open, function(place)
      return gone[place] <= run + pace * later
    end)
    local foremost = collections.best(possible, function(place)
      return -to_go[place]
    end)
    local posts = collections.filter(possible, function(place)
      return to_go[place] == to_go[foremost] and away[place] <= movement.allowance(group) * (later + 1)
    end)
    local vacant = collections.filter(posts, function(place)
      return not collections.find(pieces.at(place, "soviet"), function(friend)
        return friend.moved and friend.kind ~= "air"
      end)
    end)
    if #posts > 0 then
      return { places = #vacant > 0 and vacant or posts }
    end
  end
  return nil
end

-- At full speed she can steer round anything but the approaches, so the submarines hold those until she is hit.
-- A task force that may start at sea starts near them.
rules.wrap(stations, "of", function(inner, group, open)
  if group[1].side ~= "soviet" then
    return inner(group, open)
  end
  local crippled = state.now.contact and state.now.contact.damaged
  return (crippled or group[1].kind == "surface" and group[1].at) and farthest_on(group, open()) or APPROACHES
end)

-- Every hunter searches, with no markers.
rules.wrap(estimate, "searches", function(inner, side, most)
  return side == "soviet" and math.huge or inner(side, most)
end)
