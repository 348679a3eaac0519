--- What the admiral tries in this game, and how it reads a position. It looks as far as the end of the turn.
local admiral = require("lib.admiral")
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

--- How many of the captain's best moves are tried.
local MOVES = 4

rules.replace(admiral, "clock", function()
  return 10 * state.now.turn + (table.find(PHASES, state.now.phase) or 0) % #PHASES
end)

rules.replace(admiral, "horizon", function()
  return 10 * (state.now.turn + 1)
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

admiral.consider("challenge", function()
  return { "none" }
end)
