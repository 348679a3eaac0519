--- Pack ice: only nuclear submarines go under it, and there they are safe from all but each other.
local board = require("lib.board")
local combat = require("fleet.combat")
local counters = require("fleet.counters")
local movement = require("fleet.action.movement")
local reconnaissance = require("fleet.strategic.reconnaissance")
local rules = require("lib.rules")
local theatre = require("fleet.advanced.theatre")

local NUCLEAR = { SN = true, SB = true }

---@param place Place
---@return boolean
local function is_ice(place)
  return board.is(place, theatre.pack_ice() --[[@as Area]])
end

---@return Obstacle
local function closed()
  return { area = theatre.pack_ice(), closed = true }
end

movement.obstacles:add({
  id = "pack-ice-ships",
  rule = "5.2",
  obstacle = closed,
  refuses = function(force)
    return counters.kind(force[1]) == "surface" and "Ships cannot enter pack ice."
  end,
})

movement.obstacles:add({
  id = "pack-ice-diesels",
  rule = "5.3",
  obstacle = closed,
  refuses = function(force)
    return counters.kind(force[1]) == "submarine"
      and not NUCLEAR[force[1].unit.type]
      and "Diesel submarines cannot go under pack ice."
  end,
})

movement.obstacles:add({
  id = "pack-ice",
  rule = "5.3",
  obstacle = function()
    return { area = theatre.pack_ice(), stop = true }
  end,
  refuses = function(force)
    return NUCLEAR[force[1].unit.type] and "A move ends on entering pack ice."
  end,
})

rules.wrap(movement, "allowance", function(allowance, active)
  if is_ice(active.at) then
    return 1, "5.3"
  end
  return allowance(active)
end)

movement.full_speed:add({
  id = "pack-ice",
  rule = "5.3",
  refuses = function(active)
    return is_ice(active.at) and "A submarine that starts under pack ice cannot use full speed."
  end,
})

reconnaissance.restrictions:add({
  id = "pack-ice",
  rule = "9.2",
  refuses = function(_, target)
    return is_ice(target.at) and "Aircraft cannot find a submarine under pack ice."
  end,
})

combat.restrictions:add({
  id = "pack-ice",
  rule = "10.1",
  refuses = function(attack)
    local under = attack.by == "submarine" and is_ice(attack.from)
    return under ~= is_ice(attack.at)
      and "A submarine under pack ice can attack, and be attacked by, only another submarine under the ice."
  end,
})
