--- The record of the active force, `state.now.activation`: starting it, keeping it current and ending it.
local board = require("lib.board")
local counters = require("fleet.counters")
local events = require("lib.events")
local groups = require("fleet.groups")
local pieces = require("lib.pieces")
local stacks = require("fleet.stacks")
local state = require("lib.state")
local words = require("fleet.words")

local active = {}

--- 5.1: a stack moves at the pace of its slowest unit.
---@param force Piece[]
---@return integer
function active.speed(force)
  local slowest = counters.value(force[1], "move")
  for _, piece in ipairs(force) do
    slowest = math.min(slowest, counters.value(piece, "move"))
  end
  return slowest
end

--- A force as prompts name it.
---@param force Piece[]
---@return string
function active.name(force)
  return groups.name(force[1]) or words.names(force)
end

--- The record of a force as it would be on activating.
---@param force Piece[]
---@return Activation
function active.record(force)
  local lead = force[1]
  return {
    side = lead.side,
    kind = counters.kind(lead),
    force = force,
    from = lead.at,
    at = lead.at,
    path = {},
    attacks = {},
    full_speed = false,
    allowance = active.speed(force),
    met = {},
    logged = 0,
    reviewed = false,
  }
end

--- 4.2: makes a force the active one. Its units have then acted in this Action Phase.
---@param force Piece[]
function active.start(force)
  for _, piece in ipairs(force) do
    pieces.set(piece, "acted", true)
  end
  state.set("activation", active.record(force))
  events.emit("activated", { side = force[1].side, force = force })
end

--- Moves the force along hexes, without a word in the log.
---@param places Place[]
function active.advance(places)
  local activation = state.now.activation
  local path, last = table.clone(activation.path), places[#places]
  for _, place in ipairs(places) do
    path[#path + 1] = place
  end
  stacks.put(activation.force, last)
  state.update("activation", { path = path, at = last })
end

--- Logs whatever the force has moved since the last report.
function active.report()
  local activation = state.now.activation
  local force, path, logged = activation.force, activation.path, activation.logged
  if logged < #path then
    local group = groups.name(force[1])
    local subject = group and { group } or force
    local verb = activation.kind == "air" and words.agree(subject, "flies", "fly")
      or words.agree(subject, "moves", "move")
    state.update("activation", { logged = #path })
    events.emit("move", {
      text = ("%s %s to %s."):format(group and "{side} " .. group or "{movers}", verb, board.name(activation.at)),
      side = activation.side,
      movers = force,
      from = path[logged] or activation.from,
      path = { unpack(path, logged + 1) },
      at = activation.at,
    })
  end
end

--- 4.4: ends the activation. Aircraft give up their roles.
function active.finish()
  local activation = state.now.activation
  local force = stacks.survivors(activation.force)
  for _, piece in ipairs(activation.kind == "air" and force or {}) do
    pieces.set(piece, "role", false)
  end
  state.set("activation", false)
  events.emit("activation-end", { side = activation.side, force = force })
end

--- Drops the units that have left play, and ends the activation if none remain.
---@return Activation? activation if it goes on
function active.muster()
  local activation = state.now.activation
  local force = activation and stacks.survivors(activation.force)
  if activation and #force == 0 then
    active.finish()
  elseif activation and #force < #activation.force then
    state.update("activation", { force = force })
  end
  return state.now.activation or nil
end

return active
