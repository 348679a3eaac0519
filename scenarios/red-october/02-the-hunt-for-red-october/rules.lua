--- The Hunt for Red October: the turn without detection markers, the closed approaches, and the end of the game.
local combat = require("red-october.detection.step")
local course = require("red-october.advice.course")
local collections = require("lib.collections")
local events = require("lib.events")
local flight = require("red-october.air.flight")
local hidden = require("scenario.hidden")
local movement = require("red-october.sea.movement")
local rules = require("lib.rules")
local sea = require("red-october.sea.step")
local sequence = require("lib.sequence")
local state = require("lib.state")
local turn = require("red-october.turn")
local hunt = require("scenario.hunt")

require("scenario.ambush")
require("scenario.escape")
require("scenario.evasion")
require("scenario.fleet")
require("scenario.pursuit")
require("scenario.track")

rules.replace(turn, "initiative", function()
  state.set("initiative", "soviet")
  hunt.roll_dice()
  events.emit("initiative", { text = "The {side} side has the initiative.", rule = hidden.RULE, side = "soviet" })
end)

rules.wrap(sea, "start", function(inner, side)
  if side == "soviet" then
    return inner(side)
  end
  state.set("phase", "sea")
  state.set("phasing", side)
  events.emit("sea-movement-start", { text = "Red October moves in secret.", rule = hidden.RULE, side = side })
  sequence.push("scenario.escape", { spent = 0 })
  sequence.push("red-october.end-sea-movement", { side = side })
end)

rules.replace(combat, "start", function()
  state.set("phase", "combat")
  hunt.sweep()
end)

for kind, list in pairs({ surface = movement.obstacles, air = flight.obstacles }) do
  list:add({
    id = "approaches",
    rule = hidden.RULE,
    refuses = function(group)
      return collections.find(group, function(piece)
        return piece.kind == kind
      end) and "Only submarines may enter the spaces off Norfolk and New York."
    end,
    obstacle = { area = "approaches", closed = true },
  } --[[@as Barrier]])
end

for _, kind in ipairs({ "arrived", "sunk" }) do
  events.on(kind, function(event)
    if hidden.is_red_october(event.piece) then
      turn.end_game()
    end
  end)
end

--- With no enemy in sight, the suggestion is to close on a fresh contact, or else bar the way to the American ports.
---@param inner fun(group: Piece[]): Area?
---@param group Piece[]
---@return Area?
local function goal(inner, group)
  local contact = state.now.contact
  if group[1].side ~= "soviet" then
    return inner(group)
  elseif contact and state.now.turn - contact.turn <= 2 then
    return { places = { contact.at }, range = 1, only = { "sea" } }
  end
  return { regions = { "approaches" }, range = group[1].kind == "submarine" and 0 or 2, only = { "sea" } }
end

rules.wrap(course, "goal", goal)
