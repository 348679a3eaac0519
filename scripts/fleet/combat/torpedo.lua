--- 10.3: Torpedo Combat.
local ask = require("lib.ask")
local bases = require("fleet.bases")
local board = require("lib.board")
local collections = require("lib.collections")
local combat = require("fleet.combat")
local counters = require("fleet.counters")
local defense = require("fleet.combat.defense")
local intelligence = require("fleet.intelligence")
local lists = require("lib.lists")
local pieces = require("lib.pieces")
local salvo = require("fleet.combat.salvo")
local sides = require("lib.sides")
local stacks = require("fleet.stacks")
local words = require("fleet.words")

local torpedo = {
  id = "torpedo",
  name = "Torpedo attack",
  rule = "10.3",
  by = { submarine = true },
  against = "surface",
}

--- 10.3: how many ships one attack may aim at.
torpedo.most_targets = 2

--- 10.3: how many units may defend with their ASW values.
torpedo.most_defenders = 5

--- 10.3: what a unit adds to the defence against torpedoes: its ASW value.
---@param piece Piece
---@return integer
function torpedo.screen_value(piece)
  return counters.value(piece, "asw")
end

--- What the defence against torpedoes is made of. Entries get `(attack)`.
torpedo.defense = lists.modifiers("defense against torpedoes", {
  {
    id = "screen",
    name = "ASW of the defenders",
    rule = "10.3",
    reads = function(attack)
      return attack.screen, "asw"
    end,
    value = function(attack)
      local sum = 0
      for _, piece in ipairs(attack.screen) do
        sum = sum + torpedo.screen_value(piece)
      end
      return sum
    end,
  },
})

--- 10.3: the strength of a submarine's attack: its Torpedo value.
---@param piece Piece
---@return integer
function torpedo.strength(piece)
  return counters.value(piece, "torpedo")
end

--- 10.3: torpedoes reach the next hex.
---@param _piece Piece
---@return integer
function torpedo.range(_piece)
  return 1
end

--- The ratings that the attack uses, so that the log can name a mod that changes one.
---@param _piece Piece
---@return string[]
function torpedo.ratings(_piece)
  return { "torpedo" }
end

--- 10.3: each hex of enemy ships in range, detected or not.
---@param side string
---@param from Place
---@param range integer
---@return Aim[]
function torpedo.aims(side, from, range)
  return combat.ships_near(side, from, range)
end

--- 10.3: the targets are named, the defender picks a screen and rolls, then come the attack rolls.
---@param attack Attack
function torpedo.resolve(attack)
  local side = sides.enemy(attack.side)
  local present = intelligence.seen(attack.side, pieces.at(attack.at, side))
  local able = collections.filter(stacks.vessels(present), function(piece)
    return torpedo.screen_value(piece) > 0
  end)
  local ranked = collections.ranked(able, torpedo.screen_value)
  local most = math.min(#able, torpedo.most_defenders)
  attack.ships, attack.screen = stacks.in_order(combat.defenders(attack)), { unpack(ranked, 1, most) }
  salvo.allocate(attack, torpedo.defense, torpedo.most_targets)
  if #able > 0 then
    attack.screen = ask.pieces({
      side = side,
      kind = "screen",
      rule = "10.3",
      prompt = ("Torpedoes are coming. Choose up to %d units to defend with their ASW values."):format(most),
      from = able,
      max = most,
      why_piece = words.because(
        "Only ships and submarines with an ASW value, in the hex attacked, can defend.",
        "10.3"
      ),
      suggest = attack.screen,
      at = attack.at,
      acting = attack.targets,
      about = { attack = attack },
    })
  end
  defense.roll(attack, torpedo.defense)
  salvo.fire(attack)
end

combat.declare(torpedo)

combat.restrictions:add({
  id = "torpedoes-into-a-base",
  rule = "10.3",
  refuses = function(attack)
    return attack.kind == "torpedo" and bases.is(attack.at) and "Ships in a base cannot be torpedoed."
  end,
})

combat.restrictions:add({
  id = "torpedoes-across-land",
  rule = "10.3",
  refuses = function(attack)
    return attack.kind == "torpedo"
      and board.distance(attack.from, attack.at) == 1
      and board.hexside(attack.from, attack.at, "land")
      and "Land lies between the submarine and the target."
  end,
})

return torpedo
