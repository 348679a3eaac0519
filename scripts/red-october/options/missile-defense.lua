--- Missile Defense: ships and squadrons in Attack Second may spend their one attack on the missiles that have just
--- hit a surface ship. Each success cancels one hit, so a critical hit takes two. Nothing stops a submarine's attack.
local ask = require("lib.ask")
local attack = require("red-october.battle.attack")
local collections = require("lib.collections")
local counters = require("red-october.counters")
local damage = require("red-october.battle.damage")
local dice = require("lib.dice")
local events = require("lib.events")
local lists = require("lib.lists")
local orders = require("lib.orders")
local pieces = require("lib.pieces")
local placement = require("red-october.battle.placement")
local rolls = require("red-october.rolls")
local rounds = require("red-october.battle.rounds")
local rules = require("lib.rules")
local sequence = require("lib.sequence")
local sides = require("lib.sides")
local spaces = require("red-october.spaces")
local state = require("lib.state")
local targets = require("red-october.advice.targets")
local words = require("red-october.words")

local defense = {}

local RULE = "Missile Defense"

events.declare({
  "missile-roll", -- piece, target (the ship that it guards), roll, hit
  "missiles-stopped", -- piece, count
})

--- Why a piece may not fire at missiles. Entries get `(piece)`.
defense.restrictions = lists.restrictions("missile defense", {
  {
    id = "submarines",
    rule = RULE,
    refuses = function(piece)
      return piece.kind == "submarine" and "Submarines cannot fire at missiles."
    end,
  },
  {
    id = "attack-second",
    rule = RULE,
    refuses = function(piece)
      return piece.stance ~= "second" and "Only pieces in Attack Second can fire at missiles."
    end,
  },
  {
    id = "fired",
    rule = RULE,
    refuses = function(piece)
      return piece.fired and "It has made its one attack of this battle."
    end,
  },
  {
    id = "unarmed",
    rule = RULE,
    refuses = function(piece)
      return not piece.unit.attack and "It has no attack rating."
    end,
  },
})

--- What makes up a rating against missiles. Entries get `(piece)`.
defense.modifiers = lists.modifiers("rating against missiles", {
  {
    id = "rating",
    name = "Attack rating",
    rule = RULE,
    value = function(piece)
      return piece.unit.attack
    end,
  },
  { id = "missile", name = "Against a missile", rule = RULE, value = 1 },
})

--- Two dice for a yellow rating. The rulebook says white, which everywhere else is the colour for attacking ships.
---@param piece Piece
---@return integer
function defense.dice(piece)
  return piece.unit.anti_air and 2 or 1
end

--- The hits that a piece can be expected to cancel.
---@param piece Piece
---@return number
local function strength(piece)
  local _, rating = defense.modifiers:terms(piece)
  return defense.dice(piece) * math.min(1, rating / rolls.coloured.sides)
end

--- A piece has nothing to lose by guarding if there is no enemy that it could attack instead.
---@param piece Piece
---@return boolean
local function idle(piece)
  return not collections.find(placement.committed(sides.enemy(piece.side)), function(enemy)
    return not attack.restrictions:refusal(piece, enemy)
  end)
end

--- Enough pieces to expect to cancel the hits, with more for a large ship, and none for one that is past saving.
---@param ship Piece
---@param hits integer
---@param able Piece[]
---@return Piece[]
function defense.advice(ship, hits, able)
  local chosen, expected, most = {}, 0, 0
  local ranked = collections.ranked(able, function(piece)
    return strength(piece) + (idle(piece) and 2 or 0)
  end)
  for _, piece in ipairs(ranked) do
    most = most + defense.dice(piece)
    if expected < hits + (ship.unit.large and 0.75 or 0) then
      table.insert(chosen, piece)
      expected = expected + strength(piece)
    end
  end
  local doomed = not ship.unit.convoy and ship.hits + ship.pending - math.min(hits, most) >= damage.fatal(ship)
  return doomed and {} or chosen
end

