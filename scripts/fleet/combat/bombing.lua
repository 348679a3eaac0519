--- 10.5: Bombing Combat.
local allocation = require("fleet.advice.allocation")
local ask = require("lib.ask")
local base_attack = require("fleet.combat.base_attack")
local combat = require("fleet.combat")
local counters = require("fleet.counters")
local damage = require("fleet.damage")
local defense = require("fleet.combat.defense")
local events = require("lib.events")
local modded = require("fleet.modded")
local salvo = require("fleet.combat.salvo")
local stacks = require("fleet.stacks")
local state = require("lib.state")
local words = require("fleet.words")

local bombing = { id = "bombing", name = "Bombing attack", rule = "10.5", by = { air = true }, against = "surface" }

--- 10.5: what a unit adds to the attack: its Bombing value.
---@param piece Piece
---@return integer
function bombing.strength(piece)
  return counters.value(piece, "bombing")
end

--- 10.5: bombers must be over their target.
---@param _piece Piece
---@return integer
function bombing.range(_piece)
  return 0
end

--- The ratings that the attack uses, so that the log can name a mod that changes one.
---@param _piece Piece
---@return string[]
function bombing.ratings(_piece)
  return { "bombing" }
end

--- 10.5: each hex of enemy ships in range, detected or not.
---@param side string
---@param from Place
---@param range integer
---@return Aim[]
function bombing.aims(side, from, range)
  return combat.ships_near(side, from, range)
end

--- How many air units a Defense modifier damages.
---@param result integer
---@return integer
function bombing.flak_hits(result)
  return result >= 9 and 2 or result >= 5 and 1 or 0
end

--- The defence's fire hits different units of the stack, whether or not they are bombing. A lone unit takes every hit.
--- Then `attack.attackers` and `attack.strength` are what is left.
---@param attack Attack
function bombing.flak(attack)
  damage.take_losses({
    aircraft = attack.force,
    steps = bombing.flak_hits(attack.defense),
    rule = bombing.rule,
    one_each = #attack.force > 1,
    spare = attack.attackers,
  })
  attack.attackers = stacks.survivors(attack.attackers)
  combat.add_up(attack)
end

--- The points that are left go to the same targets. One is dropped only when there is no point for it.
---@param attack Attack
local function reallocate(attack)
  local targets, before = attack.targets, attack.shares
  local count = math.min(#targets, attack.strength)
  local shares = ask.split({
    side = attack.side,
    kind = "reallocate",
    rule = bombing.rule,
    prompt = ("Anti-aircraft fire has cut the attack to %d. Share it again among the same targets."):format(
      attack.strength
    ),
    over = targets,
    total = attack.strength,
    why_piece = words.because("The bombs must go to the targets already named.", bombing.rule),
    min_targets = count,
    max_targets = count,
    suggest = function()
      return allocation.scaled(targets, before, attack.strength)
    end,
    odds = true,
    at = attack.at,
    acting = attack.attackers,
    about = { attack = attack },
  })
  salvo.aim(attack, targets, shares)
end

--- 10.5: the targets are named, the defence rolls and may hit the bombers, and those left attack.
---@param attack Attack
function bombing.resolve(attack)
  local declared = attack.strength
  attack.overflown = combat.ships_under(attack, state.now.activation.path)
  if not attack.base then
    defense.restack(attack)
    salvo.allocate(attack, defense.anti_air)
  end
  defense.roll(attack, defense.anti_air)
  bombing.flak(attack)
  if attack.strength == 0 then
    events.emit("note", { text = "No bombers are left to press the attack.", rule = bombing.rule, at = attack.at })
    return
  elseif attack.strength ~= declared and not attack.base then
    reallocate(attack)
  end
  if bombing.flak_hits(attack.defense) > 0 then
    local text = ("The bombing goes on at strength %d."):format(attack.strength)
    events.emit("note", { text = text, rule = bombing.rule, at = attack.at })
    modded.note(attack.attackers, "bombing")
  end
  local fire = attack.base and base_attack.fire or salvo.fire
  fire(attack)
end

combat.declare(bombing)
combat.declare_against_bases("bombing", bombing.resolve)

return bombing
