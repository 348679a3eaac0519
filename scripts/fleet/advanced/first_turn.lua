--- 28.4: in turn 1 a side makes no attack, even with its CAP, until the enemy has made one in the Action Phase.
--- Interception in the Strategic Air Phase is free, and lifts nothing.
local combat = require("fleet.combat")
local engagement = require("fleet.cap.engagement")
local events = require("lib.events")
local sides = require("lib.sides")
local state = require("lib.state")

local first_turn = {}

state.declare({ fired_upon = { default = false } }) -- the side that holds its fire has been attacked

--- Makes a side hold its fire.
---@param rule string
---@param side string
function first_turn.restrain(rule, side)
  local why = ("In turn 1 you may not attack until the %s side has."):format(sides.get(sides.enemy(side)).name)

  ---@return boolean
  local function is_in_force()
    return state.now.turn == 1 and not state.now.fired_upon
  end

  ---@param attacker string
  local function note(attacker)
    if attacker ~= side and state.now.segment > 0 and is_in_force() then
      state.set("fired_upon", true)
      events.emit("note", { text = "The {side} side is now free to attack.", rule = rule, side = side, detail = true })
    end
  end

  combat.restrictions:add({
    id = "first-turn",
    rule = rule,
    refuses = function(attack)
      return attack.side == side and is_in_force() and why
    end,
  })
  engagement.restrictions:add({
    id = "first-turn",
    rule = rule,
    refuses = function(patrol)
      return patrol[1].side == side and is_in_force() and why
    end,
  })
  events.on("attack", function(event)
    note(event.attack.side)
  end)
  events.on("close-combat", function(event)
    note(event.side)
  end)
  events.on("air-combat", function(event)
    note(event.attackers[1].side)
  end)
end

return first_turn
