--- Setting Up, line by line from the scenario's deployment. A scenario with a procedure of its own wraps these parts,
--- or calls them from a step inserted after "setup".
---
--- A line with `fields: {"force": "1"}` forms its surface ships into that many task forces; "2-3" leaves a choice,
--- and "0-3" lets ships stay out of them.
local air_groups = require("red-october.units.air_groups")
local ask = require("lib.ask")
local bases = require("red-october.bases")
local board = require("lib.board")
local collections = require("lib.collections")
local counters = require("red-october.counters")
local course = require("red-october.advice.course")
local crowding = require("red-october.sea.crowding")
local deployment = require("lib.deployment")
local dice = require("lib.dice")
local events = require("lib.events")
local lists = require("lib.lists")
local pieces = require("lib.pieces")
local scenario = require("lib.scenario")
local sequence = require("lib.sequence")
local spaces = require("red-october.spaces")
local state = require("lib.state")
local task_forces = require("red-october.task_forces")
local voyage = require("red-october.sea.voyage")
local words = require("red-october.words")

local setup = {}

local RULE = "Setting Up"

if deployment.uses("mission") then
  -- The line of the deployment whose mission the captain follows.
  pieces.declare({ errand = { default = false, visible = "owner" } })
end

--- The ships that a side would have in a space if these joined them.
---@param group Piece[]
---@param place Place
---@return Piece[]
function setup.company(group, place)
  local present = pieces.at(place, group[1].side)
  return #present == 0 and group or collections.joined({ collections.filter(present, counters.is_ship), group })
end

--- Why ships may not start together in a space. Entries get `(group, place, line)`, where `line` is the Deployment,
--- and may use only what the owner can see.
setup.restrictions = lists.restrictions("set-up", {
  {
    id = "water",
    rule = RULE,
    refuses = function(group, place)
      return not board.is(place, "sea")
        and not table.find(spaces.ports(group[1].side), place)
        and "Ships start at sea or in a port of their own."
    end,
  },
  {
    id = "apart",
    rule = RULE,
    refuses = function(group, place, line)
      return line.apart
        and #task_forces.bundles(setup.company(group, place)) > 1
        and "Each of these needs a space to itself."
    end,
  },
  {
    id = "clear-of-enemy",
    rule = RULE,
    refuses = function(_, place, line)
      return deployment.exposure(line, place)
    end,
  },
  {
    id = "crowding",
    rule = "Crowding",
    refuses = function(group, place)
      return not spaces.is_port(place) and crowding.refusal(setup.company(group, place))
    end,
  },
})

--- Limits how many submarines a side sets up in one space at sea. Call it while the scenario loads.
---@param side string
---@param most integer
function setup.limit_submarines(side, most)
  setup.restrictions:add({
    id = side .. "-submarines",
    rule = RULE,
    refuses = function(group, place)
      local submarines = collections.filter(setup.company(group, place), function(ship)
        return ship.kind == "submarine"
      end)
      return group[1].side == side
        and not spaces.is_port(place)
        and #submarines > most
        and ("At most %s may start in one space."):format(words.count(most, "submarine"))
    end,
  })
end

