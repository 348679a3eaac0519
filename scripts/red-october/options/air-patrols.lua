--- Aircraft on Patrol: a long-range squadron may stay in its space from turn to turn, or go about with a task force.
local ask = require("lib.ask")
local bases = require("red-october.bases")
local board = require("lib.board")
local collections = require("lib.collections")
local counter = require("red-october.display.counter")
local counters = require("red-october.counters")
local events = require("lib.events")
local flight = require("red-october.air.flight")
local landing = require("red-october.air.landing")
local lists = require("lib.lists")
local orders = require("lib.orders")
local pieces = require("lib.pieces")
local referee = require("lib.referee")
local rules = require("lib.rules")
local sequence = require("lib.sequence")
local sides = require("lib.sides")
local spaces = require("red-october.spaces")
local state = require("lib.state")
local task_forces = require("red-october.task_forces")
local voyage = require("red-october.sea.voyage")
local words = require("red-october.words")

local patrols = {}

local RULE = "Aircraft on Patrol"
local LONG_RANGE = 8
local ANY_RANGE = 99

pieces.declare({
  patrol = { default = false, visible = "back" }, -- "area", or "escort" once it has joined a task force
  escorting = { default = false, visible = "back" }, -- the number of the task force that it follows
  recalled = { default = false, visible = "owner" }, -- its patrol ends with this turn
})

--- Why a squadron that has just flown may not go on patrol. Entries get `(squadron)`.
patrols.restrictions = lists.restrictions("patrolling", {
  {
    id = "long-range",
    rule = RULE,
    refuses = function(squadron)
      return flight.range(squadron) < LONG_RANGE and "Only long-range squadrons patrol."
    end,
  },
  {
    id = "own-range",
    rule = RULE,
    refuses = function(squadron)
      local home = squadron.home and board.site(squadron.home)
      return home
        and board.distance(home.at, squadron.at) > flight.range(squadron)
        and "A patrol starts within the squadron's own range of its base."
    end,
  },
})

--- The numbers of its side's task forces in a squadron's space, or in a port there.
---@param squadron Piece
---@return integer[]
local function forces_below(squadron)
  local numbers = {}
  for _, ships in ipairs(task_forces.among(pieces.all(squadron.side))) do
    numbers[#numbers + 1] = ships[1].at and spaces.airspace(ships[1].at) == squadron.at and ships[1].force or nil
  end
  table.sort(numbers)
  return numbers
end

---@param side string
---@return Piece[]
local function on_patrol(side)
  return collections.filter(counters.of(side, "air"), function(squadron)
    return squadron.patrol
  end)
end

--- Has a side name its new patrols. A slot is "area", or a task force's number. Any squadron in the air brings the
--- question, since silence would tell its range.
---@param arguments { side: string }
function patrols.offer(arguments)
  local side = arguments.side
  local flown = collections.filter(counters.of(side, "air"), function(squadron)
    return squadron.airborne and not squadron.patrol
  end)
  if #flown == 0 then
    return
  end
  local able = collections.filter(flown, function(squadron)
    return not patrols.restrictions:refusal(squadron)
  end)
  ---@type table<string, any>
  local request = {
    side = side,
    kind = "patrol",
    rule = RULE,
    prompt = "None of your squadrons can go on patrol.",
    always = true,
    options = { { key = "none", label = "No new patrols", done = true } },
  }
  if #able == 0 then
    ask.option(request)
    return
  end
  request.prompt =
    "Choose any squadrons to go on patrol. They stay in the air, but cannot fly elsewhere until they land."
  request.pieces, request.optional = able, true
  request.slots = function(squadron)
    local slots = { "area" }
    for _, number in ipairs(forces_below(squadron)) do
      table.insert(slots, tostring(number))
    end
    return slots
  end
  request.label = function(slot)
    return slot == "area" and "Patrol this space" or "Accompany " .. words.force(side, math.floor(slot))
  end
  request.why_slot = function()
    return "A squadron accompanies only a task force in its own space.", RULE
  end
  request.why_piece = function(piece)
    if not table.find(flown, piece) then
      return "Only your squadrons that have just flown can go on patrol.", RULE
    end
    return patrols.restrictions:refusal(piece)
  end
  request.suggest = function()
    local answer = {}
    for _, squadron in ipairs(able) do
      local number = squadron.unit.detection and not squadron.unit.anti_ship and forces_below(squadron)[1]
      answer[squadron.id] = number and tostring(number) or nil
    end
    return next(answer) and answer or "none"
  end
  local answer = ask.assign(request) or {}
  for _, squadron in ipairs(able) do
    local slot = answer[squadron.id]
    if slot then
      pieces.set(squadron, "patrol", slot == "area" and "area" or "escort")
      pieces.set(squadron, "escorting", tonumber(slot) or false)
    end
  end
  local count = #collections.filter(able, function(squadron)
    return squadron.patrol
  end)
  if count > 0 then
    local text = "The {side} side puts {what} on patrol."
    events.emit("note", { text = text, rule = RULE, side = side, what = words.count(count, "squadron") })
  end
