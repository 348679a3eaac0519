--- 18.0: a side's Invasion Segment, one assault at a time.
local advice = require("fleet.advanced.invasion.advice")
local air_cover = require("fleet.advanced.invasion.air_cover")
local ask = require("lib.ask")
local assaults = require("fleet.advanced.invasion.assaults")
local board = require("lib.board")
local collections = require("lib.collections")
local counters = require("fleet.counters")
local events = require("lib.events")
local ground_forces = require("fleet.advanced.invasion.ground_forces")
local orders = require("lib.orders")
local relocation = require("fleet.advanced.invasion.relocation")
local sequence = require("lib.sequence")
local words = require("fleet.words")

local segment = {}

local TROOPS = { "marines", "commandos", "parachutes" }
local DEEDS = { marines = "Land marines at", commandos = "Land commandos at", parachutes = "Drop parachutists on" }

---@param side string
---@param place Place
---@return string
local function outlook(side, place)
  local need = ground_forces.needed(place, side)
  return not need and "lost for good" or need == 0 and "yours as it stands" or ("%d more to control it"):format(need)
end

--- Marines and commandos: which vessels land them.
---@param side string
---@param place Place
---@param troops "marines"|"commandos"
local function land(side, place, troops)
  local able, is_marines = assaults.vessels(side, place, troops), troops == "marines"
  local prompt = is_marines and "Choose the ships that land their marines at %s (%s). A ship lands them only once."
    or "Choose the submarines that each land a Commando marker at %s (%s)."
  local chosen = ask.pieces({
    side = side,
    kind = troops,
    rule = assaults.rules[troops],
    prompt = prompt:format(board.name(place), outlook(side, place)),
    from = able,
    max = is_marines and #able or math.min(#able, ground_forces.in_hand(side, "commandos")),
    why_piece = words.because(
      is_marines and "Only your assault ships that are next to the base, and still loaded, can land marines."
        or "Only your submarines next to the base can land commandos, once each in a turn.",
      assaults.rules[troops]
    ),
    suggest = function()
      local planned = advice.operation(side, place)
      return planned and #planned[troops] > 0 and planned[troops] or is_marines and able or { able[1] }
    end,
    at = place,
    about = { at = place },
  })
  if is_marines then
    assaults.land_marines(place, chosen)
  else
    assaults.land_commandos(place, chosen)
  end
end

---@param side string
---@param place Place
---@param cover Piece[]
---@return Piece[]
local function choose_escort(side, place, cover)
  local able = air_cover.escorts(side, place)
  local prompt = "Choose an escort with more than %d anti-air, to outmatch %s. It can do nothing else today."
  return (
    ask.pieces({
      side = side,
      kind = "parachute-escort",
      rule = "18.3",
      prompt = prompt:format(counters.total(cover, "anti_air"), words.names(cover)),
      from = able,
      check = function(escort)
        return air_cover.refusal(escort, cover)
      end,
      why_piece = words.because("Only your interceptors that can fly now, to the base and back, can escort.", "18.3"),
      suggest = function()
        return advice.escort(able, cover)
      end,
      at = place,
      acting = cover,
      about = { at = place, cover = cover },
    })
  )
end

