--- 5.4, 7.5: an air unit that changes airfields, by choice or not, does nothing for the next five turns.
local activation = require("fleet.action.activation")
local active = require("fleet.action.active")
local ask = require("lib.ask")
local bases = require("fleet.bases")
local board = require("lib.board")
local counter = require("fleet.display.counter")
local events = require("lib.events")
local flight = require("fleet.action.flight")
local missions = require("fleet.strategic.missions")
local patrols = require("fleet.cap.patrols")
local pieces = require("lib.pieces")
local referee = require("lib.referee")
local rules = require("lib.rules")
local stacks = require("fleet.stacks")
local state = require("lib.state")
local termination = require("fleet.strategic.termination")
local words = require("fleet.words")

local rebasing = {}

--- How many full turns a unit is idle for.
rebasing.delay = 5

pieces.declare({ ready_on = { default = 0 } }) -- the first turn in which it can fly again

---@return integer
local function ready_turn()
  return state.now.turn + rebasing.delay + 1
end

---@param aircraft Piece
local function settle_in(aircraft)
  pieces.set(aircraft, "ready_on", ready_turn())
  local text = ("{piece} has changed airfields, and cannot fly until turn %d."):format(aircraft.ready_on)
  events.emit("note", { text = text, rule = "5.4", piece = aircraft, at = aircraft.at })
end

---@param aircraft Piece
---@return string|false
local function why_idle(aircraft)
  return aircraft.ready_on > state.now.turn
    and ("It has changed airfields, and cannot fly until turn %d."):format(aircraft.ready_on)
end

for _, list in ipairs({ activation.restrictions, missions.restrictions, patrols.restrictions }) do
  list:add({ id = "changed-airfields", rule = "5.4", refuses = why_idle })
end

rules.wrap(active, "finish", function(finish)
  local flown = state.now.activation
  for _, piece in ipairs(flown.kind == "air" and stacks.survivors(flown.force) or {}) do
    if not piece.carrier and piece.at ~= flown.from then
      settle_in(piece)
    end
  end
  finish()
end)

rules.wrap(termination, "land", function(land, aircraft, place)
  local moves = place ~= aircraft.at
  land(aircraft, place)
  if moves then
    settle_in(aircraft)
  end
end)

rules.replace(bases, "rebasing_warning", function()
  local delay = words.count(rebasing.delay, "turn")
  return rebasing.delay > 0 and (" A unit that changes airfields is idle for %s."):format(delay) or ""
end)

-- Aircraft that merely finish over another airfield must not be grounded there unawares.
rules.replace(flight, "lands_here", function(flown)
  if flown.at == flown.from or flight.within_reach(flown)[1] ~= flown.from then
    return true
  end
  return ask.option({
    side = flown.side,
    kind = "rebase",
    rule = "5.4",
    prompt = ("Landing at %s keeps %s on the ground until turn %d."):format(
      board.name(flown.at),
      words.names(flown.force),
      ready_turn()
    ),
    options = {
      { key = "land", label = "Change airfields" },
      { key = "home", label = "Fly back to " .. board.name(flown.from), done = true },
    },
    suggest = "home",
    at = flown.at,
    acting = flown.force,
    about = { activation = flown },
  }) == "land"
end)

rules.wrap(counter, "badges", function(badges, piece)
  local shown, why = badges(piece), why_idle(piece)
  shown[#shown + 1] = why and { text = "T" .. piece.ready_on, colour = "#69737c", title = why } or nil
  return shown
end)

referee.offer({
  id = "settled",
  title = "End its wait after changing airfields",
  applies = why_idle,
  apply = function(aircraft)
    pieces.set(aircraft, "ready_on", 0)
  end,
})

return rebasing
