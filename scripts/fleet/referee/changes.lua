--- What the referee can do to a piece with one click. An optional rule offers its own changes.
local bases = require("fleet.bases")
local collections = require("lib.collections")
local counters = require("fleet.counters")
local damage = require("fleet.damage")
local detection = require("fleet.detection")
local events = require("lib.events")
local groups = require("fleet.groups")
local pieces = require("lib.pieces")
local placing = require("fleet.referee.placing")
local referee = require("lib.referee")
local stacks = require("fleet.stacks")
local state = require("lib.state")

--- Offers a change for pieces on the map.
---@param id string
---@param title string
---@param applies fun(piece: Piece): any
---@param apply fun(piece: Piece)
local function offer(id, title, applies, apply)
  referee.offer({
    id = id,
    title = title,
    applies = function(piece)
      return piece.at and applies(piece)
    end,
    apply = apply,
  })
end

---@param piece Piece
---@return boolean
local function is_vessel(piece)
  return counters.kind(piece) ~= "air"
end

---@param list Piece[]
---@param field string
---@param value any
local function mark(list, field, value)
  for _, piece in ipairs(list) do
    pieces.set(piece, field, value)
  end
end

offer("damage", "Damage", function(piece)
  return damage.steps_left(piece) > 1
end, function(piece)
  damage.inflict(piece, 1)
end)

offer("repair", "Repair", function(piece)
  return piece.damaged
end, function(piece)
  pieces.set(piece, "damaged", false)
end)

---@param piece Piece
local function destroy(piece)
  damage.destroy(piece)
end

offer("sink", "Sink", is_vessel, destroy)

offer("destroy", "Destroy", function(piece)
  return not is_vessel(piece)
end, destroy)

-- 9.3: the ships of a hex are detected together, and so they are lost together.
for _, marker in ipairs({ "local", "strategic" }) do
  offer(marker, ("Detected (%s marker)"):format(marker), function(piece)
    return is_vessel(piece) and piece.detected ~= marker and piece.detected ~= "strategic"
  end, function(piece)
    detection.mark({ piece }, marker, "on the referee's word")
  end)
end

offer("undetected", "Undetected", function(piece)
  return piece.detected
end, function(piece)
  local lost = counters.kind(piece) == "surface" and stacks.ships(piece.at, piece.side) or { piece }
  mark(lost, "detected", false)
  events.emit("contact-lost", { pieces = lost })
end)

-- 6.2: a Group acts as one.
for _, change in ipairs({ { "ready", "Let it act again", false }, { "acted", "Mark as having acted", true } }) do
  local acted = change[3]
  offer(change[1], change[2], function(piece)
    return state.now.segment > 0 and piece.acted ~= acted
  end, function(piece)
    mark(piece.group and groups.members(piece) or { piece }, "acted", acted)
  end)
end

offer("land", "Land at its base", function(piece)
  local has_base = piece.carrier and not bases.is_homeless(piece)
    or not piece.carrier and placing.is_airfield(piece.at, piece.side)
  return (piece.cap or piece.mission) and has_base
end, placing.land)

offer("resume", "Take out of Return to Base", function(piece)
  return piece.returned
end, function(piece)
  pieces.set(piece, "returned", false)
end)

offer("reload", "Give back a missile attack", function(piece)
  return piece.fired or piece.cruise_fired > 0
end, function(piece)
  pieces.set(piece, "fired", false)
  pieces.set(piece, "cruise_fired", math.max(0, piece.cruise_fired - 1))
end)

--- Whether a piece is a ship in no Group, in a hex where nothing is acting.
---@param piece Piece
---@return boolean
local function is_loose(piece)
  local activation = state.now.activation
  return counters.kind(piece) == "surface" and not piece.group and not (activation and activation.at == piece.at)
end

--- A ship of the first Group in a ship's hex.
---@param ship Piece
---@return Piece?
local function grouped_with(ship)
  return collections.find(stacks.ships(ship.at, ship.side), function(other)
    return other.group
  end)
end

offer("form-group", "Form a Group of the loose ships here", function(piece)
  local formed = collections.grouped(pieces.all(piece.side), function(ship)
    return ship.group
  end)
  return is_loose(piece) and #formed < groups.markers and not groups.limits:refusal(groups.members(piece))
end, function(piece)
  groups.form(groups.members(piece))
end)

offer("join-group", "Join the Group here", function(piece)
  local member = is_loose(piece) and grouped_with(piece)
  return member and not groups.limits:refusal(collections.with(groups.members(member), piece))
end, function(piece)
  local member = grouped_with(piece) --[[@as Piece]]
  for _, field in ipairs({ "group", "task_force", "acted" }) do
    pieces.set(piece, field, member[field])
  end
  groups.adjust(piece.side)
end)

offer("leave-group", "Leave its Group", function(piece)
  return piece.group
end, placing.detach)
