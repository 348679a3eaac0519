--- Helpers for the Advanced Game's tests.
local victory = require("lib.victory")

local support = {}

local LEVELS =
  { "Soviet Decisive", "Soviet Substantive", "Soviet Marginal", "NATO Marginal", "NATO Substantive", "NATO Decisive" }

--- 28.6: expects each of the first five levels to begin at a score, and the next level just under it.
---@param t Tester
---@param lowest integer[]
function support.levels(t, lowest)
  for index, points in ipairs(lowest) do
    for under = 0, 1 do
      local level, name = victory.level(points - under), LEVELS[index + under]
      t.equal(
        { level.name, level.winner },
        { name .. " Victory", name:match("^%a+"):lower() },
        tostring(points - under)
      )
    end
  end
end

return support