end

sequence.procedure("red-october.patrol", patrols.offer)

sequence.insert({
  id = "air-patrols",
  run = function()
    sequence.push("red-october.patrol", { side = state.now.first })
    sequence.push("red-october.patrol", { side = sides.enemy(state.now.first) })
  end,
}, { after = "air-movement" })

flight.restrictions:add({
  id = "patrol",
  rule = RULE,
  refuses = function(squadron)
    return squadron.patrol and "It is on patrol, and must land before it flies anywhere else."
  end,
})

rules.wrap(voyage, "put", function(inner, group, place)
  for _, ships in ipairs(task_forces.among(group)) do
    for _, squadron in ipairs(on_patrol(ships[1].side)) do
      if squadron.escorting == ships[1].force then
        pieces.set(squadron, "at", spaces.airspace(place))
      end
    end
  end
  return inner(group, place)
end)

-- When its task force is merged a squadron follows the new one, and when none is left it stays where it is.
local function follow_forces()
  for _, squadron in ipairs(pieces.all()) do
    if squadron.escorting and #task_forces.ships(squadron.side, squadron.escorting) == 0 then
      pieces.set(squadron, "escorting", forces_below(squadron)[1] or false)
    end
  end
end

events.on("task-force", follow_forces)
events.on("exchange-end", follow_forces)
events.on("moved", follow_forces)

rules.wrap(landing, "due", function(inner, side)
  return collections.filter(inner(side), function(squadron)
    return not squadron.patrol or squadron.recalled
  end)
end)

-- An escort's only move is home, to any base however far.
rules.wrap(flight, "range", function(inner, squadron)
  return squadron.patrol == "escort" and ANY_RANGE or inner(squadron)
end)

---@param squadron Piece
---@return boolean
local function can_land(squadron)
  return collections.find(bases.of(squadron.side), function(base)
    local open = not bases.restrictions:refusal(squadron, base) and bases.room(base, squadron) > 0
    return open and landing.reaches(squadron, base)
  end) ~= nil
end

--- Has a side choose the patrols that come home at the end of the turn.
---@param side string
function patrols.recall(side)
  local patrolling = on_patrol(side)
  if #patrolling == 0 then
    return
  end
  local chosen = ask.pieces({
    side = side,
    kind = "end-patrol",
    rule = RULE,
    prompt = "Choose any patrols to bring home. The rest stay in the air.",
    from = patrolling,
    options = { { key = "none", label = "Leave them all on patrol", done = true } },
    why_piece = function()
      return "It is not one of your squadrons on patrol.", RULE
    end,
    check = function(chosen)
      for _, squadron in ipairs(chosen) do
        if not can_land(squadron) then
          return ("%s has no base with room in its range, and must stay on patrol."):format(squadron.id), RULE
        end
      end
    end,
    suggest = function()
      local idle = collections.filter(patrolling, function(squadron)
        return not squadron.moved
          and not squadron.escorting
          and not collections.find(spaces.present(squadron.at, sides.enemy(side)), counters.is_ship)
          and can_land(squadron)
      end)
      return #idle > 0 and idle or "none"
    end,
  })
  counters.mark(chosen or {}, "recalled", true)
end

-- They land with the rest, so that the room at the bases is shared out once.
rules.wrap(landing, "recall", function(inner, arguments)
  patrols.recall(arguments.side)
  return inner(arguments)
end)

rules.wrap(bases, "park", function(inner, squadron, base)
  inner(squadron, base)
  for _, field in ipairs({ "patrol", "escorting", "recalled" }) do
    counters.mark({ squadron }, field, false)
  end
end)

rules.wrap(counter, "badges", function(inner, piece)
  local title = piece.escorting and ("On patrol with %s."):format(words.force(piece.side, piece.escorting))
  local badge = { text = title and "ESC" or "PAT", colour = "#2a7ab0", title = title or "On patrol in this space." }
  return collections.joined({ inner(piece), piece.patrol and { badge } or {} })
end)

orders.declare({
  kind = "patrol",
  title = "Going on patrol",
  default = "able",
  away = "usual",
  choices = {
    {
      key = "able",
      label = "Ask if a squadron can patrol",
      answer = function(request)
        return not request.pieces and "none" or nil
      end,
    },
    {
      key = "usual",
      label = "Search aircraft accompany a task force below them",
      answer = function(request)
        return request.pieces and request.suggest() or "none"
      end,
    },
  },
})

orders.declare({
  kind = "end-patrol",
  title = "Ending patrols",
  away = "usual",
  choices = {
    {
      key = "usual",
      label = "Bring home those with no task force and no enemy ship",
      answer = function(request)
        return request.suggest()
      end,
    },
  },
})

-- An escort that the referee moves patrols the space that it is put in.
rules.wrap(referee, "move", function(inner, piece, place)
  inner(piece, place)
  if piece.escorting and not table.find(forces_below(piece), piece.escorting) then
    pieces.set(piece, "escorting", false)
  end
end)

return patrols
