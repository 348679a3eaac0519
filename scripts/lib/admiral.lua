--- The stronger computer player. It plays each of a few answers forward many times, on states imagined from its own
--- view, with fresh dice and the captain answering for both sides. It takes the captain's answer unless another does
--- clearly better. A game says which answers to try, how far to look, and what a position is worth.
local board = require("lib.board")
local collections = require("lib.collections")
local odds = require("lib.odds")
local pieces = require("lib.pieces")
local rules = require("lib.rules")
local victory = require("lib.victory")

local admiral = {}

--- The work that one decision may take, in calls and turns of loops.
---@param _request Request
---@return number
function admiral.effort(_request)
  return 6000000
end

--- The points by which another answer must beat the captain's.
admiral.margin = 0.1

---@type table<string, fun(request: any): Answer[]?>
local proposals = {}

--- Says which answers the admiral tries for a kind of decision, the likeliest first; illegal ones are dropped.
--- It plays on through the steps that are waiting, so name only kinds at which those are no secret.
---@param kind string
---@param candidates fun(request: any): Answer[]?
function admiral.consider(kind, candidates)
  rules.loading("admiral.consider")
  rules.claim(("the admiral's candidates for '%s'"):format(kind))
  proposals[kind] = candidates
end

---@param request Request
---@return Answer[]
function admiral.candidates(request)
  local candidates = proposals[request.kind]
  return candidates and rules.current(candidates)(request) or {}
end

--- A whole number that rises as the game goes on, such as the turn. Each reading has imagined dice of its own, so that
--- the candidates meet the same luck; it may fall back, to give them to one fight. A game replaces this.
---@return integer
function admiral.clock()
  return 0
end

--- The reading of the clock at which a position is judged.
---@param _request Request
---@return integer
function admiral.horizon(_request)
  return admiral.clock() + 1
end

--- Fills in what a side cannot see. It may roll dice, to imagine it differently each time.
---@param side string
function admiral.imagine(side)
  odds.imagine(side)
end

--- What the forecast needs to know of a piece.
---@class Outlook
---@field strength number its fighting value, on any scale
---@field frailty number 1 for a sound piece; more if it is damaged or exposed
---@field moved? boolean it has had one of the turns that are left
---@field route? fun(): Route how it travels, with one turn's allowance

--- A game replaces this.
---@param _piece Piece
---@return Outlook
function admiral.outlook(_piece)
  return { strength = 1, frailty = 1 }
end

--- How many more turns there are to move and fight in. A game replaces this.
---@return number
function admiral.turns_left()
  return 0
end

--- The share of a side's pieces that a turn costs it, against an enemy of equal strength.
admiral.attrition = 0.08

--- What the whole of a side's strength is worth in points, besides those that ride on its pieces.
admiral.reserve = 6

--- What winning is worth in points, besides the score.
admiral.prize = 5

--- The points that a piece's loss would score, and those of the best objective that it can reach in time.
---@param piece Piece
---@param outlook Outlook
---@param left number turns
---@return number forfeit
---@return number prize
---@return number turns for which it is at risk
local function stakes(piece, outlook, left)
  local terms, forfeit, prize, turns = victory.terms(), 0, 0, left
  local sign = piece.side == terms.side and 1 or -1
  for _, condition in ipairs(terms.conditions) do
    local area, points = victory.area(condition), victory.prospect(condition, piece)
    if condition.fate and condition.fate ~= "arrived" then
      forfeit = forfeit + points
    elseif area and outlook.route and piece.at and sign * points > sign * prize then
      local route = outlook.route()
      local cost = board.travel(route, area, { piece.at })[1]
      local needed = cost and cost / route.allowance or math.huge
      if needed <= left then
        -- Time in hand is worth something: the way may yet be barred.
        prize = points * (needed > 0 and needed > left - 1 and 0.8 or 1)
        turns = (condition.reached or condition.exits) and needed or left
      end
    end
  end
  return forfeit, prize, turns
end

--- The final score that a position promises: the running score, the objectives within reach, and the likely losses.
---@return number
function admiral.forecast()
  local terms, left, total, lines = victory.terms(), admiral.turns_left(), victory.score()
  for position, condition in ipairs(terms.conditions) do
    for _, piece in ipairs(condition.ends_in and lines[position].pieces or {}) do
      local points = victory.points(condition, piece) or 0
      total = total - ((points > 0) == (piece.side == terms.side) and points or 0) -- counted below, as a prize
    end
  end
  local known = collections.filter(pieces.all(), function(piece)
    return piece.unit
  end)
  local outlooks, strengths, all = {}, {}, 0.001
  for index, piece in ipairs(known) do
    outlooks[index] = admiral.outlook(piece)
    strengths[piece.side], all = (strengths[piece.side] or 0) + outlooks[index].strength, all + outlooks[index].strength
  end
  for index, piece in ipairs(known) do
    local forfeit, prize, turns = stakes(piece, outlooks[index], left - (outlooks[index].moved and 1 or 0))
    local toll = math.min(0.9, admiral.attrition * 2 * (1 - strengths[piece.side] / all) * outlooks[index].frailty)
    local survival = (1 - toll) ^ turns
    total = total + survival * prize + (1 - survival) * forfeit
  end
  return total + admiral.reserve * math.min(1, left / 3) * (2 * (strengths[terms.side] or 0) / all - 1)
end

--- What a position is worth to a side: the score that it promises, and more for being on the winning side of the line.
---@param side string
---@param is_over boolean
---@return number
function admiral.standing(side, is_over)
  local terms, line = victory.terms(), 0
  for _, level in ipairs(terms.levels) do
    line = level.winner == terms.side and level.from and level.from - 0.5 or line
  end
  local lead = (is_over and victory.score() or admiral.forecast()) - line
  local doubt = is_over and 0.5 or 1 + admiral.turns_left()
  local value = lead + admiral.prize * lead / (math.abs(lead) + doubt)
  return side == terms.side and value or -value
end

return admiral
