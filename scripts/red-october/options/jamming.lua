--- Jamming: when the squadrons have flown, unarmed ones may turn face up to screen the others in their space.
local ask = require("lib.ask")
local board = require("lib.board")
local collections = require("lib.collections")
local counter = require("red-october.display.counter")
local counters = require("red-october.counters")
local events = require("lib.events")
local lists = require("lib.lists")
local markers = require("red-october.detection.markers")
local orders = require("lib.orders")
local pieces = require("lib.pieces")
local rules = require("lib.rules")
local search = require("red-october.detection.search")
local sequence = require("lib.sequence")
local sides = require("lib.sides")
local spaces = require("red-october.spaces")
local state = require("lib.state")

local jamming = {}

local RULE = "Jamming"

--- How many squadrons of a side may jam in one space.
jamming.limit = 3

pieces.declare({
  jamming = { default = false, visible = "back" },
  last_search = { default = 0, visible = "owner" }, -- the turn in which it last searched
})

---@param place Place
---@param side string
---@return Piece[]
local function flying(place, side)
  return collections.filter(pieces.at(place, side), function(piece)
    return piece.airborne
  end)
end

--- Why a piece may not jam. Entries get `(piece)`.
jamming.restrictions = lists.restrictions("jamming", {
  {
    id = "unarmed",
    rule = RULE,
    refuses = function(piece)
      return (piece.kind ~= "air" or piece.unit.attack or piece.unit.tanker)
        and "Only early warning and reconnaissance squadrons, which have no attack rating, can jam."
    end,
  },
  {
    id = "company",
    rule = RULE,
    refuses = function(piece)
      return (not piece.airborne or #flying(piece.at, piece.side) < 2) and "It is not flying with squadrons to screen."
    end,
  },
  {
    id = "searched",
    rule = RULE,
    refuses = function(piece)
      return piece.last_search == state.now.turn and "A squadron cannot search and jam in the same turn."
    end,
  },
})

---@param piece Piece
---@return Place
local function place_of(piece)
  return piece.at
end

--- Jams where the enemy can shoot at squadrons and there are armed ones to screen. The best radar is kept for
--- searching if another squadron can jam.
---@param able Piece[]
---@return Piece[]|string
local function suggestion(able)
  local chosen = {}
  for _, stack in ipairs(collections.grouped(able, place_of)) do
    local place, side = stack[1].at, stack[1].side
    local watched = collections.find(spaces.present(place, sides.enemy(side)), function(enemy)
      return enemy.kind == "air" or enemy.kind == "surface"
    end)
    if watched and #flying(place, side) > #stack then
      local weakest = collections.ranked(stack, function(squadron)
        return -(squadron.unit.detection or 0)
      end)
      chosen = collections.joined({ chosen, { unpack(weakest, 1, math.min(jamming.limit, math.max(1, #stack - 1))) } })
    end
  end
  return #chosen > 0 and chosen or "none"
end

--- Has a side choose its jammers. Any two squadrons flying together bring the question, since silence would tell.
---@param arguments { side: string }
function jamming.offer(arguments)
  local side = arguments.side
  local together = collections.filter(counters.of(side, "air"), function(squadron)
    return squadron.airborne and #flying(squadron.at, side) > 1
  end)
  if #together == 0 then
    return
  end
  local able = collections.filter(together, function(squadron)
    return not jamming.restrictions:refusal(squadron)
  end)
  ---@type table<string, any>
  local request = {
    side = side,
    kind = "jam",
    rule = RULE,
    prompt = "None of your squadrons can jam.",
    always = true,
    options = { { key = "none", label = "No jamming", done = true } },
  }
  if #able == 0 then
    ask.option(request)
    return
  end
  request.prompt = "Choose squadrons to jam. Each takes 1 off enemy searches for the squadrons with it, "
    .. "but is detected and cannot search."
  request.from = able
  request.why_piece = function(piece)
    if piece.side ~= side then
      return "Choose among your own squadrons.", RULE
    end
    return jamming.restrictions:refusal(piece)
  end
  request.check = function(chosen)
    for _, stack in ipairs(collections.grouped(chosen, place_of)) do
      if #stack > jamming.limit then
        return ("At most %d squadrons jam in one space."):format(jamming.limit), RULE
      end
    end
  end
  request.suggest = function()
    return suggestion(able)
  end
  for _, squadron in ipairs(ask.pieces(request) or {}) do
    pieces.set(squadron, "jamming", true)
    counters.show(squadron)
    local text, place = "{piece} jams enemy radar in {place}.", board.name(squadron.at)
    events.emit("note", { text = text, rule = RULE, piece = squadron, place = place, at = squadron.at })
  end
end

sequence.procedure("red-october.jam", jamming.offer)

sequence.insert({
  id = "jamming",
  run = function()
    sequence.push("red-october.jam", { side = state.now.first })
    sequence.push("red-october.jam", { side = sides.enemy(state.now.first) })
  end,
}, { after = "air-movement" })

search.modifiers:add({
  id = "jamming",
  name = "Jamming",
  rule = RULE,
  ---@param attempt Search
  value = function(attempt)
    return attempt.kind == "air"
      and -#collections.filter(flying(attempt.at, sides.enemy(attempt.side)), function(squadron)
        return squadron.jamming
      end)
  end,
})

markers.restrictions:add({
  id = "jamming",
  rule = RULE,
  refuses = function(piece)
    return piece.jamming and "A squadron cannot search and jam in the same turn."
  end,
})

events.on("search", function(event)
  if event.search.piece.kind == "air" then
    pieces.set(event.search.piece, "last_search", state.now.turn)
  end
end)

-- A jammer stays face up until it lands or the turn ends.
rules.wrap(counters, "hide", function(inner, piece)
  if not (piece.jamming and piece.airborne) then
    counters.mark({ piece }, "jamming", false)
    inner(piece)
  end
end)

events.on("turn-end", function()
  for _, piece in ipairs(pieces.all()) do
    if piece.jamming then
      pieces.set(piece, "jamming", false)
      counters.hide(piece)
    end
  end
end)

rules.wrap(counter, "badges", function(inner, piece)
  local badge = { text = "JAM", colour = "#a3268f", title = "Jamming: the squadrons with it are harder to detect." }
  return collections.joined({ piece.jamming and { badge } or {}, inner(piece) })
end)

orders.declare({
  kind = "jam",
  title = "Jamming",
  default = "able",
  away = "usual",
  choices = {
    {
      key = "able",
      label = "Ask if a squadron can jam",
      answer = function(request)
        return not request.from and "none" or nil
      end,
    },
    {
      key = "usual",
      label = "Screen armed squadrons that meet the enemy",
      answer = function(request)
        return suggestion(request.from or {})
      end,
    },
  },
})

return jamming
