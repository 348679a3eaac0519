--- 3.0 A, reconstructed: there are random events but no special ones, and either side may score as the talks advance.
local awards = require("fleet.advanced.scoring.awards")
local collections = require("lib.collections")
local events = require("lib.events")
local pieces = require("lib.pieces")
local scenario = require("lib.scenario")
local special = require("lib.special")
local tables = require("lib.tables")

special.use("armistice", { events = "random" })

-- These rolls are for events that only 2nd Fleet has.
local has_tracks = scenario.options.reinforcements == "true"
for roll = 4, 9 do
  local event = has_tracks and (roll <= 5 and "Reinforcements Enhanced" or roll <= 7 and "Reinforcements Delayed")
  tables.patch("random-events", roll, "Event", event or "No effect")
end

local BEACHES = { { name = "Cape Soya", places = { "0918" } }, { name = "Ishikari Bay", places = { "1020", "1021" } } }

--- Estimated: less than the smallest landing, so that the talks tip only a close game.
local POINTS = 5

local WHEN = ("%d at each of the first two advances of the Armistice marker"):format(POINTS)
local for_taking = awards.account("soviet", "Each of the two beaches with a landing, " .. WHEN)
local for_holding = awards.account("allied", "Each of the two beaches without one, " .. WHEN)

events.on("armistice", function()
  for _, beach in ipairs(BEACHES) do
    local is_taken = collections.find(pieces.ever(), function(piece)
      return piece.removed == "arrived" and table.find(beach.places, piece.last_at)
    end)
    local earn = is_taken and for_taking or for_holding
    earn(POINTS, "for holding " .. beach.name, "3.0")
  end
end)
