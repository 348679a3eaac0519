--- 24.9: the form of SSM Combat that uses Close Combat values, and the fire that answers it.
local combat = require("fleet.combat")
local counters = require("fleet.counters")
local rules = require("lib.rules")
local sides = require("lib.sides")
local ssm = require("fleet.combat.ssm")

---@class Attack
---@field is_reply? boolean it is the inactive side's fire in Close Combat

local close = {
  id = "close",
  variant_of = "ssm",
  name = "Close combat",
  rule = "24.9",
  by = { surface = true },
  against = "surface",
  aims = combat.ships_near,
}

--- 24.9: what a ship adds to the attack: its Close Combat value.
---@param piece Piece
---@return integer
function close.strength(piece)
  return counters.value(piece, "close_combat")
end

--- 24.9: the target must be in the next hex.
---@param _piece Piece
---@return integer
function close.range(_piece)
  return 1
end

--- The ratings that the attack uses, so that the log can name a mod that changes one.
---@param _piece Piece
---@return string[]
function close.ratings(_piece)
  return { "close_combat" }
end

--- One side's fire, which is SSM Combat in all but its strength.
---@param attack Attack
function close.resolve(attack)
  ssm.resolve(attack)
end

--- The fire with which the ships attacked could answer. All of them may join in, whatever their Groups.
---@param attack Attack with `ships`, if they are only presumed to be there
---@return Attack
function close.reply(attack)
  local ships = attack.ships or combat.defenders(attack)
  local force = { side = sides.enemy(attack.side), kind = "surface", force = ships, at = attack.at, attacks = {} }
  local reply = combat.plan(force --[[@as Activation]], close.id, { at = attack.from })
  reply.is_reply = true
  return reply
end

combat.declare(close)

-- The ships that fire are next to their target, even in an attack that is only being planned.
rules.wrap(ssm, "has_spotter", function(has_spotter, attack)
  return attack.variant == close.id or has_spotter(attack)
end)

return close
