--- 28.5: victory conditions that a special rule brings with it, and points that are earned during play.
local events = require("lib.events")
local rules = require("lib.rules")
local state = require("lib.state")
local victory = require("lib.victory")

local awards = {}

state.declare({ awarded = { default = {} } }) -- by account, the points that its side has earned so far

events.declare({
  "armistice", -- box: the marker has advanced into it, short of the last. It is a round of scoring
  "victory-points", -- side, points
})

---@type { side: string, condition: Condition }[]
local standing = {}

--- 1 if a side's gains add to the score that the scenario counts, and -1 if they come off it.
---@param side string
---@return integer
function awards.sign(side)
  return side == victory.terms().side and 1 or -1
end

---@param side string
---@param condition Condition
local function add(side, condition)
  local signed, sign = table.clone(condition), awards.sign(side)
  signed.points = condition.points and sign * condition.points
  signed.score = condition.score and function()
    return sign * condition.score()
  end
  victory.add(signed)
end

--- Adds a condition whose points are one side's gain, whichever side the scenario counts.
---@param side string
---@param condition Condition
function awards.add(side, condition)
  table.insert(standing, { side = side, condition = condition })
  add(side, condition)
end

-- A scenario's rules load before its victory conditions, which would otherwise replace these.
rules.wrap(victory, "declare", function(declare, terms)
  declare(terms)
  for _, entry in ipairs(standing) do
    add(entry.side, entry.condition)
  end
end)

--- Adds a line of the score for points that are earned once and kept.
---@param side string
---@param text string
---@return fun(points: integer, reason: string, rule: string) earn `reason` ends the log's sentence
function awards.account(side, text)
  local key = ("%s: %s"):format(side, text)
  rules.define(("the points for '%s'"):format(key), "score them once")
  awards.add(side, {
    text = text,
    score = function()
      return state.now.awarded[key] or 0
    end,
  })
  return function(points, reason, rule)
    if points ~= 0 then
      state.update("awarded", { [key] = (state.now.awarded[key] or 0) + points })
      local line = ("The {side} side %s %d VP %s."):format(points > 0 and "gains" or "loses", math.abs(points), reason)
      events.emit("victory-points", { text = line, rule = rule, side = side, points = points })
    end
  end
end

return awards
