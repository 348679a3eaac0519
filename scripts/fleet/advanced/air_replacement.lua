--- The Air Unit Replacement Phase (7th Fleet, 3.0 P). Its chapter is lost, so the points and their prices are ours.
local ask = require("lib.ask")
local bases = require("fleet.bases")
local board = require("lib.board")
local collections = require("lib.collections")
local conditions = require("fleet.advanced.conditions")
local counters = require("fleet.counters")
local dice = require("lib.dice")
local events = require("lib.events")
local orders = require("lib.orders")
local phases = require("fleet.advanced.phases")
local pieces = require("lib.pieces")
local referee = require("lib.referee")
local rules = require("lib.rules")
local scenario = require("lib.scenario")
local sequence = require("lib.sequence")
local sides = require("lib.sides")
local state = require("lib.state")
local tables = require("lib.tables")
local words = require("fleet.words")
local worth = require("fleet.advice.worth")

local air_replacement = {}

local RULE = "3.0"

pieces.declare({ replaced = { default = false } }) -- a destroyed air unit whose place a new one has taken

events.declare({
  "replacement-roll", -- side, points
  "replaced", -- piece: an air unit that is whole again, or new
})

tables.define({
  id = "air-replacement",
  title = "Air Replacement Table",
  rule = RULE,
  note = "The Air Replacement Points that a side receives. Each buys one step, and none can be saved.",
  die = dice.d10,
  row_title = "Roll",
  columns = { "points" },
  rows = { { 0, 1 }, { 1, 2 }, { 2, 2 }, { 3, 3 }, { 4, 3 }, { 5, 4 }, { 6, 4 }, { 7, 5 }, { 8, 5 }, { 9, 6 } },
  check = function(value)
    return not (type(value) == "number" and value >= 0) and "a side receives 0 or more points" or nil
  end,
})

--- What it costs to make a damaged or destroyed air unit whole: a point for each step.
---@param aircraft Piece
---@return integer
function air_replacement.cost(aircraft)
  return aircraft.removed and aircraft.unit.steps ~= 1 and 2 or 1
end

--- A side's damaged and destroyed air units, those that are worth most for their cost first.
---@param side string
---@return Piece[]
local function casualties(side)
  local found = collections.filter(pieces.ever(), function(piece)
    return piece.side == side
      and counters.kind(piece) == "air"
      and not conditions.has_withdrawn(counters.nation(piece))
      and (piece.removed == "destroyed" and not piece.replaced or not piece.removed and piece.damaged)
  end)
  return collections.ranked(found, function(piece)
    return worth.of(piece) / air_replacement.cost(piece)
  end)
end

---@param piece Piece
---@param points integer
---@return Option
local function option_for(piece, points)
  local cost = air_replacement.cost(piece)
  local nowhere = piece.carrier and "Its carrier is gone." or "No airfield can take it."
  return {
    key = piece.id,
    label = ("%s %s (%s)"):format(piece.removed and "Replace" or "Restore", piece.id, words.count(cost, "point")),
    refused = cost > points and "You have too few points left."
      or piece.removed and #bases.landings({ piece }) == 0 and nowhere
      or nil,
    rule = RULE,
  }
end

--- A new unit takes the place of a destroyed one, whose loss still scores.
---@param lost Piece
local function replace(lost)
  local places = bases.landings({ lost })
  local place = ask.place({
    side = lost.side,
    kind = "replacement-base",
    rule = RULE,
    prompt = ("Choose an airfield for the unit that replaces %s."):format(lost.id),
    area = { places = places },
    why_place = function(other)
      return bases.landing:refusal({ lost }, other)
    end,
    suggest = collections.best(places, function(other)
      return -board.distance(other, lost.last_at or other)
    end),
  })
  pieces.set(lost, "replaced", true)
  local piece = pieces.create(lost.unit.id, lost.side, { nation = lost.nation, carrier = lost.carrier })
  pieces.set(piece, "at", place)
  local text = ("{piece} replaces %s%s."):format(lost.id, lost.carrier and "" or " at " .. board.name(place))
  events.emit("replaced", { text = text, rule = RULE, piece = piece })
end

--- Has a side spend some of its points, and goes on while any are of use.
---@param arguments { side: string, points: integer }
function air_replacement.spend(arguments)
  local side, points, options = arguments.side, arguments.points, {}
  for index, piece in ipairs(casualties(side)) do
    options[index] = option_for(piece, points)
  end
  table.insert(options, { key = "done", label = "Give up the rest", done = true })
  local key = ask.option({
    side = side,
    kind = "air-replacement",
    rule = RULE,
    prompt = ("Spend your Air Replacement Points: %d left. They cannot be saved."):format(points),
    options = options,
    suggest = collections.find(options, function(option)
      return not option.refused
    end).key,
    about = { points = points },
  })
  if key == "done" then
    return
  end
  local piece = pieces.get(key)
  sequence.push("fleet.air-replacement", { side = side, points = points - air_replacement.cost(piece) })
  if piece.removed then
    replace(piece)
  else
    pieces.set(piece, "damaged", false)
    events.emit("replaced", { text = "{piece} is back at full strength.", rule = RULE, piece = piece })
  end
end

--- Each side rolls for its points.
function air_replacement.phase()
  for _, side in ipairs(sides.all) do
    local roll = dice.roll(dice.d10)
    local cell = tables.lookup("air-replacement", roll.total, "points")
    local points = cell.value --[[@as integer]]
    local text = ("The {side} side receives %s."):format(words.count(points, "Air Replacement Point"))
    events.emit(
      "replacement-roll",
      { text = text, rule = RULE, side = side.id, points = points, roll = roll, cell = cell }
    )
    sequence.push("fleet.air-replacement", { side = side.id, points = points })
  end
end

--- Adds the phase, on the last Night turn of every so many days, unless the game ends with it.
---@param days integer
function air_replacement.use(days)
  phases.add({
    id = "air-replacement",
    title = "Air Unit Replacement Phase",
    rule = RULE,
    when = function()
      return state.now.turn % (3 * days) == 0 and state.now.turn < scenario.turns
    end,
    run = air_replacement.phase,
  })
end

sequence.procedure("fleet.air-replacement", air_replacement.spend)

orders.declare({
  kind = "air-replacement",
  title = "Air Replacement Points",
  choices = {
    {
      key = "best",
      label = "The most valuable units first",
      answer = function(request)
        return request.suggest
      end,
    },
  },
})

rules.wrap(referee, "restore", function(restore, piece, place)
  restore(piece, place)
  pieces.set(piece, "replaced", false)
end)

return air_replacement
