--- How long the captain expects the game to last.
local scenario = require("lib.scenario")
local state = require("lib.state")

local outlook = {}

--- 25.1: the first day with an armistice roll.
local FIRST_ROLL = 2

--- How many more rounds of scoring end the game, and the chance of one each morning. The armistice wraps this.
---@return integer rounds
---@return number chance
function outlook.pace()
  return 1, 0
end

--- What is left of the game for a force that needs some moves, the first of them in this turn.
---@param moves number
---@return number chance that it has not ended by then
---@return number share of the rounds of scoring that are still to come
function outlook.after(moves)
  local now = state.now.turn
  local arrival = now + math.max(1, math.ceil(moves)) - 1
  if arrival > scenario.turns then
    return 0, 0
  end
  local rounds, pace = outlook.pace()
  local rolls = math.max(0, math.ceil(arrival / 3) - math.max(FIRST_ROLL - 1, math.ceil(now / 3)))
  local chance, share, ways = 0, 0, 1
  for advances = 0, math.min(rolls, rounds - 1) do
    local odds = ways * pace ^ advances * (1 - pace) ^ (rolls - advances)
    chance, share = chance + odds, share + odds * (rounds - advances) / rounds
    ways = ways * (rolls - advances) / (advances + 1)
  end
  return chance, share
end

return outlook
