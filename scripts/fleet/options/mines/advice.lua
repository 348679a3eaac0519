--- For suggested answers: where mines hurt the enemy more than their layer. No rule depends on it.
local bases = require("fleet.bases")
local board = require("lib.board")
local cache = require("lib.cache")
local collections = require("lib.collections")
local conditions = require("fleet.advanced.conditions")
local intelligence = require("fleet.intelligence")
local minefields = require("fleet.options.mines.minefields")
local pieces = require("lib.pieces")
local stacks = require("fleet.stacks")
local worth = require("fleet.advice.worth")

local advice = {}

--- What an empty enemy port is worth, and the least that is worth a sortie or three torpedoes.
advice.port = 10

--- By hex, the worth of the enemy's vessels and ports less that of the side's own. A port's approaches count a little.
---@type fun(side: string): table<Place, integer>
local stakes = cache.answers(function(side)
  local by_hex = {}
  local function add(place, owner, value)
    by_hex[place] = (by_hex[place] or 0) + (owner == side and -2 * value or value)
  end
  for _, vessel in ipairs(stacks.vessels(collections.joined({ pieces.all(side), intelligence.presumed(side) }))) do
    add(vessel.at, vessel.side, worth.of(vessel))
  end
  for _, port in ipairs(bases.places(nil, "port")) do
    add(port, conditions.controller(port), advice.port)
    for _, approach in ipairs(board.neighbours(port)) do
      add(approach, conditions.controller(port), 2)
    end
  end
  return by_hex
end)

--- What a mine in a hex is worth to a side; less than 0 if it would rather have none there.
---@param side string
---@param place Place
---@return integer
function advice.value(side, place)
  local stake = stakes(side)[place] or 0
  -- Each mine in a hex does more harm than the one before.
  return stake > 0 and stake + minefields.at(place) or stake
end

--- The best of some hexes for a side's mine, if any is worth at least so much.
---@param side string
---@param places Place[]
---@param least integer
---@return Place?
function advice.site(side, places, least)
  local best = collections.best(places, function(place)
    return advice.value(side, place)
  end)
  return best and advice.value(side, best) >= least and best or nil
end

return advice