--- Parachutists: how many, and with what escort.
---@param side string
---@param place Place
local function drop(side, place)
  local options, most = {}, ground_forces.in_hand(side, "parachutes")
  for count = 1, most do
    local label = ("%s, worth %d"):format(words.count(count, "marker"), count * ground_forces.parachute_value)
    options[count] = { key = tostring(count), label = label }
  end
  local count = ask.option({
    side = side,
    kind = "parachutes",
    rule = "18.3",
    prompt = ("How many Parachute markers drop on %s (%s)?"):format(board.name(place), outlook(side, place)),
    options = options,
    suggest = function()
      local planned = advice.operation(side, place)
      local needed = math.ceil((ground_forces.needed(place, side) or 0) / ground_forces.parachute_value)
      local wanted = planned and planned.parachutes > 0 and planned.parachutes or needed
      return tostring(math.max(1, math.min(wanted, most)))
    end,
    at = place,
    about = { at = place },
  })
  local cover = air_cover.against(side, place)
  assaults.drop(side, place, tonumber(count) --[[@as integer]], #cover > 0 and choose_escort(side, place, cover) or {})
end

--- The first assault of a side's plan.
---@param side string
---@return string
local function suggestion(side)
  local first = advice.plan(side)[1]
  return first
      and ("%s %s"):format(
        #first.marines > 0 and "marines" or #first.commandos > 0 and "commandos" or "parachutes",
        first.at
      )
    or "done"
end

--- Why a place is not offered: that it is closed, or else what each kind of assault lacks.
---@param side string
---@param place Place
---@return string? why
---@return string? rule
local function why_not(side, place)
  if assaults.refusal(side, place) then
    return assaults.refusal(side, place)
  end
  local reasons = {}
  for _, troops in ipairs(TROOPS) do
    reasons[#reasons + 1] = assaults.lacks(side, place, troops)
  end
  return table.concat(reasons, " "), "18.0"
end

--- Asks for an assault and makes it, until the side is done.
---@param arguments { side: string }
function segment.next(arguments)
  local side, options = arguments.side, {}
  for _, place in ipairs(assaults.targets(side)) do
    for _, troops in ipairs(assaults.refusal(side, place) and {} or TROOPS) do
      if not assaults.lacks(side, place, troops) then
        local label = ("%s %s: %s"):format(DEEDS[troops], board.name(place), outlook(side, place))
        table.insert(options, { key = troops .. " " .. place, label = label, at = place })
      end
    end
  end
  if #options == 0 then
    return
  end
  local key = ask.option({
    side = side,
    kind = "assault",
    rule = "18.0",
    prompt = ("Choose a base to %s. You have %s and %s. Ground forces never move again."):format(
      side == assaults.defender and "reinforce or retake" or "invade",
      ground_forces.name("parachutes", ground_forces.in_hand(side, "parachutes")),
      ground_forces.name("commandos", ground_forces.in_hand(side, "commandos"))
    ),
    options = collections.with(options, { key = "done", label = "No more assaults", done = true }),
    why_place = function(place)
      return why_not(side, place)
    end,
    suggest = function()
      return suggestion(side)
    end,
  })
  if key == "done" then
    return
  end
  local troops, place = key:match("^(%S+) (.+)$")
  if troops == "parachutes" then
    drop(side, place)
  else
    land(side, place, troops)
  end
  if side ~= assaults.defender then
    sequence.push("fleet.relocate", { at = place })
  end
  sequence.push("fleet.assault", arguments)
end

--- 18.1: the owner of an airfield that has just been invaded may fly its aircraft out.
---@param arguments { at: Place }
function segment.relocate(arguments)
  local place = arguments.at
  local able = relocation.able(place)
  if #able == 0 then
    return
  end
  local side = able[1].side
  local leaving = ask.pieces({
    side = side,
    kind = "relocate",
    rule = "18.1",
    prompt = (
      "%s is invaded (%s). Choose any aircraft that fly out: they are idle today, and land in the same zone tonight."
      .. " Those that stay are lost if it falls."
    ):format(board.name(place), outlook(side, place)),
    from = able,
    options = { { key = "stay", label = "All stay", done = true } },
    why_piece = function(piece)
      if piece.at == place and relocation.restrictions:refusal(piece) then
        return relocation.restrictions:refusal(piece)
      end
      return "Only the aircraft on the invaded airfield relocate.", "18.1"
    end,
    suggest = function()
      return advice.is_doomed(place) and able or "stay"
    end,
    at = place,
    about = { at = place, is_falling = ground_forces.needed(place, side) ~= 0 },
  })
  if leaving then
    relocation.stand_down(leaving, "relocation")
    local text = ("{pieces} %s out of %s."):format(words.agree(leaving, "flies", "fly"), board.name(place))
    events.emit("note", { text = text, rule = "18.1", pieces = leaving, at = place })
  end
end

sequence.procedure("fleet.assault", segment.next)
sequence.procedure("fleet.relocate", segment.relocate)

orders.declare({
  kind = "assault",
  title = "Assaults on bases",
  choices = {
    {
      key = "when-useful",
      label = "Ask only when one is suggested",
      answer = function(request)
        return request.suggest() == "done" and "done" or nil
      end,
    },
  },
})

orders.declare({
  kind = "parachute-escort",
  title = "Escorting parachutists",
  choices = {
    {
      key = "usual",
      label = "As few as will do",
      answer = function(request)
        return request.suggest()
      end,
    },
  },
})

orders.declare({
  kind = "relocate",
  title = "Aircraft on an invaded airfield",
  default = "usual",
  away = "captain",
  choices = {
    {
      key = "usual",
      label = "Stay while it holds, or else ask",
      answer = function(request)
        return not request.about.is_falling and "stay" or nil
      end,
    },
  },
})

return segment
