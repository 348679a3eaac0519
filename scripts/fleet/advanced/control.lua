--- 18.5, 25.2: bases that their owner has lost.
local base_damage = require("fleet.base_damage")
local bases = require("fleet.bases")
local board = require("lib.board")
local conditions = require("fleet.advanced.conditions")
local events = require("lib.events")
local overlays = require("fleet.display.overlays")
local rules = require("lib.rules")
local sides = require("lib.sides")
local state = require("lib.state")

local control = {}

state.declare({ captured = { default = {} } }) -- by place: "assault", "overland", or false once it is retaken

events.declare({
  "base-control", -- side, at: the base has passed to that side
})

rules.wrap(conditions, "controller", function(controller, place)
  local owner = controller(place)
  return owner and state.now.captured[place] and sides.enemy(owner) or owner
end)

--- Whether a base has fallen to an overland attack, after which no ground forces count there (25.2).
---@param place Place
---@return boolean
function control.is_overrun(place)
  return state.now.captured[place] == "overland"
end

--- The enemy bases that a side controls.
---@param side string
---@return Place[]
function control.conquests(side)
  local places = {}
  for place, how in pairs(state.now.captured) do
    places[#places + 1] = how and bases.owner(place) ~= side and place or nil
  end
  return places
end

--- Gives a base to its owner's enemy. Its port and its airfield are destroyed for good.
---@param place Place
---@param how "assault"|"overland"
function control.capture(place, how)
  local side = sides.enemy(bases.owner(place) --[[@as string]])
  local rule, means = "18.5", "ground forces take"
  if how == "overland" then
    rule, means = "25.2", "troops advance overland and take"
  end
  state.update("captured", { [place] = how })
  local text = ("{side} %s %s."):format(means, board.name(place))
  events.emit("base-control", { text = text, rule = rule, side = side, at = place })
  for _, kind in ipairs({ "airfield", "port" }) do
    if bases.is(place, kind) then
      base_damage.demolish({ at = place, kind = kind }, rule)
    end
  end
end

--- Gives a base back to its owner, still destroyed.
---@param place Place
function control.restore(place)
  state.update("captured", { [place] = false })
  local text = ("{side} ground forces retake %s."):format(board.name(place))
  events.emit("base-control", { text = text, rule = "18.5", side = bases.owner(place), at = place })
end

rules.wrap(overlays, "all", function(all)
  local shown = all()
  for _, side in ipairs(sides.all) do
    local places = control.conquests(side.id)
    shown[#shown + 1] = #places > 0
        and { title = "Captured bases", colour = side.colour, places = places, shade = true }
      or nil
  end
  return shown
end)

return control
