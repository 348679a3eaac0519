--- Setting up (13.0), from the scenario's deployment. Fixed positions come first, then the players' choices in order.
local advice = require("fleet.advice.deployment")
local ask = require("lib.ask")
local bases = require("fleet.bases")
local board = require("lib.board")
local collections = require("lib.collections")
local counters = require("fleet.counters")
local deployment = require("lib.deployment")
local events = require("lib.events")
local groups = require("fleet.groups")
local intelligence = require("fleet.intelligence")
local lists = require("lib.lists")
local movement = require("fleet.action.movement")
local pieces = require("lib.pieces")
local scenario = require("lib.scenario")
local sequence = require("lib.sequence")
local stacks = require("fleet.stacks")
local state = require("lib.state")
local words = require("fleet.words")

local setup = {}

if deployment.uses("mission") then
  pieces.declare({ errand = { default = false } }) -- the line of the deployment whose mission the captain follows
end

--- Pieces of one line that wait to be placed.
---@class Lot
---@field line integer its position in the deployment
---@field force Piece[]

--- The unit that takes the place of one that the deployment names. It is that unit.
---@param id string
---@return string
function setup.stand_in(id)
  return id
end

--- The units that a line brings. A wrapper may ask.
---@param line Deployment
---@return string[]
function setup.units(line)
  local ids = {}
  for position, id in ipairs(line.units) do
    ids[position] = setup.stand_in(id)
  end
  return ids
end

--- The terms on which some pieces of a line are placed. A wrapper returns a copy, and may give it a `rule` to cite.
---@param line Deployment
---@param _force Piece[]
---@return Deployment
function setup.terms(line, _force)
  return line
end

--- For suggestions: the places open to a piece, best first.
---@param piece Piece
---@param places Place[]
---@param position integer its place among the pieces being set up
---@param _line Deployment
---@return Place[]
function setup.preferences(piece, places, position, _line)
  return advice.preferences(piece, places, position)
end

--- Why pieces may not start together in a hex, besides the obstacles to ending a move there.
--- Entries get `(force, place, line)`, where `line` is the Deployment.
setup.restrictions = lists.restrictions("set-up", {
  {
    id = "apart",
    rule = "13.0",
    refuses = function(force, place, line)
      return line.apart
        and #force + #intelligence.seen(line.side, pieces.at(place)) > 1
        and "Each of these units needs a hex to itself."
    end,
  },
  {
    id = "clear-of-enemy",
    rule = "13.0",
    refuses = function(_, place, line)
      return deployment.exposure(line, place, intelligence.seen)
    end,
  },
  {
    id = "kept-apart",
    rule = "13.0",
    refuses = function(_, place, entering)
      local present = deployment.is_late(entering) and {} or intelligence.seen(entering.side, pieces.at(place))
      for _, piece in ipairs(present) do
        for _, line in ipairs(scenario.deployment) do
          for _, id in ipairs(line.apart and line.side == piece.side and line.units or {}) do
            if setup.stand_in(id) == piece.unit.id then
              return piece.id .. " needs its hex to itself."
            end
          end
        end
      end
    end,
  },
})

--- Why the pieces of one line may not be spread as they are. Entries get `(places, line)`, the hex of each so far.
setup.limits = lists.restrictions("spreading out at set-up", {
  {
    id = "spacing",
    rule = "13.0",
    refuses = function(places, line)
      return deployment.crowding(line, places)
    end,
  },
})

