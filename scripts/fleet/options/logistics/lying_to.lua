--- 20.6: a unit that replenishes sits out the Action Phase. The rest of its Group may act, but cannot leave it (6.2).
local activation = require("fleet.action.activation")
local bases = require("fleet.bases")
local collections = require("lib.collections")
local groups = require("fleet.groups")
local movement = require("fleet.action.movement")
local pieces = require("lib.pieces")
local rules = require("lib.rules")
local sequence = require("lib.sequence")
local words = require("fleet.words")

sequence.insert({
  id = "replenishment-end",
  run = function()
    for _, piece in ipairs(pieces.all()) do
      if piece.replenishing then
        pieces.set(piece, "replenishing", false)
      end
    end
  end,
}, { after = "action-end" })

activation.restrictions:add({
  id = "replenishing",
  rule = "20.6",
  refuses = function(piece)
    local carrier = bases.carrier(piece)
    return piece.replenishing and "It is replenishing this turn."
      or carrier
        and carrier.replenishing
        and "Its carrier is replenishing, and launches only CAP and strategic missions."
  end,
})

--- The ships of a force's Group that are replenishing.
---@param force Piece[]
---@return Piece[]
local function idle_members(force)
  return collections.filter(force[1].group and groups.members(force[1]) or {}, function(ship)
    return ship.replenishing
  end)
end

local whole_groups = collections.find(activation.limits.entries, function(entry)
  return entry.id == "whole-groups"
end) --[[@as ListEntry]]
activation.limits:drop(whole_groups.id)
activation.limits:add({
  id = whole_groups.id,
  rule = whole_groups.rule,
  refuses = function(force)
    return whole_groups.refuses(collections.joined({ force, idle_members(force) }))
  end,
})

rules.wrap(movement, "allowance", function(allowance, active)
  if #idle_members(active.force) > 0 then
    return 0, "20.6"
  end
  return allowance(active)
end)

movement.obstacles:add({
  id = "replenishing",
  rule = "20.6",
  refuses = function(force)
    local idle = idle_members(force)
    return #idle > 0
      and ("The Group waits for %s to replenish. To sail on, use Change Groups before any ship acts."):format(
        words.names(idle)
      )
  end,
  obstacle = { area = { invert = true }, closed = true },
})

-- A Group that took in a replenishing ship would have to wait for it.
rules.wrap(groups, "is_better_loose", function(is_better_loose, ship)
  return ship.replenishing and not ship.group or is_better_loose(ship)
end)
