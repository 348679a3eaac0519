--- 24.9: declaring Close Combat, and the two attacks that follow.
local active = require("fleet.action.active")
local advice = require("fleet.options.close-combat.advice")
local ask = require("lib.ask")
local board = require("lib.board")
local close = require("fleet.options.close-combat.weapons")
local collections = require("lib.collections")
local combat = require("fleet.combat")
local detection = require("fleet.detection")
local dice = require("lib.dice")
local events = require("lib.events")
local orders = require("lib.orders")
local rules = require("lib.rules")
local sequence = require("lib.sequence")
local sides = require("lib.sides")
local stacks = require("fleet.stacks")
local state = require("lib.state")
local words = require("fleet.words")

local exchange = {}

--- The active force declares Close Combat, which is its SSM attack of the segment. An odd roll lets it fire first.
---@param aim Aim
function exchange.declare(aim)
  local activation, roll = state.now.activation, dice.roll(dice.d10)
  local leads = roll.total % 2 == 1
  state.update("activation", { attacks = collections.with(activation.attacks, close.variant_of) })
  events.emit("close-combat", {
    text = ("Close combat between {force} and the ships at %s: the {first} side fires first."):format(
      board.name(aim.at)
    ),
    rule = close.rule,
    roll = roll,
    side = activation.side,
    force = activation.force,
    first = leads and activation.side or sides.enemy(activation.side),
    at = aim.at,
  })
  sequence.push(leads and "fleet.close-fire" or "fleet.return-fire", { at = aim.at })
  sequence.push(leads and "fleet.return-fire" or "fleet.close-fire", { at = aim.at })
end

--- What is left of the active force fires.
---@param aim Aim
function exchange.fire(aim)
  local activation = active.muster()
  local attack = activation and combat.plan(activation, close.id, aim)
  if attack and combat.stands(attack) then
    combat.make(attack)
  end
end

---@param reply Attack
---@return boolean
local function returns_fire(reply)
  return ask.option({
    side = reply.side,
    kind = "return-fire",
    rule = close.rule,
    prompt = function()
      return ("The enemy at %s has closed with %s. Fire? It does not use up an activation."):format(
        board.name(reply.at),
        words.names(reply.force)
      )
    end,
    options = { { key = "fire", at = reply.at, odds = true }, { key = "hold", label = "Hold fire", done = true } },
    label = function()
      return ("Fire (%d)"):format((select(2, combat.strongest(reply))))
    end,
    why_place = words.because("The fire goes to the hex from which the attack comes.", close.rule),
    suggest = function()
      return advice.is_worth_firing(reply) and "fire" or "hold"
    end,
    at = reply.at,
    acting = reply.force,
    about = { attack = reply },
  }) == "fire"
end

--- What is left of the ships attacked may fire. They need no earlier detection, since the attack gives itself away.
---@param aim Aim
function exchange.return_fire(aim)
  local activation = state.now.activation
  local reply = close.reply(combat.plan(activation, close.id, aim))
  if #reply.force == 0 then
    return
  end
  detection.mark(stacks.survivors(activation.force), "local", "in close combat")
  local why, rule = combat.refusal(reply)
  if why then
    local text = "{pieces} cannot fire back. " .. why
    events.emit("note", { text = text, rule = rule, pieces = reply.force, at = aim.at, seen_by = reply.side })
  elseif returns_fire(reply) then
    combat.make(reply)
  end
end

sequence.procedure("fleet.close-fire", exchange.fire)
sequence.procedure("fleet.return-fire", exchange.return_fire)

rules.wrap(combat, "attack", function(attack, arguments)
  if arguments.kind == close.id then
    return exchange.declare(arguments)
  end
  attack(arguments)
end)

orders.declare({
  kind = "return-fire",
  title = "Firing back in close combat",
  default = "usual",
  choices = {
    {
      key = "usual",
      label = "Fire, unless it would only waste missiles",
      answer = function(request)
        return request.suggest()
      end,
    },
    {
      key = "never",
      label = "Never fire back",
      answer = function()
        return "hold"
      end,
    },
  },
})

return exchange
