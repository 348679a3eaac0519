--- For the captain and for suggestions: Close Combat is worth its gain less what the enemy's fire would take.
local close = require("fleet.options.close-combat.weapons")
local collections = require("lib.collections")
local combat = require("fleet.combat")
local conditions = require("fleet.advanced.conditions")
local gunnery = require("fleet.captain.gunnery")
local orders = require("fleet.action.orders")
local rules = require("lib.rules")
local stacks = require("fleet.stacks")

local advice = {}

--- The ships that would be under fire: the force, and any friends in the hex that it attacks from.
---@param attack Attack
---@return Piece[]
local function exposed(attack)
  local others = collections.filter(stacks.ships(attack.from, attack.side), function(ship)
    return not table.find(attack.force, ship)
  end)
  return collections.joined({ attack.force, others })
end

rules.wrap(gunnery, "gain", function(gain, attack)
  if attack.variant ~= close.id or attack.is_reply then
    return gain(attack)
  end
  local reply = close.reply(attack)
  reply.ships = exposed(attack)
  return gain(attack) - gain(reply)
end)

-- A strength says nothing of the risk, so the suggestion weighs it against firing missiles or holding fire.
rules.wrap(orders, "promise", function(promise, choice)
  local attack = choice.attack
  if attack.variant ~= close.id then
    return promise(choice)
  end
  local missiles = table.clone(attack)
  missiles.variant = nil
  return gunnery.gain(attack) > math.max(0, gunnery.gain(missiles)) and promise(choice) or 0
end)

--- Whether to answer an attack: always, unless it would spend ammunition to no purpose.
---@param reply Attack
---@return boolean
function advice.is_worth_firing(reply)
  local spends = collections.find(combat.able(reply), function(ship)
    return (conditions.stock(ship, "ssm") or 0) > 0
  end)
  return not spends or gunnery.gain(reply) > 0
end

return advice
