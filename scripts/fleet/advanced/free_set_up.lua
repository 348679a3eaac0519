--- 28.3: the free set-up. Once the fixed positions are filled, a die says each time which side places one submarine or
--- one group of ships. Every line of vessels that starts the game in an `area` takes part.
local ask = require("lib.ask")
local bases = require("fleet.bases")
local board = require("lib.board")
local collections = require("lib.collections")
local counters = require("fleet.counters")
local deployment = require("lib.deployment")
local events = require("lib.events")
local groups = require("fleet.groups")
local intelligence = require("fleet.intelligence")
local orders = require("lib.orders")
local pieces = require("lib.pieces")
local rules = require("lib.rules")
local scenario = require("lib.scenario")
local sequence = require("lib.sequence")
local setup = require("fleet.setup")
local sides = require("lib.sides")
local turn = require("fleet.turn")
local words = require("fleet.words")

local free_set_up = {}

local RULE = "28.3"

local near_a_base = board.tester({ places = bases.places(), range = 1 })

---@param line Deployment
---@param force Piece[]
---@return boolean
local function is_free(line, force)
  return line.area ~= nil and not deployment.is_late(line) and counters.kind(force[1]) ~= "air"
end

setup.restrictions:add({
  id = "free-set-up",
  rule = RULE,
  refuses = function(force, place, line)
    if not is_free(line, force) then
      return nil
    elseif near_a_base(place) then
      return "Free set-up units may not start in or next to a base."
    end
    for _, piece in ipairs(intelligence.seen(line.side, pieces.near(place, 1))) do
      if piece.side ~= line.side then
        return "Free set-up units may not start with or next to an enemy unit."
      elseif counters.kind(force[1]) == "submarine" then
        return "A free set-up submarine may not start with or next to a friendly unit."
      end
    end
  end,
})

rules.wrap(setup, "terms", function(terms, listed, force)
  local line = terms(listed, force)
  if is_free(line, force) then
    line = table.clone(line)
    line.text = deployment.words(line)
    line.rule, line.together, line.apart, line.spacing = RULE, true, false, nil
  end
  return line
end)

rules.wrap(setup, "schedule", function(schedule, lots)
  local fixed, free = {}, {}
  for _, lot in ipairs(lots) do
    local parts = collections.grouped(lot.force, function(piece)
      return counters.kind(piece) == "submarine" and piece.id or counters.kind(piece)
    end)
    local line = scenario.deployment[lot.line]
    for _, force in ipairs(line.area and not deployment.is_late(line) and parts or { lot.force }) do
      table.insert(is_free(line, force) and free or fixed, { line = lot.line, force = force })
    end
  end
  schedule(fixed)
  if #free > 0 then
    sequence.push("fleet.free-set-up", { lots = free })
  end
end)

---@param lots Lot[]
---@param side string
---@return Lot[]
local function lots_of(lots, side)
  return collections.filter(lots, function(lot)
    return lot.force[1].side == side
  end)
end

--- The die says who is next, until one side has nothing left to place.
---@param lots Lot[]
---@return string
local function next_side(lots)
  local side = lots[1].force[1].side
  if #lots_of(lots, side) == #lots then
    return side
  end
  local rolled, roll = turn.roll_for_side()
  events.emit("note", { text = "The {side} side sets up next.", rule = RULE, side = rolled, roll = roll })
  return rolled
end

--- Has one side place a submarine or a group of its choice, and goes on with the rest.
---@param arguments { lots: Lot[] }
function free_set_up.next(arguments)
  local side = next_side(arguments.lots)
  local own, options = lots_of(arguments.lots, side), {}
  for index, lot in ipairs(own) do
    options[index] = { key = lot.force[1].id, label = words.names(lot.force) }
  end
  local key = ask.option({
    side = side,
    kind = "next-to-deploy",
    rule = RULE,
    prompt = "Choose the submarine or the group of ships to set up next.",
    options = options,
    suggest = options[1].key,
    setup = true,
    about = { lots = own },
  })
  local rest = {}
  for _, lot in ipairs(arguments.lots) do
    if lot.force[1].id == key then
      sequence.push("fleet.deploy", lot)
    else
      table.insert(rest, lot)
    end
  end
  if #rest > 0 then
    sequence.push("fleet.free-set-up", { lots = rest })
  end
end

sequence.procedure("fleet.free-set-up", free_set_up.next)

orders.declare({
  kind = "next-to-deploy",
  title = "Free set-up: which unit is next",
  choices = {
    {
      key = "listed",
      label = "In the order listed",
      answer = function(request)
        return request.suggest
      end,
    },
  },
})

local forming = {}
for index, side in ipairs(sides.all) do
  forming[index] = {
    id = "first-groups-" .. side.id,
    run = function()
      groups.organise(side.id, "groups")
    end,
  }
end
sequence.insert({ id = "first-groups", title = "Forming Groups", rule = RULE, steps = forming }, { after = "setup" })

return free_set_up
