--- 24.8: a roll may limit the ships of a stack at which missiles can be aimed.
local ask = require("lib.ask")
local collections = require("lib.collections")
local damage = require("fleet.damage")
local defense = require("fleet.combat.defense")
local events = require("lib.events")
local halves = require("fleet.combat.halves")
local orders = require("lib.orders")
local rules = require("lib.rules")
local tables = require("lib.tables")
local words = require("fleet.words")
local worth = require("fleet.advice.worth")

local RULE = "24.8"

--- What an even roll leaves the attacker. An odd roll leaves a free choice.
local CHART = { [0] = "defender", [2] = "top", [4] = "top", [6] = "bottom", [8] = "bottom" }

--- For the suggestion: what an attack roll is commonly modified by.
local LIKELY_MODIFIER = -3

--- The worth that a ship would lose to a whole attack, over the ten rolls. Sinking counts for three times as much as
--- damage.
---@param ship Piece
---@param strength integer
---@return integer
local function likely_loss(ship, strength)
  local column, sum = tables.band("combat", strength), 0
  for roll = 0, 9 do
    local result = tables.lookup("combat", roll + LIKELY_MODIFIER, column, "attack").value --[[@as integer]]
    local lost = damage.steps_for(ship, result)
    sum = sum + (lost >= damage.steps_left(ship) and 3 or lost)
  end
  return sum * worth.of(ship)
end

--- The defender names the one ship that the missiles find.
---@param attack Attack
---@param ships Piece[]
---@return Piece[]
local function choose_target(attack, ships)
  return (
    ask.pieces({
      side = ships[1].side,
      kind = "missile-target",
      rule = RULE,
      prompt = ("Choose the one ship that takes the whole attack, of strength %d."):format(attack.strength),
      from = ships,
      max = 1,
      why_piece = words.because("It must be one of the ships under attack.", RULE),
      suggest = function()
        return {
          collections.best(ships, function(ship)
            return -likely_loss(ship, attack.strength)
          end),
        }
      end,
      odds = true,
      at = attack.at,
      about = { attack = attack },
    })
  )
end

-- The middle ship is in the bottom half.
halves.roll_for_targets(function(roll, ships, attack)
  local result = CHART[roll.total]
  if result == "top" or result == "bottom" then
    return halves.expose(ships, { top = math.floor(#ships / 2), half = result, roll = roll, rule = RULE })
  end
  local text = result and "The defender chooses the missiles' only target." or "The missiles can be aimed at any ship."
  events.emit("note", { text = text, rule = RULE, roll = roll, at = attack.at })
  if result then
    return choose_target(attack, ships), "The defender has chosen the only target.", RULE
  end
end)

rules.wrap(defense, "stacking_advice", function(stacking_advice, attack)
  local roll = attack.kind == "ssm" and " A roll may then confine the missiles to the top or the bottom half." or ""
  return stacking_advice(attack) .. roll
end)

orders.declare({
  kind = "missile-target",
  title = "The target that you choose for enemy missiles",
  default = "usual",
  choices = {
    {
      key = "usual",
      label = "Whichever costs you least",
      answer = function(request)
        return request.suggest()
      end,
    },
  },
})
