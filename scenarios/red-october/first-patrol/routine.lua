--- The questions that standing orders would answer. Each has a lesson once, and is then left to them.
local ask = require("lib.ask")
local collections = require("lib.collections")
local rules = require("lib.rules")
local state = require("lib.state")

local routine = {}

--- By kind of decision, its shape when there is something to choose.
local SHAPES = {
  ["answer-search"] = "assign",
  commit = "assign",
  land = "assign",
  point = "pieces",
  radar = "option",
  ["reveal-squadrons"] = "pieces",
  search = "assign",
}

-- Kept from the enemy, since the questions that a side is asked tell what its pieces are.
state.declare({ answered = { default = { nato = {}, soviet = {} }, visible = "per-side" } })

--- The battle board is taught once in attack, and once in defence.
---@param request Request
---@return string
local function topic(request)
  return request.kind == "commit" and not request.about.attacking and "defend" or request.kind
end

--- Whether the learner meets this question for the first time.
---@param request Request
---@return boolean
function routine.is_new(request)
  return request.shape == SHAPES[request.kind] and not table.find(state.now.answered.nato, topic(request))
end

for _, shape in ipairs({ "assign", "option", "pieces" }) do
  rules.wrap(ask, shape, function(pose, request)
    local answer, key = pose(request)
    local answered = state.now.answered.nato
    if request.side == "nato" and SHAPES[request.kind] == shape and not table.find(answered, topic(request)) then
      state.update("answered", { nato = collections.with(answered, topic(request)) })
    end
    return answer, key
  end)
end

return routine