--- Has a ship's owner choose the pieces that fire to save it.
---@param ship Piece
---@param hits integer
---@return Piece[]
function defense.choose(ship, hits)
  local waiting = collections.filter(rounds.ready(ship.side, "second"), function(piece)
    return piece.kind ~= "submarine"
  end)
  local able = collections.filter(waiting, function(piece)
    return not defense.restrictions:refusal(piece)
  end)
  local news = ("Missiles are about to score %s on %s."):format(words.count(hits, "hit"), ship.id)
  local request = {
    side = ship.side,
    kind = "missile-defense",
    rule = RULE,
    prompt = news .. " None of your pieces can fire at them.",
    at = state.now.battle.at,
    acting = { ship },
    options = { { key = "hold", label = "Hold fire", done = true } },
    about = { ship = ship, hits = hits },
  }
  if #able == 0 then
    -- Silence would tell the enemy that an undetected piece is unarmed.
    request.always = collections.find(waiting, function(piece)
      return not piece.detected
    end) ~= nil
    ask.option(request)
    return {}
  end
  request.prompt = news .. " Choose the pieces that fire at them, as their one attack of this battle."
  request.from, request.odds = able, true
  request.why_piece = function(piece)
    if piece.side ~= ship.side then
      return "It is not one of your pieces.", RULE
    end
    return defense.restrictions:refusal(piece)
  end
  request.suggest = function()
    local advice = defense.advice(ship, hits, able)
    return #advice > 0 and advice or "hold"
  end
  return ask.pieces(request) or {}
end

--- Rolls one piece's dice against the missiles.
---@param piece Piece
---@param ship Piece the ship that it guards
---@return integer successes
function defense.fire(piece, ship)
  local successes, terms, needed = 0, defense.modifiers:terms(piece)
  pieces.set(piece, "fired", true)
  for _ = 1, defense.dice(piece) do
    local roll = dice.roll(rolls.coloured)
    local hit = roll.total <= needed
    successes = successes + (hit and 1 or 0)
    events.emit("missile-roll", {
      text = "{side} fire by {piece} at the missiles aimed at {target}: {result}.",
      rule = RULE,
      side = piece.side,
      piece = piece,
      target = ship,
      result = hit and "a hit" or "a miss",
      at = ship.at,
      roll = roll,
      hit = hit,
    })
  end
  rolls.explain(piece, needed, terms, RULE, "attack")
  return successes
end

--- Every piece that is named fires, even after the last missile is down.
---@param arguments { ship: Piece, hits: integer }
function defense.resolve(arguments)
  local ship, successes = arguments.ship, 0
  for _, piece in ipairs(counters.backs_first(defense.choose(ship, arguments.hits))) do
    successes = successes + defense.fire(piece, ship)
  end
  local count = math.min(successes, arguments.hits)
  if count > 0 then
    pieces.set(ship, "pending", ship.pending - count)
    events.emit("missiles-stopped", {
      text = "{piece} is spared {hits}.",
      rule = RULE,
      piece = ship,
      hits = words.count(count, "hit"),
      count = count,
      at = ship.at,
    })
  end
end

sequence.procedure("red-october.missile-defense", defense.resolve)

events.on("volley", function(event)
  local hits = 0
  for _, shot in ipairs(event.target.kind == "surface" and event.shots or {}) do
    hits = hits + (shot.piece.kind ~= "submarine" and shot.hits or 0)
  end
  if hits > 0 then
    sequence.push("red-october.missile-defense", { ship = event.target, hits = hits })
  end
end)

rules.wrap(placement, "label", function(inner, stance)
  return inner(stance) .. (stance == "second" and ", or fire at missiles" or "")
end)

-- The AA screen is advised to wait for the missiles if the enemy has ships or squadrons that it cannot get at first.
rules.wrap(targets, "stance", function(inner, piece)
  local guards = piece.station == "aa"
    and collections.find(spaces.present(state.now.battle.at, sides.enemy(piece.side)), function(enemy)
      return (enemy.kind == "surface" or enemy.kind == "air") and not enemy.detected
    end)
  return guards and "second" or inner(piece)
end)

orders.declare({
  kind = "missile-defense",
  title = "Incoming missiles",
  default = "able",
  away = "usual",
  choices = {
    {
      key = "able",
      label = "Ask if anything can fire at them",
      answer = function(request)
        return request.shape == "option" and "hold" or nil
      end,
    },
    {
      key = "usual",
      label = "Fire enough to stop them",
      answer = function(request)
        return request.suggest and request.suggest() or "hold"
      end,
    },
  },
})

return defense
