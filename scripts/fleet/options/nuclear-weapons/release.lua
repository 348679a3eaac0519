--- 21.3: when nuclear weapons may be used, and their first use.
local conditions = require("fleet.advanced.conditions")
local events = require("lib.events")
local lists = require("lib.lists")
local state = require("lib.state")

local release = {}

--- No nuclear weapon is used in this many turns at the start.
release.quiet_turns = 3

--- The box of the Armistice Track, Negotiations Progress, that ends the chance of a first use.
release.armistice_box = 2

state.declare({
  first_use = { default = false }, -- the side that first used nuclear weapons
  nuclear_ban = { default = false }, -- the Armistice marker has reached that box, even if it has since gone back
})

--- Why nobody may be the first to use nuclear weapons now. Entries get no arguments.
release.restrictions = lists.restrictions("first use of nuclear weapons", {
  {
    id = "negotiations",
    rule = "21.3",
    refuses = function()
      return (state.now.nuclear_ban or conditions.armistice() >= release.armistice_box)
        and "Negotiations have gone too far for either side to use nuclear weapons."
    end,
  },
  {
    id = "first-turns",
    rule = "21.3",
    refuses = function()
      return state.now.turn <= release.quiet_turns
        and ("Nuclear weapons cannot be used before turn %d."):format(release.quiet_turns + 1)
    end,
  },
})

--- Whether nuclear weapons may be used now.
---@return boolean
function release.is_open()
  return state.now.first_use ~= false or not release.restrictions:refusal()
end

--- Records that a side uses nuclear weapons. The first time, it emits "first-use".
---@param side string
function release.use(side)
  if not state.now.first_use then
    state.set("first_use", side)
    local text = "The {side} side is the first to use nuclear weapons. Both sides may now use them freely."
    events.emit("first-use", { text = text, rule = "21.3", side = side })
  end
end

events.on("action-phase-start", function()
  if not state.now.nuclear_ban and conditions.armistice() >= release.armistice_box then
    state.set("nuclear_ban", true)
  end
end)

return release
