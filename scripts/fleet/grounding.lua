--- 14.1: what a damaged or destroyed airfield does to aircraft. Carriers in its hex are not affected.
local activation = require("fleet.action.activation")
local base_damage = require("fleet.base_damage")
local bases = require("fleet.bases")
local counters = require("fleet.counters")
local missions = require("fleet.strategic.missions")
local odds = require("lib.odds")
local patrols = require("fleet.cap.patrols")
local rules = require("lib.rules")
local state = require("lib.state")

--- The damage of the airfield in a hex; 0 for a piece that has no use for airfields.
---@param piece Piece
---@param place Place
---@return integer
local function level(piece, place)
  local found = state.now.base_damage.airfield[place] and base_damage.level({ at = place, kind = "airfield" }) or 0
  return found > 0 and counters.kind(piece) == "air" and not piece.carrier and found or 0
end

for _, list in ipairs({ activation.restrictions, missions.restrictions, patrols.restrictions }) do
  list:add({
    id = "damaged-airfield",
    rule = "14.1",
    refuses = function(piece)
      return level(piece, piece.at) > 0 and "Nothing can take off from a damaged airfield."
    end,
  })
end

bases.landing:add({
  id = "destroyed-airfield",
  rule = "14.1",
  refuses = function(aircraft, place)
    return level(aircraft[1], place) == base_damage.destroyed and "That airfield is destroyed."
  end,
})

-- CAP is lost with its airfield. A strategic mission may land elsewhere.
rules.wrap(bases, "is_homeless", function(is_homeless, aircraft)
  return is_homeless(aircraft) or not aircraft.mission and level(aircraft, aircraft.at) == base_damage.destroyed
end)

rules.wrap(odds, "status", function(status, piece)
  local active = state.now.activation
  local aloft = piece.cap or piece.mission or active and table.find(active.force, piece)
  return piece.at and not aloft and level(piece, piece.at) > 0 and "grounded" or status(piece)
end)
