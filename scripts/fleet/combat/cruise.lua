--- 15.1, 24.1: cruise missiles. They are SSM Combat against bases only, over any terrain and without the -4.
--- A unit has no shots until a scenario gives it some, by `cruise_shots` or through fleet.special.missiles.
local base_attack = require("fleet.combat.base_attack")
local board = require("lib.board")
local combat = require("fleet.combat")
local conditions = require("fleet.advanced.conditions")
local counters = require("fleet.counters")
local defense = require("fleet.combat.defense")
local events = require("lib.events")
local patrols = require("fleet.cap.patrols")
local pieces = require("lib.pieces")
local rules = require("lib.rules")
local sides = require("lib.sides")
local ssm = require("fleet.combat.ssm")

local cruise = {
  id = "cruise",
  name = "Cruise missile attack",
  rule = "24.1",
  by = { surface = true, submarine = true },
  against = "base",
}

pieces.declare({
  cruise_shots = { default = 0 }, -- how many attacks its set-up line gives it
  cruise_fired = { default = 0 },
})

--- How many cruise missile attacks a unit can make in the whole game.
---@param piece Piece
---@return integer
function cruise.shots(piece)
  return piece.cruise_shots
end

--- How many cruise missile attacks a unit has yet to make.
---@param piece Piece
---@return integer
function cruise.shots_left(piece)
  return piece.unit.cruise and cruise.shots(piece) - piece.cruise_fired or 0
end

--- 24.1: what a unit adds to the attack: its cruise missile value, if the scenario gives it shots.
---@param piece Piece
---@return integer
function cruise.strength(piece)
  return piece.unit.cruise and cruise.shots(piece) > 0 and counters.value(piece, "cruise") or 0
end

--- 24.1: how many hexes a cruise missile flies.
---@param _piece Piece
---@return integer
function cruise.range(_piece)
  return 25
end

--- The ratings that the attack uses, so that the log can name a mod that changes one.
---@param _piece Piece
---@return string[]
function cruise.ratings(_piece)
  return { "cruise" }
end

--- Only bases, which `combat.aims` adds.
---@return Aim[]
function cruise.aims()
  return {}
end

--- Whether the base gets a Defense die roll, and the attack roll its modifiers.
cruise.is_opposed = true

--- 24.1: how many SSM boxes a shot checks off, where Logistics keeps them.
cruise.ssm_boxes = 1

--- 24.1: as SSM Combat against a base, or a bare roll if the attack is unopposed.
---@param attack Attack
function cruise.resolve(attack)
  if cruise.is_opposed then
    base_attack.missiles(attack)
  else
    base_attack.roll(attack, {})
  end
end

combat.declare(cruise)
combat.declare_against_bases("cruise", cruise.resolve)

combat.limits:add({
  id = "cruise-missiles-spent",
  rule = "24.1",
  refuses = function(attackers, attack)
    for _, piece in ipairs(attack.kind == "cruise" and attackers or {}) do
      if cruise.shots_left(piece) <= 0 then
        return piece.id .. " has no cruise missiles left."
      end
    end
  end,
})

combat.limits:add({
  id = "cruise-needs-an-ssm-box",
  rule = "24.1",
  refuses = function(attackers, attack)
    for _, piece in ipairs(attack.kind == "cruise" and attackers or {}) do
      if (conditions.stock(piece, "ssm") or cruise.ssm_boxes) < cruise.ssm_boxes then
        return piece.id .. " has no SSM box left to check off for a cruise missile attack."
      end
    end
  end,
})

local RIVAL = { ssm = "cruise", cruise = "ssm" }

combat.restrictions:add({
  id = "cruise-or-ssm",
  rule = "24.1",
  refuses = function(attack)
    return RIVAL[attack.kind]
      and table.find(attack.made, RIVAL[attack.kind])
      and "A cruise missile attack is a force's one SSM attack of the segment."
  end,
})

defense.anti_air:add({
  id = "cap-against-cruise",
  name = "CAP overhead",
  rule = "14.1",
  value = function(attack)
    local sum = 0
    for _, aircraft in ipairs(attack.kind == "cruise" and patrols.at(attack.at, sides.enemy(attack.side)) or {}) do
      sum = sum + defense.cap_value(aircraft)
    end
    return sum
  end,
})

rules.wrap(ssm, "paths", function(paths, attack)
  return attack.kind == "cruise" and attack.from ~= attack.at and board.lines(attack.from, attack.at) or paths(attack)
end)

events.on("attack", function(event)
  for _, piece in ipairs(event.attack.kind == "cruise" and event.attack.attackers or {}) do
    pieces.set(piece, "cruise_fired", piece.cruise_fired + 1)
    if cruise.ssm_boxes > 0 then
      conditions.spend(piece, "ssm", cruise.ssm_boxes)
    end
  end
end)

return cruise