--- Draws from a list at random, with one roll for each item drawn.
---@generic T
---@param pool T[]
---@param count integer
---@return T[] drawn
---@return T[] rest
function setup.draw(pool, count)
  local drawn, rest = {}, table.clone(pool)
  for index = 1, math.min(count, #pool) do
    drawn[index] = table.remove(rest, dice.roll({ sides = #rest, lowest = 1 }).total)
  end
  return drawn, rest
end

--- The squadrons that a ship comes with, as unit ids; none if the deployment itself puts some aboard.
---@param ship Piece
---@return string[]
function setup.air_group(ship)
  for _, line in ipairs(scenario.deployment) do
    if line.aboard == ship.id then
      return {}
    end
  end
  return air_groups[ship.unit.class] or {}
end

--- Makes pieces, face down and off the map. A carrier comes with its air group aboard.
---@param side string
---@param units string[] unit ids
---@param fields? table<string, any>
---@return Piece[] made without the air groups
function setup.create(side, units, fields)
  local made = {}
  for index, unit in ipairs(units) do
    made[index] = counters.create(unit, side, fields)
    for _, squadron in ipairs(setup.air_group(made[index])) do
      counters.create(squadron, side, { carrier = made[index].id, home = made[index].id, at = made[index].at })
    end
  end
  return made
end

--- Makes the pieces of a line of the deployment. Wrap it to draw them at random, or to add some.
---@param line Deployment
---@param index integer its position in the deployment
---@return Piece[]
function setup.muster(line, index)
  local fields = table.clone(line.fields)
  fields.force = nil
  fields.errand = line.mission and index --[[@as any]]
  return setup.create(line.side, line.units, fields)
end

--- Puts ships on the map.
---@param group Piece[]
---@param place Place
function setup.put(group, place)
  voyage.put(group, place)
  for _, ship in ipairs(group) do
    -- A fresh back, so that the order of setting up tells nothing.
    counters.hide(ship)
  end
  events.emit("deployed", {
    text = "{side} set-up: {what} in {place}.",
    rule = RULE,
    side = group[1].side,
    what = words.backs(group),
    place = board.name(place),
    pieces = group,
    at = place,
  })
end

--- The spaces of a line's area in which ships may start together.
---@param line Deployment
---@param group Piece[]
---@return Place[]
function setup.places(line, group)
  return collections.filter(board.places(line.area), function(place)
    return not setup.restrictions:refusal(group, place, line)
  end)
end

--- Spaces in the order suggested: the nearest to where the ships are wanted first.
---@param group Piece[]
---@param places Place[]
---@return Place[]
local function preferred(group, places)
  local goal, cost = course.goal(group), {}
  local route = { from = places[1], allowance = 3, obstacles = { { area = "land", closed = true } } }
  for index, steps in ipairs(goal and board.travel(route, goal, places) or {}) do
    cost[places[index]] = steps
  end
  return collections.ranked(places, function(place)
    return -(cost[place] or 99)
  end)
end

--- What both kinds of question share.
---@param line Deployment
---@param group Piece[]
---@param sample Piece[] the ships by which spaces are offered
---@return table request
local function question(line, group, sample)
  local places = setup.places(line, sample)
  if #places == 0 then
    error(("there is no legal space in which to set up %s: %s"):format(words.names(group), deployment.words(line)))
  end
  return {
    side = group[1].side,
    rule = RULE,
    setup = not state.now.phase, -- reinforcements are placed in the same way
    prompt = ("Set up %s: %s"):format(
      group[1].force and words.backs(group) or words.names(group),
      deployment.words(line)
    ),
    area = { places = places },
    acting = group,
    about = { group = group, places = places },
    why_place = function(place)
      if not board.is(place, line.area) then
        return ("That is outside the set-up area: %s"):format(deployment.words(line)), RULE
      end
      return setup.restrictions:refusal(sample, place, line)
    end,
  }
end

--- Asks for one space in a line's area for a group of ships, without putting them there.
---@param line Deployment only `area`, `text` and `apart` are read
---@param group Piece[]
---@return Place
function setup.choose_place(line, group)
  local request = question(line, group, group)
  request.kind = "deploy-together"
  request.always = group[1].force ~= false -- silence would tell which task force has no choice
  request.suggest = function()
    return preferred(group, request.about.places)[1]
  end
  return (ask.place(request))
end

---@param line Deployment
---@param ships Piece[]
---@param choices fun(ship: Piece): Place[]
---@return table<string, Place>?
local function spread(line, ships, choices)
  return deployment.spread(line, ships, choices, function(stack, place)
    return not setup.restrictions:refusal(stack, place, line)
  end)
end

--- Has the owner place ships that are in no task force, each in a space of a line's area.
---@param line Deployment only `area`, `text` and `apart` are read
---@param ships Piece[] of one kind
function setup.place_each(line, ships)
  local request = question(line, ships, { ships[1] })
  local function stacks(answer)
    return collections.grouped(ships, function(ship)
      return answer[ship.id]
    end)
  end
  request.kind, request.pieces = "deploy", ships
  request.check = function(answer)
    local places = {}
    for _, ship in ipairs(ships) do
      places[#places + 1] = answer[ship.id]
    end
    if deployment.crowding(line, places) then
      return deployment.crowding(line, places), RULE
    end
    for _, stack in ipairs(stacks(answer)) do
      local why, rule = setup.restrictions:refusal(stack, answer[stack[1].id], line)
      if why then
        return why, rule
      end
    end
  end
  request.suggest = function()
    return spread(line, ships, function(ship)
      return preferred({ ship }, request.about.places)
    end) or spread(line, ships, function()
      return request.about.places
    end) or {}
  end
  local answer = ask.assign(request)
  local sorted = stacks(answer)
  -- By space, since the order of the ships is a secret.
  table.sort(sorted, function(a, b)
    return answer[a[1].id] < answer[b[1].id]
  end)
  for _, stack in ipairs(sorted) do
    setup.put(stack, answer[stack[1].id])
  end
end

--- Has the owner base squadrons within an area, on land or on carriers.
---@param squadrons Piece[]
---@param area Area
---@param text string the area in words
---@return Piece[] left those for which there is no room
function setup.base(squadrons, area, text)
  local request = { kind = "deploy-squadrons", setup = true, prompt = "Base your squadrons: " .. text }
  return bases.allot(squadrons, request, function(_, base)
    if not board.is(base.at, area) then
      return "That is outside the set-up area: " .. text, RULE
    end
  end)
end

--- The task forces that a line demands, if any.
---@param line Deployment
---@return Division?
function setup.division(line)
  local least, most = ((line.fields or {}).force or ""):match("^(%d+)%-?(%d*)$")
  if not least then
    return line.group and { min = 1, max = 1, text = "they form one task force." } or nil
  end
  local min, max = math.floor(least), math.floor(most == "" and least or most)
  local count = min == max and words.count(min, "task force") or ("%d to %d task forces"):format(min, max)
  return { min = min, max = max, text = ("they form %s."):format(count) }
end

--- Reinforcements with nowhere to enter take no part in the game.
---@param group Piece[]
local function withdraw(group)
  for _, piece in ipairs(group) do
    for _, gone in ipairs(collections.joined({ bases.aboard(piece), { piece } })) do
      counters.remove(gone, "withdrawn")
    end
  end
  if #group > 0 then
    events.emit("note", { text = "There is nowhere for {pieces} to enter the game.", pieces = group })
  end
end

---@param line Deployment
---@param squadrons Piece[]
local function station(line, squadrons)
  local key = line.aboard or line.at
  local base = key and collections.find(bases.of(line.side), function(base)
    return base.key == key
  end)
  local left = not key and setup.base(squadrons, line.area, deployment.words(line)) or {}
  for _, squadron in ipairs(key and squadrons or {}) do
    if base and (not deployment.is_late(line) or bases.room(base, squadron) > 0) then
      bases.park(squadron, base)
    else
      table.insert(left, squadron)
    end
  end
  if #left > 0 and not deployment.is_late(line) then
    error(("there is no air base with room for %s"):format(words.names(squadrons)))
  end
  withdraw(left)
end

--- Has the owner put ships on the map. If earlier choices have left no room in a line's area, they start near it.
---@param line Deployment
---@param ships Piece[]
---@param together boolean
local function enter(line, ships, together)
  local function fits(tried)
    if together then
      return collections.find(board.places(tried.area), function(place)
        return not setup.restrictions:refusal(ships, place, tried)
      end)
    end
    local places = setup.places(tried, { ships[1] })
    return #places > 0 and spread(tried, ships, function()
      return places
    end)
  end
  local eased = deployment.feasible(line, fits)
  if not eased then
    withdraw(ships)
  elseif together then
    setup.put(ships, setup.choose_place(eased, ships))
  else
    setup.place_each(eased, ships)
  end
end

--- Sets up pieces as a line says: task forces, then other ships, then squadrons.
---@param arguments { line: Deployment, group: Piece[] }
function setup.deploy(arguments)
  local line, by_kind = arguments.line, { surface = {}, submarine = {}, air = {} }
  for _, piece in ipairs(arguments.group) do
    table.insert(by_kind[piece.kind], piece)
  end
  local division, ships = setup.division(line), collections.joined({ by_kind.surface, by_kind.submarine })
  local groups = division and #by_kind.surface > 1 and task_forces.organise(by_kind.surface, division) or {}
  table.sort(groups, function(a, b)
    return a[1].force < b[1].force
  end)
  if #ships > 0 and line.at and not deployment.is_late(line) then
    setup.put(ships, line.at)
  elseif #ships > 0 and (line.at or line.together) then
    enter(line, ships, true)
  else
    for _, force in ipairs(groups) do
      enter(line, force, true)
    end
    local alone = collections.filter(by_kind.surface, function(ship)
      return not ship.force
    end)
    for _, loose in ipairs({ alone, by_kind.submarine }) do
      if #loose > 0 then
        enter(line, loose, #loose == 1)
      end
    end
  end
  if #by_kind.air > 0 then
    station(line, by_kind.air)
  end
end

--- Makes one line's pieces and sets them up.
---@param arguments { index: integer }
function setup.line(arguments)
  local line = scenario.deployment[arguments.index]
  setup.deploy({ line = line, group = setup.muster(line, arguments.index) })
end

---@param turn? integer
local function bring_in(turn)
  for _, index in ipairs(deployment.due(turn)) do
    sequence.push("red-october.setup-line", { index = index })
  end
end

--- Setting Up: lines up each line of the deployment, in order.
function setup.start()
  bring_in(nil)
end

--- Brings in this turn's reinforcements.
function setup.reinforce()
  bring_in(state.now.turn)
end

sequence.procedure("red-october.setup-line", setup.line)
sequence.procedure("red-october.deploy", setup.deploy)

return setup
