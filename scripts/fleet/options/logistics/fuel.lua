--- 20.5: the Fuel Phase.
local collections = require("lib.collections")
local events = require("lib.events")
local phases = require("fleet.advanced.phases")
local pieces = require("lib.pieces")
local scenario = require("lib.scenario")
local sides = require("lib.sides")
local state = require("lib.state")
local stores = require("fleet.options.logistics.stores")

local fuel = {}

--- Whether a ship with Fuel boxes checks one off tonight.
---@param _ship Piece
---@return boolean
function fuel.burns(_ship)
  return true
end

--- Whether a ship suffers for having run out of fuel.
---@param ship Piece
---@return boolean
function fuel.is_out(ship)
  return stores.used(ship, "fuel") > 0 and stores.left(ship, "fuel") == 0
end

--- How many Fuel Phases are to come, not counting one that ends the game.
---@return integer
function fuel.nights_left()
  return math.floor((scenario.turns - 1) / 3) - math.floor((state.now.turn - 1) / 3)
end

--- Each ship on the map uses a day's fuel.
function fuel.phase()
  for _, side in ipairs(sides.all) do
    local ships = collections.filter(pieces.all(side.id), function(piece)
      return piece.at and (stores.left(piece, "fuel") or 0) > 0 and fuel.burns(piece)
    end)
    for _, ship in ipairs(ships) do
      stores.spend(ship, "fuel", 1)
    end
    local low = collections.filter(ships, function(ship)
      return stores.left(ship, "fuel") == 1
    end)
    if #low > 0 then
      events.emit("note", { text = "One Fuel box is left to {ships}.", rule = "20.5", ships = low, seen_by = side.id })
    end
  end
end

phases.add({ id = "fuel", title = "Fuel Phase", rule = "20.5", run = fuel.phase })

return fuel
