--- What the admiral tries in this game, and how it reads a position. It follows a move to the end of the turn,
--- and a choice in a battle to the end of that battle.
local admiral = require("lib.admiral")
local board = require("lib.board")
local collections = require("lib.collections")
local dice = require("lib.dice")
local helm = require("red-october.captain.helm")
local movement = require("red-october.sea.movement")
local outcomes = require("red-october.outcomes")
local rules = require("lib.rules")
local scenario = require("lib.scenario")
local state = require("lib.state")
local worth = require("red-october.advice.worth")

local PHASES = { "initiative", "sea", "air", "combat", "end" }

local ASHORE = { { area = { regions = { "land", "neutral" } }, closed = true } }

--- How many of the captain's best moves are tried, and how many targets.
local MOVES, TARGETS = 4, 3

--- Each space's exchange has a reading of the clock, and so its own dice. The rest of a phase comes after them all.
local readings = {}
for index, place in ipairs(board.places({ invert = true })) do
  readings[place] = index
end
local BETWEEN = #board.places({ invert = true }) + 1

---@return integer
local function tick()
  return #PHASES * state.now.turn + (table.find(PHASES, state.now.phase) or 0) % #PHASES
end

rules.replace(admiral, "clock", function()
  local exchange = state.now.exchange
  return (BETWEEN + 1) * tick() + (exchange and readings[exchange.at] or BETWEEN)
end)

rules.replace(admiral, "horizon", function()
  return state.now.exchange and (BETWEEN + 1) * tick() + BETWEEN or (BETWEEN + 1) * #PHASES * (state.now.turn + 1)
end)

rules.replace(admiral, "turns_left", function()
  return scenario.turns - state.now.turn + 1
end)

rules.replace(admiral, "imagine", function(side)
  outcomes.unmask(side, function(count)
    return dice.roll({ sides = count, lowest = 1 }).total
  end)
end)

rules.replace(admiral, "outlook", function(piece)
  return {
    strength = piece.unit.convoy and 0 or worth.of(piece) / (1 + piece.hits),
    frailty = 1 + piece.hits,
    route = piece.kind ~= "air" and function()
      return { from = piece.at, allowance = math.max(1, movement.speed(piece)), obstacles = ASHORE }
    end or nil,
  }
end)

admiral.consider("sail", function(request)
  local paths, answers = helm.plots(request.about.group, request.route, request.about.may_stay), {}
  for index = 1, math.min(MOVES, #paths) do
    answers[index] = #paths[index] == 0 and "stay" or paths[index]
  end
  return collections.with(answers, "stay")
end)

admiral.consider("move-order", function()
  return { "first", "second" }
end)

admiral.consider("battle", function()
  return { "attack", "hold" }
end)

-- A "challenge" is left to the captain: the rest of the enemy's path is waiting on the agenda, and is his secret.

admiral.consider("commit", function(request)
  local answers = {}
  for index, stance in ipairs({ "first", "second" }) do
    answers[index] = {}
    for _, piece in ipairs(request.pieces) do
      answers[index][piece.id] = stance
    end
  end
  return answers
end)

-- All the fire that can reach one target, for each of the most valuable; the rest wait to see how it goes.
admiral.consider("attack", function(request)
  local shooters, open, targets, answers = request.about.shooters, request.about.targets, {}, {}
  for _, piece in ipairs(shooters) do
    for _, target in ipairs(open[piece.id]) do
      targets[#targets + 1] = not table.find(targets, target) and target or nil
    end
  end
  for _, target in ipairs({ unpack(collections.ranked(targets, worth.of), 1, math.min(TARGETS, #targets)) }) do
    local answer = {}
    for _, piece in ipairs(shooters) do
      answer[piece.id] = table.find(open[piece.id], target) and target.id or nil
    end
    table.insert(answers, answer)
  end
  return answers
end)
