--- Reads the sequence of play, for the tests of its order.
local sequence = require("lib.sequence")

local phases = {}

--- The ids of the titled steps directly under one, in order.
---@param id string
---@param step? Step where to look; by default, the whole game
---@return string?
function phases.under(id, step)
  step = step or sequence.tree()
  local ids = {}
  for _, child in ipairs(step.steps or {}) do
    local found = phases.under(id, child)
    if found then
      return found
    end
    ids[#ids + 1] = child.title and child.id or nil
  end
  return step.id == id and table.concat(ids, " ") or nil
end

return phases
