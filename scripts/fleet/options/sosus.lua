--- 19.0: SOSUS hexes listen for one side's submarines, and keep track of those nearby.
local board = require("lib.board")
local conditions = require("fleet.advanced.conditions")
local counters = require("fleet.counters")
local detection = require("fleet.detection")
local events = require("lib.events")
local movement = require("fleet.action.movement")
local overlays = require("fleet.display.overlays")
local rules = require("lib.rules")
local theatre = require("fleet.advanced.theatre")
local who = require("fleet.special.who")

local sosus = {}

--- 19.2: how far from a SOSUS hex a Strategic Detection marker stays.
sosus.range = 3

local COLOUR = "#1f7fc4"

--- 19.1: whether SOSUS affects a piece.
---@param piece Piece
---@return boolean
function sosus.hears(piece)
  return counters.kind(piece) == "submarine" and who.is(theatre.sosus_quarry, piece)
end

--- 19.2: rolls for a submarine that has entered a SOSUS hex.
---@param submarine Piece
---@param place Place
function sosus.listen(submarine, place)
  local found, roll, cell = detection.roll(submarine, { at = place, cause = "sosus" })
  local text = found and "SOSUS listens for {target}." or "SOSUS listens for {target} in vain."
  events.emit("search", { text = text, rule = "19.2", target = submarine, at = place })
  events.emit("note", { text = "Submarine detection roll.", rule = "19.2", detail = true, roll = roll, cell = cell })
  if found then
    detection.mark({ submarine }, "strategic", "by SOSUS", place)
  end
end

---@return Area
local function tracked()
  return { regions = { "sosus" }, range = sosus.range }
end

rules.wrap(detection, "after_step", function(after_step, force, from, to)
  local lead = force[1]
  if lead.detected ~= "strategic" and sosus.hears(lead) and board.is(to, "sosus") then
    if conditions.weather(to) ~= "storm" then
      sosus.listen(lead, to)
    end
  end
  after_step(force, from, to)
end)

detection.modifiers:add({
  id = "sosus",
  name = "SOSUS",
  rule = "19.2",
  value = function(_, search)
    return search.cause == "sosus" and -2
  end,
})

detection.holds:add({
  id = "sosus",
  rule = "19.2",
  refuses = function(piece)
    return piece.detected == "strategic"
      and sosus.hears(piece)
      and board.is(piece.at, tracked())
      and ("It is within %d hexes of a SOSUS hex."):format(sosus.range)
  end,
})

-- Not a bar: of two equally short paths, a submarine takes the one with fewer rolls.
movement.obstacles:add({
  id = "sosus",
  rule = "19.2",
  obstacle = { area = "sosus", avoid = true },
  refuses = function(force)
    return sosus.hears(force[1]) and "SOSUS listens in this hex."
  end,
})

rules.wrap(overlays, "all", function(all)
  local shown = all()
  table.insert(shown, { title = "SOSUS", colour = COLOUR, places = board.places("sosus"), shade = true })
  table.insert(
    shown,
    { title = "SOSUS keeps contact", colour = COLOUR, places = board.places(tracked()), optional = true }
  )
  return shown
end)

return sosus
