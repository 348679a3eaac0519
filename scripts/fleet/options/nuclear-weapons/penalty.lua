--- 21.3: what first use costs. A scenario with a strategy (27.2) sets and scores the points itself.
local awards = require("fleet.advanced.scoring.awards")
local events = require("lib.events")
local rules = require("lib.rules")
local sides = require("lib.sides")
local state = require("lib.state")
local strategy = require("fleet.advanced.politics.strategy")
local tables = require("lib.tables")
local victory = require("lib.victory")

local penalty = {}

--- The points that the strategy charges, by side.
---@type table<string, integer>
local by_strategy = {}

rules.wrap(strategy, "choose", function(choose, terms)
  choose(terms)
  by_strategy[terms.side], by_strategy[sides.enemy(terms.side)] = terms.nuclear_penalty, terms.nuclear_points
end)

--- Defines the table "first-use".
---@param rows (string|integer)[][] each a side, then its penalty
---@param printed? "all"
function penalty.define(rows, printed)
  tables.define({
    id = "first-use",
    title = "First use of nuclear weapons",
    rule = "21.3",
    note = "The victory points that it costs a side. The special rule Strategy and escalation sets its own instead.",
    row_title = "Side",
    columns = { "Penalty" },
    rows = rows,
    printed = printed,
    check = function(value)
      return (type(value) ~= "number" or value < 0) and "a penalty is a number, 0 or more" or nil
    end,
  })
end

--- How many victory points it costs a side to be first.
---@param side string
---@return integer
function penalty.points(side)
  return by_strategy[side] or tables.cell("first-use", side, "Penalty").value --[[@as integer]]
end

--- All that follows if a side is first, as clauses of a warning. A game wraps this.
---@param side string
---@return string[]
function penalty.consequences(side)
  local points, clauses = penalty.points(side), {}
  clauses[1] = points > 0 and ("it costs you %d victory points"):format(points) or nil
  clauses[#clauses + 1] = strategy.side() == sides.enemy(side) and "the enemy's strategy escalates" or nil
  clauses[#clauses + 1] = "the enemy may use them freely"
  return clauses
end

rules.wrap(victory, "declare", function(declare, terms)
  declare(terms)
  if not strategy.side() then
    victory.add({
      text = "First use of nuclear weapons, against the side that makes it",
      score = function()
        local first = not strategy.side() and state.now.first_use
        return first and -awards.sign(first) * penalty.points(first) or 0
      end,
    })
  end
end)

events.on("first-use", function(event)
  local points = strategy.side() and 0 or penalty.points(event.side)
  if points > 0 then
    local text = ("Being first costs the {side} side %d VP."):format(points)
    events.emit("victory-points", { text = text, rule = "21.3", side = event.side, points = -points })
  end
end)

return penalty
