--- For a captain or a suggestion that would work the same thing out many times in one decision.
local host = require("host")

local cache = {}

local cached, version = host.cached, host.version

--- `compute`, keeping each answer until anything in the game changes. It takes one argument or none, reads only that
--- and the state, and rolls no dice. A list that it returns becomes read-only.
---@generic F: function
---@param compute F
---@return F
function cache.answers(compute)
  return function(about)
    local now, key = version(), about or compute
    if cached.version ~= now then
      cached.version, cached.answers = now, {}
    end
    local answers = cached.answers[compute]
    if not answers then
      answers = {}
      cached.answers[compute] = answers
    end
    local answer = answers[key]
    if answer == nil then
      answer = compute(about)
      answers[key] = answer == nil and cached or type(answer) == "table" and host.frozen(answer) or answer
    end
    if answer == cached then
      return nil
    end
    return answer
  end
end

return cache
