--- 18.0, 18.5: Ground Force markers, in hand and in bases, and who controls a base by them.
local bases = require("fleet.bases")
local board = require("lib.board")
local conditions = require("fleet.advanced.conditions")
local control = require("fleet.advanced.control")
local events = require("lib.events")
local sides = require("lib.sides")
local state = require("lib.state")
local words = require("fleet.words")

local ground_forces = {}

---@alias Troops "marines"|"parachutes"|"commandos"

--- 18.3: the value of a Parachute marker.
ground_forces.parachute_value = 8

--- 18.4: the value of a Commando marker.
ground_forces.commando_value = 1

--- 18.5: how many times the owner's sum an invader needs.
ground_forces.odds = 2

--- The Intrinsic Defense of a base whose site has no `defense` tag.
ground_forces.usual_defense = 3

local NONE = { marines = 0, parachutes = 0, commandos = 0 }
local NAMES = { parachutes = "Parachute marker", commandos = "Commando marker" }

local hands = {}
for _, side in ipairs(sides.all) do
  hands[side.id] = { parachutes = 0, commandos = 0 }
end

state.declare({
  ground_forces = { default = {} }, -- by place and side: the value of its marines, and the number of other markers
  ground_markers = { default = hands }, -- by side: the parachutes and commandos that it has put aside
})

events.declare({
  "ground-markers", -- side, troops, count: it has received them
})

--- "2 Parachute markers"
---@param troops "parachutes"|"commandos"
---@param count integer
---@return string
function ground_forces.name(troops, count)
  return words.count(count, NAMES[troops])
end

--- How many markers a side has yet to place.
---@param side string
---@param troops "parachutes"|"commandos"
---@return integer
function ground_forces.in_hand(side, troops)
  return state.now.ground_markers[side][troops]
end

---@param side string
---@param troops Troops
---@param change integer
local function change_hand(side, troops, change)
  local hand = table.clone(state.now.ground_markers[side])
  hand[troops] = hand[troops] + change
  state.update("ground_markers", { [side] = hand })
end

--- 26.2, 28.3: a side puts markers aside for later.
---@param side string
---@param troops "parachutes"|"commandos"
---@param count integer
---@param rule string
---@param roll? Roll that decided how many
function ground_forces.receive(side, troops, count, rule, roll)
  change_hand(side, troops, count)
  local text = ("The {side} side receives %s."):format(ground_forces.name(troops, count))
  events.emit("ground-markers", { text = text, rule = rule, roll = roll, side = side, troops = troops, count = count })
end

--- What a side has in a base.
---@param place Place
---@param side string
---@return table<Troops, integer>
function ground_forces.at(place, side)
  local here = state.now.ground_forces[place]
  return here and here[side] or NONE
end

--- Puts markers from a side's hand in a base, or adds to its Marine marker there.
---@param place Place
---@param side string
---@param troops Troops
---@param amount integer
function ground_forces.place(place, side, troops, amount)
  local here, own = table.clone(state.now.ground_forces[place] or {}), table.clone(ground_forces.at(place, side))
  here[side], own[troops] = own, own[troops] + amount
  state.update("ground_forces", { [place] = here })
  if troops ~= "marines" then
    change_hand(side, troops, -amount)
  end
end

--- 18.5: a base's Intrinsic Defense value.
---@param place Place
---@return integer
function ground_forces.intrinsic_defense(place)
  local site = board.site(place) --[[@as Site]]
  return math.floor(tonumber(site.tags.defense or "") or ground_forces.usual_defense)
end

--- 18.5: a side's sum in a base. The owner's includes the Intrinsic Defense.
---@param place Place
---@param side string
---@return integer
function ground_forces.strength(place, side)
  local own = ground_forces.at(place, side)
  return own.marines
    + own.parachutes * ground_forces.parachute_value
    + own.commandos * ground_forces.commando_value
    + (bases.owner(place) == side and ground_forces.intrinsic_defense(place) or 0)
end

--- How much more strength a side needs in a base to control it after the Control Segment: 0 if it has enough, and
--- nil if no strength will do.
---@param place Place
---@param side string
---@return integer?
function ground_forces.needed(place, side)
  local is_owner = bases.owner(place) == side
  if control.is_overrun(place) then
    return not is_owner and 0 or nil
  end
  local own, enemy = ground_forces.strength(place, side), ground_forces.strength(place, sides.enemy(side))
  if is_owner then
    return enemy == 0 and 0 or math.max(0, math.floor(enemy / ground_forces.odds) + 1 - own)
  end
  return math.max(0, math.max(1, ground_forces.odds * enemy) - own)
end

--- The Control Segment.
function ground_forces.settle_control()
  for place in pairs(state.now.ground_forces) do
    local owner = bases.owner(place) --[[@as string]]
    local holds, held = ground_forces.needed(place, owner) == 0, conditions.controller(place) == owner
    if held and not holds then
      control.capture(place, "assault")
    elseif holds and not held then
      control.restore(place)
    end
  end
end

return ground_forces
