--- 18.1, 18.3: air units that spend the day in a Return to Base box, having left an invaded airfield or escorted a
--- drop. They land with the strategic missions (7.5).
local base_damage = require("fleet.base_damage")
local collections = require("lib.collections")
local counter = require("fleet.display.counter")
local lists = require("lib.lists")
local pieces = require("lib.pieces")
local rules = require("lib.rules")
local zones = require("fleet.strategic.zones")

local relocation = {}

local ERRANDS = { relocation = "Left an invaded airfield", ["parachute-escort"] = "Escorted parachutists" }

--- Why an air unit may not leave an invaded airfield. Entries get `(aircraft)`.
relocation.restrictions = lists.restrictions("relocation")

--- The air units that may leave an invaded base.
---@param place Place
---@return Piece[]
function relocation.able(place)
  return collections.filter(base_damage.parked({ at = place, kind = "airfield" }), function(piece)
    return not relocation.restrictions:refusal(piece)
  end)
end

--- Puts air units in the Return to Base box of their zone.
---@param aircraft Piece[]
---@param errand "relocation"|"parachute-escort" becomes their `mission`
function relocation.stand_down(aircraft, errand)
  for _, piece in ipairs(aircraft) do
    pieces.set(piece, "mission", errand)
    pieces.set(piece, "zone", zones.of(piece.at))
    pieces.set(piece, "returned", true)
  end
end

rules.wrap(counter, "mission_name", function(mission_name, mission, zone)
  return ERRANDS[mission] or mission_name(mission, zone)
end)

return relocation
