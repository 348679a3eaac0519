--- Red October's move. It stays out of `state.now.voyage`, which both sides can see.
local arrival = require("red-october.special.arrival")
local ask = require("lib.ask")
local board = require("lib.board")
local collections = require("lib.collections")
local course = require("red-october.advice.course")
local events = require("lib.events")
local hidden = require("scenario.hidden")
local hunt = require("scenario.hunt")
local movement = require("red-october.sea.movement")
local odds = require("lib.odds")
local pieces = require("lib.pieces")
local sequence = require("lib.sequence")
local words = require("red-october.words")

local escape = {}

--- The space within reach that is nearest an American port. One with hunters in it counts as two spaces farther.
---@param boat Piece
---@param route Route
---@return Place
local function suggestion(boat, route)
  local places, score = collections.joined({ { route.from }, (board.reach(route)) }), {}
  for index, steps in ipairs(board.travel(route, course.goal({ boat }) or "approaches", places)) do
    local watched = #pieces.at(places[index], "soviet") > 0 and route.allowance > 1
    score[places[index]] = -(steps or 99) - (watched and 2 or 0)
  end
  return collections.ranked(places, function(place)
    return score[place]
  end)[1]
end

--- Always asked, so that the Soviets learn nothing from whether it is.
---@param boat Piece
---@param spent integer spaces already moved
---@return Place[] path empty to stay
function escape.plot(boat, spent)
  local route = movement.route({ boat }, spent)
  local path = ask.path({
    side = "nato",
    kind = "sail",
    rule = "How Far a Piece Moves",
    prompt = ("Move Red October in secret, up to %s."):format(words.count(route.allowance, "space")),
    at = route.from,
    acting = { boat },
    route = route,
    always = true,
    secret = true,
    options = { { key = "stay", label = "Stay here", done = true } },
    suggest = function()
      local place = suggestion(boat, route)
      return place ~= route.from and { place } or "stay"
    end,
    about = { group = { boat }, spent = spent, may_stay = true },
  })
  return path or {}
end

--- Takes her as far as the first submarine that hears her. After that encounter she goes on, unless she is hit.
---@param arguments { spent: integer }
function escape.move(arguments)
  odds.settle()
  local boat = hidden.red_october()
  if boat.removed or arguments.spent > 0 and boat.hits > 0 then -- the referee may have sunk her
    return
  end
  local from, sailed, success = boat.at, {}, nil
  for index, place in ipairs(escape.plot(boat, arguments.spent)) do
    pieces.set(boat, "at", place)
    sailed[index], success = place, hunt.listen()
    if success or board.is(place, "port") then
      break
    end
  end
  if #sailed > 0 then
    local text, place = "Red October moves to {place}.", board.name(boat.at)
    events.emit(
      "move",
      { text = text, side = "nato", place = place, movers = { boat }, from = from, path = sailed, at = boat.at }
    )
  end
  if success then
    hunt.contact(success)
    sequence.push("scenario.escape", { spent = arguments.spent + #sailed })
  elseif board.is(boat.at, "port") then
    arrival.arrive(boat, hidden.RULE)
  end
end

movement.obstacles:add({
  id = "american-ports",
  rule = hidden.RULE,
  refuses = function(group)
    return hidden.is_red_october(group[1]) and "Red October may enter only an American port."
  end,
  obstacle = { area = { places = { "le-havre" } }, closed = true },
} --[[@as Barrier]])

sequence.procedure("scenario.escape", escape.move)

return escape
