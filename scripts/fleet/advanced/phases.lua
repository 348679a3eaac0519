--- 3.0: where the phases of the Advanced Game go, whichever of them are in force.
local rules = require("lib.rules")
local sequence = require("lib.sequence")

local phases = {}

--- Each run of phases, in order, ends with the step of the Basic Game that follows it, or starts with the one before.
local RUNS = {
  { "political-events", "weather", "reinforcements", "submarine-mode", before = "strategic-air" },
  { "mining", before = "strategic-detection" },
  { "invasion", after = "strategic-air" },
  { "minesweeping", "replenishment", before = "local-detection" },
  { "fuel", "repair", before = "mission-termination" },
  { "air-replacement", before = "strategic-removal" },
}

---@param step Step
---@param id string
---@return boolean
local function holds(step, id)
  for _, child in ipairs(step.steps or {}) do
    if child.id == id or holds(child, id) then
      return true
    end
  end
  return false
end

--- Puts a phase in its place in the sequence of play, which its id decides.
---@param step Step
function phases.add(step)
  rules.loading("phases.add")
  for _, run in ipairs(RUNS) do
    local position, before = table.find(run, step.id), run.before
    for later = #run, (position or #run) + 1, -1 do
      before = holds(sequence.tree(), run[later]) and run[later] or before
    end
    if position then
      return sequence.insert(step, { before = before, after = run.after })
    end
  end
  error(("the Advanced Game has no phase '%s'; use sequence.insert"):format(step.id))
end

return phases
