--- The captain's battles: whether to fight, when to fire, and at what where the game turns on it. The suggestions do the rest.
local aims = require("red-october.captain.aims")
local attack = require("red-october.battle.attack")
local collections = require("lib.collections")
local cover = require("red-october.captain.cover")
local damage = require("red-october.battle.damage")
local deadline = require("red-october.captain.deadline")
local estimate = require("red-october.captain.estimate")
local intelligence = require("red-october.captain.intelligence")
local sides = require("lib.sides")
local spaces = require("red-october.spaces")
local state = require("lib.state")
local targets = require("red-october.advice.targets")

local gunnery = {}

--- The captain attacks if it expects to destroy at least this share of what it expects to lose.
local BOLDNESS = 0.75

--- How many hits on an escort are worth one on a ship that decides the game, and one on a convoy.
local DECISIVE, CONVOY = 20, 2.5

--- What some pieces would destroy among those of the other side that are detected.
---@param shooters Piece[]
---@param others Piece[]
---@return number
local function volley(shooters, others)
  local most = 0
  local prizes = estimate.prizes(collections.filter(others, function(piece)
    return piece.detected
  end))
  for kind, prize in pairs(prizes) do
    most = math.max(most, estimate.fire(shooters, kind, prize))
  end
  return most
end

--- Attacks if that costs the enemy more. Undetected pieces risk nothing, since they fire second and slip away.
---@param request Request
---@return Answer
function gunnery.battle(request)
  local place = request.about.at
  local own, enemies = spaces.present(place, request.side), spaces.present(place, sides.enemy(request.side))
  intelligence.note(request.side, request.about.targets)
  local gain = volley(own, enemies) * intelligence.urgency(request.about.targets)
  if gain == 0 or collections.find(request.about.targets, aims.is_decisive) or deadline.is_at_stake(request.side) then
    return gain > 0 and "attack" or "hold"
  end
  local exposed = collections.find(attack.detected(place, request.side), aims.is_decisive)
  return not exposed and gain >= volley(enemies, own) * BOLDNESS and "attack" or "hold"
end

--- The chance that a piece is still there to attack second, if the enemy shares his first attacks evenly.
---@param piece Piece
---@param place Place
---@return number
local function survival(piece, place)
  if not piece.detected then
    return 1
  end
  local hits = 0
  for _, enemy in ipairs(spaces.present(place, sides.enemy(piece.side))) do
    hits = hits + estimate.hits(enemy, piece.kind)
  end
  return math.exp(-hits / #attack.detected(place, piece.side) / (piece.kind == "surface" and 3 or 1))
end

--- Pieces wait for the second attacks if only those can reach a prize, and they may live to make them. With a prize of
--- their own to cover, they fire first.
---@param request AssignRequest
---@return Answer
function gunnery.commit(request)
  local place, stances = request.about.at, {}
  local found = attack.detected(place, sides.enemy(request.side))
  intelligence.note(request.side, found)
  local prize = collections.find(found, aims.is_prize)
  local patient = prize and prize.station == "centre" and not deadline.is_at_stake(request.side)
  local covering = #found > 0 and cover.is_needed(request.side, place)
  for _, piece in ipairs(request.pieces) do
    if prize and patient and not (piece.kind == "air" and piece.unit.anti_air) then
      local worthwhile = survival(piece, place) * (aims.is_decisive(prize) and DECISIVE or CONVOY) >= 1
      stances[piece.id] = worthwhile and "second" or "first"
    else
      stances[piece.id] = covering and piece.unit.attack and "first" or targets.stance(piece)
    end
  end
  return stances
end

--- One shooter to each sound warship, since a task force is halted by a damaged ship and not by a sunken one.
---@param shooters Piece[]
---@param open table<string, Piece[]>
---@return table<string, string>
local function cripple(shooters, open)
  local answer, taken = {}, {}
  for _, piece in ipairs(shooters) do
    local target = assert(collections.best(open[piece.id], function(ship)
      local halts = ship.force and ship.hits == 0 and not ship.unit.convoy and not taken[ship]
      return halts and damage.fatal(ship) or ship.unit.convoy and 1 or 0
    end))
    answer[piece.id], taken[target] = target.id, true
  end
  return answer
end

--- Every piece that can fires at a ship that decides the game. Otherwise fire goes to halt a force that has no time to
--- spare, or to cover a prize. With none of these, the suggested answer stands.
---@param request AssignRequest
---@return Answer
function gunnery.attack(request)
  local shooters, open, answer = request.about.shooters, request.about.targets, {}
  for _, piece in ipairs(shooters) do
    local prize = collections.find(open[piece.id], aims.is_decisive)
    answer[piece.id] = prize and prize.id
  end
  if next(answer) then
    return answer
  elseif #shooters == 0 then
    return nil
  elseif deadline.is_at_stake(request.side) then
    return cripple(shooters, open)
  end
  local covering = request.about.round ~= "second" and cover.is_needed(request.side, state.now.battle.at)
  return covering and cover.share(shooters, open) or nil
end

return gunnery
