--- Setting Up: NATO says where it wants each task force, and the Soviets displace it by a die roll.
local ask = require("lib.ask")
local board = require("lib.board")
local collections = require("lib.collections")
local counters = require("red-october.counters")
local dice = require("lib.dice")
local events = require("lib.events")
local orders = require("lib.orders")
local pieces = require("lib.pieces")
local rules = require("lib.rules")
local scenario = require("lib.scenario")
local setup = require("red-october.setup")
local words = require("red-october.words")

local displacement = {}

local RULE = "Setting Up"

--- The patrol symbols that NATO's submarines need, one each.
local SUBMARINES = scenario.options.decoys == "true" and 7 or 5

setup.restrictions:add({
  id = "soviet-fleet",
  rule = RULE,
  refuses = function(group, place)
    return group[1].side == "nato"
      and group[1].force
      and #pieces.at(place, "soviet") > 0
      and "The Soviet task force starts there."
  end,
})

setup.restrictions:add({
  id = "room-for-submarines",
  rule = RULE,
  refuses = function(group, place)
    if not group[1].force or not board.is(place, "nato-patrols") then
      return false
    end
    local free = collections.filter(board.places("nato-patrols"), function(patrol)
      return not collections.find(pieces.at(patrol, "nato"), counters.is_ship)
    end)
    return #free <= SUBMARINES and "NATO's submarines need the patrol symbols that are left."
  end,
})

--- The legal spaces at a distance from the one wanted, or failing that the farthest that are nearer.
---@param legal Place[] with the one wanted
---@param wanted Place
---@param distance integer
---@return Place[]
---@return integer distance
function displacement.ring(legal, wanted, distance)
  local ring = collections.filter(legal, function(place)
    return board.distance(wanted, place) == distance
  end)
  if #ring == 0 then
    return displacement.ring(legal, wanted, distance - 1)
  end
  return ring, distance
end

--- The space that is farthest by sea from the Soviet fleet's way home.
---@param ring Place[]
---@return Place
local function suggestion(ring)
  local route = { from = "gibraltar", allowance = 99, obstacles = { { area = "land", closed = true } } }
  local way, steps = board.path(route, { "severomorsk" }), {}
  for index, cost in ipairs(board.travel(route, { places = way }, ring)) do
    steps[ring[index]] = cost or 99
  end
  return collections.ranked(ring, function(place)
    return steps[place]
  end)[1]
end

--- Rolls for a task force, and has the Soviets say where it starts.
---@param line Deployment
---@param force Piece[]
---@param wanted Place
---@return Place
function displacement.displace(line, force, wanted)
  -- Only here is the coloured die's 0 read as none.
  local roll, name = dice.roll(dice.d10), words.backs(force)
  events.emit("note", {
    text = "NATO wants {name} in {place}. The die displaces it by {spaces}.",
    rule = RULE,
    name = name,
    place = board.name(wanted),
    spaces = words.count(roll.total, "space"),
    roll = roll,
    at = wanted,
  })
  local legal = setup.places(line, force)
  local ring, distance = displacement.ring(legal, wanted, roll.total)
  local where = ("%s from %s"):format(words.count(distance, "space"), board.name(wanted))
  return (
    ask.place({
      side = "soviet",
      kind = "displace",
      rule = RULE,
      setup = true,
      prompt = ("Put NATO's %s in a sea space %s."):format(name, where),
      at = wanted,
      area = { places = ring },
      why_place = function(place)
        return board.is(place, "sea")
            and not table.find(legal, place)
            and "That space has a task force already, or is kept for a NATO submarine."
          or ("It starts at sea, exactly %s."):format(where),
          RULE
      end,
      suggest = function()
        return suggestion(ring)
      end,
      about = { wanted = wanted, places = ring },
    })
  )
end

rules.wrap(setup, "choose_place", function(inner, line, group)
  local wanted = inner(line, group)
  return group[1].force and displacement.displace(line, group, wanted) or wanted
end)

orders.declare({ kind = "displace", title = "Displacing NATO's task forces" })

return displacement
