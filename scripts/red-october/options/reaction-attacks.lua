--- Reaction Attacks: pieces may be held back to answer an undetected enemy that attacks second. That enemy is then
--- detected, and one of the survivors, however many were held back, makes a final attack on it.
local ask = require("lib.ask")
local attack = require("red-october.battle.attack")
local collections = require("lib.collections")
local counter = require("red-october.display.counter")
local counters = require("red-october.counters")
local events = require("lib.events")
local orders = require("lib.orders")
local pieces = require("lib.pieces")
local placement = require("red-october.battle.placement")
local rounds = require("red-october.battle.rounds")
local rules = require("lib.rules")
local sequence = require("lib.sequence")
local sides = require("lib.sides")
local state = require("lib.state")
local steps = require("red-october.battle.steps")
local targets = require("red-october.advice.targets")

local reaction = {}

local RULE = "Reaction Attacks"

-- Both the stance of a piece that is held back and the round in which it fires.
local FINAL = "final"

pieces.declare({
  unmasked = { default = false, visible = "back" }, -- it was undetected until the second attacks ended
})

--- A side's undetected pieces in Attack Second.
---@param side string
---@return Piece[]
local function lurking_pieces(side)
  return collections.filter(placement.committed(side), function(piece)
    return piece.stance == "second" and not piece.detected
  end)
end

--- Holds back the best piece for the task, and a spare if that one can be attacked. Prefers those with no other
--- target, and takes a piece that has one only from a large force.
---@param able Piece[] of one side
---@return Piece[]
function reaction.advice(able)
  local enemy = sides.enemy(able[1].side)
  local lurking, seen = lurking_pieces(enemy), attack.detected(state.now.battle.at, enemy)
  local function reaches(piece, enemies)
    return collections.find(enemies, function(target)
      -- The restrictions are asked about the piece as it will be once it has given itself away.
      local exposed = setmetatable({ detected = true }, { __index = target })
      return not attack.restrictions:refusal(piece, exposed)
    end)
  end
  local useful = collections.filter(able, function(piece)
    return reaches(piece, lurking) and (#able > 5 or not reaches(piece, seen))
  end)
  local ranked = collections.ranked(useful, function(piece)
    return piece.unit.attack + (reaches(piece, seen) and 0 or 10) + (piece.detected and 0 or 2)
  end)
  local spare = ranked[2] and ranked[1].detected and not reaches(ranked[2], seen)
  return { ranked[1], spare and ranked[2] or nil }
end

--- Once the battle board is set, has a side hold back any of its pieces, if the enemy has undetected ones waiting.
---@param arguments { side: string }
function reaction.reserve(arguments)
  local side, place = arguments.side, state.now.battle.at
  local committed, lurking = placement.committed(side), lurking_pieces(sides.enemy(side))
  if #committed == 0 or #lurking == 0 then
    return
  end
  local able = collections.filter(committed, function(piece)
    return piece.unit.attack
  end)
  local news = "Undetected enemies are waiting to attack second."
  local request = {
    side = side,
    kind = "reserve",
    rule = RULE,
    prompt = news .. " None of your pieces could answer them.",
    at = place,
    options = { { key = "none", label = "Hold nothing back", done = true } },
    -- Silence would tell the enemy that an undetected piece is unarmed.
    always = true,
    about = { at = place },
  }
  if #able == 0 then
    ask.option(request)
    return
  end
  request.prompt = news .. " Choose any pieces to hold back: they give up their attacks, and one of them may fire last."
  request.from = able
  request.why_piece = function(piece)
    local unarmed = piece.side == side and piece.stance
    return unarmed and "It has no attack rating." or "Only your pieces on the battle board can be held back.", RULE
  end
  request.suggest = function()
    local advice = reaction.advice(able)
    return #advice > 0 and advice or "none"
  end
  local held = ask.pieces(request)
  if held then
    counters.mark(held, "stance", FINAL)
    local text = "The {side} side holds back {pieces} for a final attack."
    events.emit("committed", { text = text, rule = RULE, side = side, pieces = held, at = place, detail = true })
  end
end

sequence.procedure("red-october.reserve", reaction.reserve)

-- The defender's undetected pieces are the last to be placed.
rules.wrap(placement, "commit", function(inner, arguments)
  inner(arguments)
  if arguments.side == state.now.battle.defender and arguments.undetected then
    sequence.push("red-october.reserve", { side = state.now.battle.attacker })
    sequence.push("red-october.reserve", { side = state.now.battle.defender })
  end
end)

rules.wrap(steps, "rounds", function(inner)
  return collections.joined({ inner(), { FINAL } })
end)

rules.wrap(placement, "label", function(inner, stance)
  return stance == FINAL and "Held for a final attack" or inner(stance)
end)

rules.wrap(counter, "badges", function(inner, piece)
  local badges = table.clone(inner(piece))
  for index, badge in ipairs(piece.stance == FINAL and badges or {}) do
    if badge.text == "2nd" then
      badges[index] = { text = "FIN", colour = badge.colour, title = "Held for a final attack." }
    end
  end
  return badges
end)

rules.wrap(rounds, "title", function(inner, round)
  return round == FINAL and "Final attack" or inner(round)
end)

-- It is now the final attack that goes unseen.
rules.wrap(rounds, "betrays", function(inner, round)
  return round == "second" or round ~= FINAL and inner(round)
end)

rules.wrap(rounds, "finish", function(inner, ...)
  for _, piece in ipairs(state.now.battle.round == "second" and placement.committed() or {}) do
    pieces.set(piece, "unmasked", piece.fired and not piece.detected)
  end
  return inner(...)
end)

events.on("battle-end", function()
  counters.mark(pieces.all(), "unmasked", false)
end)

attack.restrictions:add({
  id = "final-attack",
  rule = RULE,
  refuses = function(_, target)
    return state.now.battle
      and state.now.battle.round == FINAL
      and not target.unmasked
      and "A final attack must be on a piece that was undetected until the second attacks ended."
  end,
})

rules.wrap(rounds, "exposed", function(inner, side, round)
  return collections.filter(inner(side, round), function(piece)
    return round ~= FINAL or piece.unmasked
  end)
end)

rules.wrap(rounds, "ready", function(inner, side, round)
  local spent = round == FINAL
    and collections.find(placement.committed(side), function(piece)
      return piece.stance == FINAL and piece.fired
    end)
  return spent and {} or inner(side, round)
end)

rules.wrap(rounds, "choose", function(inner, usual)
  if usual.about.round ~= FINAL then
    return inner(usual)
  end
  local request = table.clone(usual)
  request.kind, request.rule = "final-attack", RULE
  request.prompt = "Final attack: give one of the pieces that you held back a target."
  request.check = function(answer)
    if next(answer, (next(answer))) then
      return "Only one piece makes a final attack.", RULE
    end
  end
  request.suggest = function()
    local shared = usual.suggest()
    local best = collections.ranked(usual.pieces, function(piece)
      local target = pieces.get(shared[piece.id])
      return attack.dice(piece, target) * attack.rating(piece, target) / attack.die(piece).sides
    end)[1]
    return targets.share({ best }, usual.about.targets)
  end
  return inner(request)
end)

---@type OrderChoice
local usual = {
  key = "usual",
  label = "The best piece for the task",
  answer = function(request)
    return request.suggest and request.suggest() or "none"
  end,
}

orders.declare({ kind = "reserve", title = "Holding back for a final attack", default = "usual", choices = { usual } })
orders.declare({ kind = "final-attack", title = "Making a final attack", away = "usual", choices = { usual } })

return reaction
