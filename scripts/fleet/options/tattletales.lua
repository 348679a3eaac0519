--- 24.5: intelligence ships shadow one side's surface units, which are detected throughout the first turns.
local detection = require("fleet.detection")
local events = require("lib.events")
local pieces = require("lib.pieces")
local sequence = require("lib.sequence")
local sides = require("lib.sides")
local stacks = require("fleet.stacks")
local state = require("lib.state")

local tattletales = {}

--- The side whose ships are shadowed: the one that the game lists first.
tattletales.shadowed = sides.all[1].id

--- For how many turns. The Strategic markers then go as usual, at the end of the Night turn (9.5).
tattletales.turns = 3

--- Puts a Strategic marker on each shadowed ship that lacks one. No marker is placed in a storm (17.0).
function tattletales.report()
  local shadowed = state.now.turn <= tattletales.turns and pieces.all(tattletales.shadowed) or {}
  for _, stack in ipairs(stacks.by_hex(stacks.of_kind(shadowed, "surface"))) do
    detection.mark(stack, "strategic", "by tattletales")
  end
end

-- Ships may have arrived before either of these phases, or have left a storm.
for _, phase in ipairs({ "allocation", "cap" }) do
  sequence.insert({ id = "tattletales-" .. phase, run = tattletales.report }, { before = phase })
end
events.on("moved", tattletales.report)

return tattletales