--- A test of why pieces may not start together in a hex.
---@param force Piece[]
---@param line Deployment
---@return fun(place: Place): string?, string? refusal
function setup.tester(force, line)
  local vessels, aircraft = {}, {}
  for _, piece in ipairs(force) do
    table.insert(counters.kind(piece) == "air" and aircraft or vessels, piece)
  end
  local obstacles, tests = {}, {}
  for _, obstacle in ipairs(#vessels > 0 and movement.obstacles_for(vessels) or {}) do
    if obstacle.area and (obstacle.closed or obstacle.no_end) then
      obstacles[#obstacles + 1], tests[#tests + 1] = obstacle, board.tester(obstacle.area)
    end
  end
  return function(place)
    for index, obstacle in ipairs(obstacles) do
      if tests[index](place) then
        return (obstacle.closed and "" or "Units set up only where they could end a move. ") .. obstacle.why,
          obstacle.rule
      end
    end
    if #aircraft > 0 and bases.landing:refusal(aircraft, place) then
      return bases.landing:refusal(aircraft, place)
    end
    return setup.restrictions:refusal(force, place, line)
  end
end

---@param force Piece[]
---@param place Place
local function put(force, place)
  stacks.put(force, place)
  local text = "The {side} side sets up {pieces} at {place}."
  events.emit("deployed", { text = text, side = force[1].side, pieces = force, at = place, place = board.name(place) })
end

--- What both kinds of question share.
---@param line Deployment
---@param force Piece[]
---@param testers (fun(place: Place): string?, string?)[] a hex is offered if any of them allows it
---@return table request
local function question(line, force, testers)
  local places = collections.filter(board.places(line.area), function(place)
    for _, refusal in ipairs(testers) do
      if not refusal(place) then
        return true
      end
    end
  end)
  if #places == 0 then
    error(("there is no legal hex in which to set up %s: %s"):format(words.names(force), deployment.words(line)))
  end
  local rule = line.rule or "13.0"
  return {
    side = line.side,
    rule = rule,
    setup = not deployment.is_late(line),
    prompt = ("Set up %s: %s"):format(words.names(force), deployment.words(line)),
    area = { places = places },
    why_piece = words.because("That unit is not being set up now.", rule),
    acting = force,
    about = { force = force, places = places, apart = line.apart },
    why_place = function(place)
      if not board.is(place, line.area) then
        return ("That is outside the set-up area: %s"):format(deployment.words(line)), rule
      end
      return testers[1](place)
    end,
  }
end

---@param line Deployment
---@param force Piece[]
local function place_together(line, force)
  local request = question(line, force, { setup.tester(force, line) })
  request.kind = "deploy-together"
  request.suggest = function()
    return setup.preferences(force[1], request.about.places, 1, line)[1]
  end
  put(force, (ask.place(request)))
end

---@param line Deployment
---@param force Piece[]
---@param choices fun(piece: Piece, index: integer): Place[]
---@param is_open? fun(place: Place): boolean rules out some of the choices
---@return table<string, Place>?
local function spread(line, force, choices, is_open)
  return deployment.spread(line, force, choices, function(stack, place, places)
    return (not is_open or is_open(place))
      and not setup.tester(stack, line)(place)
      and not setup.limits:refusal(places, line)
  end)
end

---@param line Deployment
---@param force Piece[]
local function place_each(line, force)
  local testers = {}
  for index, piece in ipairs(force) do
    testers[index] = setup.tester({ piece }, line)
  end
  local request = question(line, force, testers)
  local function stacked(answer)
    return collections.grouped(force, function(piece)
      return answer[piece.id]
    end)
  end
  request.kind, request.pieces = "deploy", force
  request.check = function(answer)
    for _, stack in ipairs(stacked(answer)) do
      local why, rule = setup.tester(stack, line)(answer[stack[1].id])
      if why then
        return why, rule
      end
    end
    local places = {}
    for index, piece in ipairs(force) do
      places[index] = answer[piece.id]
    end
    return setup.limits:refusal(places, line)
  end
  request.suggest = function()
    return spread(line, force, function(piece, index)
      return setup.preferences(piece, request.about.places, index, line)
    end) or spread(line, force, function()
      return request.about.places
    end) or {}
  end
  local answer = ask.assign(request)
  for _, stack in ipairs(stacked(answer)) do
    put(stack, answer[stack[1].id])
  end
end

---@param line Deployment
---@param force Piece[]
---@return boolean
local function is_one_stack(line, force)
  return line.together or line.group or #force == 1
end

--- Pieces with nowhere to enter take no part in the game, and nor do their aircraft.
---@param force Piece[]
local function withdraw(force)
  for _, piece in ipairs(force) do
    for _, gone in ipairs(collections.with(stacks.air_wing(piece), piece)) do
      pieces.remove(gone, "withdrawn")
    end
  end
  events.emit("note", { text = "There is nowhere for {pieces} to enter the game.", pieces = force })
end

---@param line Deployment
---@param force Piece[]
local function form(line, force)
  if line.group then
    groups.form(stacks.of_kind(force, "surface"))
  end
end

--- Has the owner place one line of the deployment within its area. If earlier choices have left no room there, the
--- units start near it.
---@param arguments Lot
function setup.deploy(arguments)
  local force = arguments.force
  local function fits(tried)
    local refusal = setup.tester(is_one_stack(tried, force) and force or { force[1] }, tried)
    local places = board.places(tried.area)
    local function is_open(place)
      return not refusal(place)
    end
    if is_one_stack(tried, force) then
      return collections.find(places, is_open)
    end
    return spread(tried, force, function()
      return places
    end, is_open)
  end
  local line = deployment.feasible(setup.terms(scenario.deployment[arguments.line], force), fits)
  if not line then
    return withdraw(force)
  end
  local place = is_one_stack(line, force) and place_together or place_each
  place(line, force)
  form(line, force)
end

--- Lines up the choices of where to set up, in the order listed.
---@param lots Lot[]
function setup.schedule(lots)
  for _, lot in ipairs(lots) do
    sequence.push("fleet.deploy", lot)
  end
end

--- Brings into play some lines of the deployment, given by their positions.
---@param due integer[]
function setup.muster(due)
  local rosters, aboard, lots = {}, {}, {}
  for _, index in ipairs(due) do
    rosters[index] = setup.units(scenario.deployment[index])
  end
  for _, index in ipairs(due) do
    local line, force = scenario.deployment[index], {}
    for position, unit in ipairs(rosters[index]) do
      force[position] = pieces.create(unit, line.side, line.fields)
      if line.mission then
        pieces.set(force[position], "errand", index)
      end
      if line.aboard then
        pieces.set(force[position], "carrier", setup.stand_in(line.aboard))
        table.insert(aboard, force[position])
      end
    end
    if line.at and not deployment.is_late(line) then
      put(force, line.at)
      form(line, force)
    elseif not line.aboard then
      table.insert(lots, { line = index, force = force })
    end
  end
  for _, aircraft in ipairs(aboard) do
    if bases.is_homeless(aircraft) then
      withdraw({ aircraft })
    else
      pieces.set(aircraft, "at", pieces.get(aircraft.carrier).at)
    end
  end
  setup.schedule(lots)
end

--- Brings into play every piece that starts the game.
function setup.start()
  setup.muster(deployment.due(nil))
end

--- Brings in this turn's reinforcements.
function setup.reinforce()
  setup.muster(deployment.due(state.now.turn))
end

sequence.procedure("fleet.deploy", setup.deploy)

return setup
