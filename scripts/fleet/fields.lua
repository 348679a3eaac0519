--- All that changes in a Fleet game: the pieces' fields, the variables and the kinds of event.
--- Everything is public except `plan`. `false` means none.
local events = require("lib.events")
local pieces = require("lib.pieces")
local sides = require("lib.sides")
local state = require("lib.state")

---@alias UnitKind "surface"|"submarine"|"air"
---@alias Marker "local"|"strategic"

-- A piece leaves play as "sunk" (ships and submarines), "destroyed" (aircraft) or "arrived" (at an objective).
pieces.declare({
  nation = { default = false }, -- 2.3: in place of the unit's, for a type of aircraft that several nations fly
  damaged = { default = false }, -- 11.2: the back of the counter is up
  acted = { default = false }, -- 4.2: activated in this Action Phase

  -- Ships and submarines.
  detected = { default = false }, -- 9.2: a Marker
  group = { default = false }, -- 6.2: the number of its side's Group marker
  task_force = { default = false }, -- 6.2: that marker shows Task Force, not Task Group
  position = { default = 0 }, -- 6.1: the lowest is on top of its stack
  hunted = { default = false }, -- 10.6: a submarine that ships or aircraft have attacked in this segment

  -- Aircraft. On CAP or a strategic mission, `at` is still the airfield or the carrier's hex.
  carrier = { default = false }, -- 12.1: the id of its carrier
  role = { default = false }, -- 10.2: "INT" or "ATK" while active
  cap = { default = false }, -- 8.1: on CAP. Those of a side in one hex are one mission
  plan = { default = false, visible = "owner" }, -- 7.1: "reconnaissance NS", until both sides have allocated
  mission = { default = false }, -- 7.1: "interception", "reconnaissance" or "tactical-coordination"
  zone = { default = false }, -- 7.1: the id of the mission's zone
  returned = { default = false }, -- 7.5, 8.4: in the Return to Base box of its mission or its CAP
  fired = { default = false }, -- 13.5: it has made its one SSM attack of the game
})

--- The force that is acting (4.4).
---@class Activation
---@field side string
---@field kind UnitKind
---@field force Piece[] those still in play
---@field from Place where it began
---@field at Place where it is
---@field path Place[] every hex entered so far
---@field attacks string[] the kinds of attack made
---@field full_speed boolean 5.3
---@field allowance integer for aircraft, fixed at take-off
---@field met Place[] the CAP missions that have attacked it (8.2)
---@field logged integer how much of `path` the log has shown
---@field reviewed boolean its owner has had a second look at its roles

local nothing_selected = {}
for _, side in ipairs(sides.all) do
  nothing_selected[side.id] = {}
end

state.declare({
  turn = { default = 1 }, -- 3.0: turn 1 is AM, 2 is PM, 3 is Night
  segment = { default = 0 }, -- 4.1: 1 to 3 in the Action Phase, otherwise 0
  selected = { default = nothing_selected }, -- 4.5: by side, the UnitKind or "pass" of each segment so far
  phasing = { default = false }, -- 4.1: `{ side, kind }` while a side is activating
  activation = { default = false }, -- an Activation
})

-- Each with the fields that a listener can rely on.
events.declare({
  "deployed", -- side, pieces
  "turn-start", -- turn
  "turn-end", -- turn
  "mission", -- piece, which has its `mission` and `zone`
  "mission-end", -- piece
  "search", -- target, and piece if it is from the air: an attempt to detect a submarine
  "cap", -- side, pieces, at
  "detected", -- pieces, marker
  "contact-lost", -- pieces
  "action-phase-start",
  "initiative", -- side
  "segment-start", -- side, selected: a UnitKind or "pass"
  "segment-end", -- side, selected
  "group", -- side, pieces: formed, changed or disbanded
  "activated", -- side, force
  "full-speed", -- piece
  "move", -- movers, from, path, at
  "moved", -- force, at: ships or a submarine have ended their move, and detection is settled
  "arrived", -- pieces, at
  "activation-end", -- side, force
  "attack", -- attack, as it begins
  "defense-roll", -- attack, result
  "attack-roll", -- attack, target, result
  "attack-end", -- attack
  "close-combat", -- side, force, at, first: 24.9, it is declared, and the side `first` has the first shot
  "air-combat", -- attackers, defenders
  "air-roll", -- attackers, defenders
  "turned-back", -- pieces
  "unharmed", -- piece
  "damaged", -- piece
  "sunk", -- piece
  "destroyed", -- piece
})
