--- Splitting Attack Ratings Against Multiple Targets: a piece with two dice may aim one of them at a second target.
--- It must be entitled to two dice against both, and both are named before any die is rolled.
local ask = require("lib.ask")
local attack = require("red-october.battle.attack")
local collections = require("lib.collections")
local damage = require("red-october.battle.damage")
local orders = require("lib.orders")
local rounds = require("red-october.battle.rounds")
local rules = require("lib.rules")
local state = require("lib.state")
local worth = require("red-october.advice.worth")

local split = {}

local RULE = "Splitting Attack Ratings"

--- Why a shot's second die may not go to a target.
---@param shot Firing
---@param target Piece
---@return string? why
---@return string? rule
function split.refusal(shot, target)
  local why, rule = attack.restrictions:refusal(shot.piece, target)
  if why then
    return why, rule
  elseif target == shot.target then
    return "That is its first target. Leave the piece out to keep both dice on it.", RULE
  elseif attack.dice(shot.piece, target) < 2 then
    return "It can split its dice only between targets against which it rolls two.", RULE
  end
end

--- Moves a die wherever it is worth more, given the hits that the other dice can be expected to score.
---@param shots Firing[] all that are declared
---@param open table<string, Piece[]> by piece id, the second targets of each
---@return table<string, string> by piece id, a second target's id
function split.advice(shots, open)
  local answer, expected = {}, {}
  local function expect(piece, target, count)
    local chance = math.min(1, attack.rating(piece, target) / attack.die(piece).sides)
    expected[target.id] = (expected[target.id] or 0) + count * chance
  end
  local function gain(target)
    local left = target.kind == "air" and 1 or target.unit.convoy and 8 or damage.fatal(target) - target.hits
    return worth.of(target) / math.min(left, 3) * math.min(1, left + 0.25 - (expected[target.id] or 0))
  end
  for _, shot in ipairs(shots) do
    expect(shot.piece, shot.target, shot.dice)
  end
  for _, shot in ipairs(shots) do
    if open[shot.piece.id] then
      expect(shot.piece, shot.target, -1)
      local best = collections.ranked(collections.joined({ { shot.target }, open[shot.piece.id] }), gain)[1]
      expect(shot.piece, best, 1)
      answer[shot.piece.id] = best ~= shot.target and best.id or nil
    end
  end
  return answer
end

--- Has a side name second targets for any of the shots that it has just declared.
---@param shots Firing[] of one side
---@param exposed Piece[] the enemy pieces that are open to attack
---@return Firing[]
function split.offer(shots, exposed)
  local able, open, shot_of, by_id = {}, {}, {}, {}
  for _, target in ipairs(exposed) do
    by_id[target.id] = target
  end
  for _, shot in ipairs(shots) do
    local others = collections.filter(shot.dice > 1 and exposed or {}, function(target)
      return not split.refusal(shot, target)
    end)
    if #others > 0 then
      table.insert(able, shot.piece)
      open[shot.piece.id], shot_of[shot.piece.id] = others, shot
    end
  end
  if #able == 0 then
    return shots
  end
  local answer = ask.assign({
    side = able[1].side,
    kind = "split-attack",
    rule = RULE,
    prompt = "These pieces roll two dice. Give a second target to any that should split them.",
    at = state.now.battle.at,
    pieces = able,
    optional = true,
    odds = true,
    options = { { key = "whole", label = "Keep the dice together", done = true, odds = true } },
    slots = function(piece)
      local ids = {}
      for index, target in ipairs(open[piece.id]) do
        ids[index] = target.id
      end
      return ids
    end,
    label = function(id)
      return id
    end,
    why_slot = function(piece, id)
      if not by_id[id] then
        return "The second target must be a detected enemy that is still open to attack in this battle step.", RULE
      end
      return split.refusal(shot_of[piece.id], by_id[id])
    end,
    why_piece = function()
      return "Only a piece that is about to roll two dice, and has a second target for them, can split them.", RULE
    end,
    suggest = function()
      local advice = split.advice(shots, open)
      return next(advice) and advice or "whole"
    end,
    about = { shots = shots, targets = open },
  }) or {}
  local divided = {}
  for _, shot in ipairs(shots) do
    local second = answer[shot.piece.id] and by_id[answer[shot.piece.id]]
    table.insert(divided, second and { piece = shot.piece, target = shot.target, dice = shot.dice - 1 } or shot)
    divided[#divided + 1] = second and { piece = shot.piece, target = second, dice = 1 }
  end
  return divided
end

rules.wrap(rounds, "declare", function(inner, side, round)
  return split.offer(inner(side, round), rounds.exposed(side, round))
end)

orders.declare({
  kind = "split-attack",
  title = "Splitting two dice",
  away = "usual",
  choices = {
    {
      key = "usual",
      label = "Split them where a second target gains more",
      answer = function(request)
        return request.suggest()
      end,
    },
    {
      key = "never",
      label = "Keep them together",
      answer = function()
        return "whole"
      end,
    },
  },
})

return split
