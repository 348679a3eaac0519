--- 20.5, optional: a ship burns fuel only on a day in which it moved more than one hex in some turn.
local events = require("lib.events")
local fuel = require("fleet.options.logistics.fuel")
local pieces = require("lib.pieces")
local rules = require("lib.rules")
local state = require("lib.state")

pieces.declare({ steamed = { default = false } }) -- the slash in its Fuel box

events.on("move", function(event)
  local activation = state.now.activation
  for _, ship in ipairs(activation and activation.kind == "surface" and #activation.path > 1 and event.movers or {}) do
    pieces.set(ship, "steamed", true)
  end
end)

rules.wrap(fuel, "burns", function(burns, ship)
  return ship.steamed and burns(ship)
end)

rules.wrap(fuel, "phase", function(phase)
  phase()
  for _, ship in ipairs(pieces.all()) do
    if ship.steamed then
      pieces.set(ship, "steamed", false)
    end
  end
end)
