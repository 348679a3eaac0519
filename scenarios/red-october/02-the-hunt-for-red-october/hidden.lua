--- Hidden movement: Red October is absent from the Soviet view, and from the Soviet log, between encounters.
local ask = require("lib.ask")
local board = require("lib.board")
local collections = require("lib.collections")
local counters = require("red-october.counters")
local display = require("lib.display")
local events = require("lib.events")
local pieces = require("lib.pieces")
local referee = require("lib.referee")
local rules = require("lib.rules")
local setup = require("red-october.setup")
local state = require("lib.state")

local hidden = {}

hidden.RULE = "The Hunt for Red October"

state.declare({
  contact = { default = false }, -- `at`, `turn` and `damaged`: the last encounter, which both sides saw
})

---@param piece Piece
---@return boolean
function hidden.is_red_october(piece)
  return piece.unit and piece.unit.id == "Red October"
end

--- For steps only: the Soviet view does not hold her.
---@return Piece
function hidden.red_october()
  return pieces.get("Red October")
end

rules.wrap(counters, "cover", function(inner, piece)
  return hidden.is_red_october(piece) and "absent" or inner(piece)
end)

-- Whichever rule reports on her between encounters, only her captain reads it.
rules.wrap(events, "emit", function(inner, kind, event)
  local subject = collections.find(event.pieces or event.movers or { event.piece }, hidden.is_red_october)
  if subject and not subject.removed and not state.now.exchange then
    event = table.clone(event)
    event.seen_by = "nato"
  end
  inner(kind, event)
end)

-- She vanishes even if she fought without being detected.
events.on("exchange-end", function(event)
  state.set("contact", { at = event.at, turn = state.now.turn, damaged = hidden.red_october().hits > 0 })
  counters.hide(hidden.red_october())
end)

rules.wrap(display, "overlays", function(inner, ...)
  local all, contact = inner(...), state.now.contact
  if not contact then
    return all
  end
  local marker = ("Contact, turn %d"):format(contact.turn)
  local last = { title = "Last contact", colour = "#c23b32", places = { contact.at }, marker = marker }
  return collections.joined({ all, { last } })
end)

rules.wrap(setup, "choose_place", function(inner, line, group)
  if not hidden.is_red_october(group[1]) then
    return inner(line, group)
  end
  local places = board.places(line.area)
  return (
    ask.place({
      side = "nato",
      kind = "deploy-together",
      rule = "Setting Up",
      setup = true,
      secret = true,
      prompt = "Set up Red October: " .. line.text,
      area = line.area,
      acting = group,
      why_place = function()
        return "That is outside the set-up area: " .. line.text, "Setting Up"
      end,
      suggest = function()
        return collections.ranked(places, function(place)
          return -board.distance(place, "new-york") - 2 * #pieces.at(place, "soviet")
        end)[1]
      end,
      about = { group = group, places = places },
    })
  )
end)

rules.wrap(referee, "objection", function(inner, act)
  if act.act == "remove" and hidden.is_red_october(act.piece) then
    return "The hunt cannot go on without Red October."
  elseif act.act == "add" and (act.side == "nato" or act.unit.id == "Red October") then
    return "There is one Red October, and NATO has no other piece on the map in this scenario."
  end
  return inner(act)
end)

return hidden
