--- Dice. Every roll is recorded, so games replay, and every modifier is named, so the log can show it.
local host = require("host")

local dice = {}

---@class Die
---@field sides integer
---@field lowest integer

---@class Roll
---@field natural integer
---@field total integer
---@field modifiers Term[]

--- Ten sides, numbered 0 to 9.
---@type Die
dice.d10 = { sides = 10, lowest = 0 }

---@type Die
dice.d6 = { sides = 6, lowest = 1 }

--- Rolls one die. Put the result in an event's `roll` to show it.
---@param die Die
---@param modifiers? Term[]
---@return Roll
function dice.roll(die, modifiers)
  local natural = host.roll(die.sides, die.lowest)
  local total = natural
  for _, modifier in ipairs(modifiers or {}) do
    total = total + modifier.value
  end
  return { natural = natural, total = total, modifiers = modifiers or {} }
end

--- A copy of a list in random order.
---@generic T
---@param list T[]
---@return T[]
function dice.shuffle(list)
  local shuffled = table.clone(list)
  for last = #shuffled, 2, -1 do
    local pick = host.roll(last, 1, true)
    shuffled[last], shuffled[pick] = shuffled[pick], shuffled[last]
  end
  return shuffled
end

return dice
