--- 23.1: the Mining mission and the Mine Segment.
local advice = require("fleet.options.mines.advice")
local ask = require("lib.ask")
local assignment = require("fleet.strategic.assignment")
local bases = require("fleet.bases")
local board = require("lib.board")
local collections = require("lib.collections")
local conditions = require("fleet.advanced.conditions")
local counters = require("fleet.counters")
local events = require("lib.events")
local minefields = require("fleet.options.mines.minefields")
local missions = require("fleet.strategic.missions")
local orders = require("lib.orders")
local phases = require("fleet.advanced.phases")
local pieces = require("lib.pieces")
local rules = require("lib.rules")
local sequence = require("lib.sequence")
local stacks = require("fleet.stacks")
local theatre = require("fleet.advanced.theatre")
local turn = require("fleet.turn")
local who = require("fleet.special.who")
local words = require("fleet.words")
local zones = require("fleet.strategic.zones")

local laying = {}

--- How many torpedo boxes a submarine gives up for a mine.
laying.torpedo_boxes = 3

rules.replace(missions, "kinds", collections.with(missions.kinds, "mining"))

---@param places Place[]
---@return Place[]
local function open_among(places)
  return collections.filter(minefields.spare() > 0 and places or {}, function(place)
    return not minefields.restrictions:refusal(place, 0)
  end)
end

--- The hexes of a zone that can take a mine.
---@param zone string
---@return Place[]
function laying.sites(zone)
  return open_among(board.places({ regions = theatre.coasts, only = { zone } }))
end

--- The marker is there for all to see, even if its layer is not.
---@param layer Piece
---@param place Place
local function lay(layer, place)
  minefields.add(place, 1)
  local text = ("A mine is laid at %s, which now has %d."):format(board.name(place), minefields.at(place))
  events.emit("mine-laid", { text = text, rule = "23.1", side = layer.side, at = place })
  events.emit("note", { text = "It is laid by {piece}.", rule = "23.1", detail = true, piece = layer })
end

--- One air unit lays its mine, then goes home.
---@param arguments { aircraft: Piece }
function laying.from_the_air(arguments)
  local aircraft = arguments.aircraft
  local sites, zone = laying.sites(aircraft.zone), zones.name(aircraft.zone)
  if #sites == 0 then
    local why = minefields.spare() > 0 and ("the %s zone has no coast left to mine"):format(zone)
      or "every Mine marker is on the map"
    events.emit("note", { text = ("{piece} lays nothing: %s."):format(why), rule = "23.1", piece = aircraft })
    return missions.send_home({ aircraft })
  end
  local place = ask.place({
    side = aircraft.side,
    kind = "lay-mine",
    rule = "23.1",
    prompt = ("Choose the coastal hex that %s mines in the %s zone. Mines strike either side's vessels as they leave."):format(
      aircraft.id,
      zone
    ),
    area = { places = sites },
    options = { { key = "none", label = "Lay no mine", done = true } },
    why_place = function(place)
      if zones.of(place) ~= aircraft.zone then
        return "That is outside the zone of this mission.", "23.1"
      end
      return minefields.restrictions:refusal(place, 0)
    end,
    suggest = function()
      return advice.site(aircraft.side, sites, 1) or "none"
    end,
    acting = { aircraft },
    about = { force = { aircraft }, places = sites },
  })
  missions.send_home({ aircraft })
  if place then
    lay(aircraft, place)
  end
end

--- Why a piece may not lay a mine as a submarine does, wherever it is.
---@param piece Piece
---@return string|false
local function why_no_layer(piece)
  if not piece.at or counters.kind(piece) ~= "submarine" or not who.is(theatre.minelayers, piece) then
    return "It is not a submarine that lays mines."
  end
  return (conditions.stock(piece, "torpedo") or 0) < laying.torpedo_boxes
    and ("A mine takes %d torpedo boxes from the logistics roster."):format(laying.torpedo_boxes)
end

--- Why some submarines may not lay all these mines.
---@param layers Piece[]
---@param answer table<string, Place>
---@return string? why
---@return string? rule
local function too_many(layers, answer)
  local more, total = {}, 0
  for _, submarine in ipairs(layers) do
    local place = answer[submarine.id]
    if place and minefields.restrictions:refusal(place, more[place] or 0) then
      return minefields.restrictions:refusal(place, more[place] or 0)
    elseif place then
      more[place], total = (more[place] or 0) + 1, total + 1
    end
  end
  if total > minefields.spare() then
    return ("There is only %s left to lay."):format(words.count(minefields.spare(), "Mine marker")), "23.1"
  end
end

--- Whether the base nearest to a submarine is the enemy's.
---@param submarine Piece
---@return boolean
local function is_abroad(submarine)
  local nearest = collections.best(bases.places(), function(place)
    return -board.distance(place, submarine.at)
  end)
  return not nearest or conditions.controller(nearest) ~= submarine.side
end

--- Each of a side's submarines may lay one mine next to it.
---@param arguments { side: string }
function laying.from_submarines(arguments)
  local side, sites = arguments.side, {}
  local layers = collections.filter(stacks.of_kind(pieces.all(side), "submarine"), function(submarine)
    sites[submarine.id] = not why_no_layer(submarine) and open_among(board.neighbours(submarine.at)) or {}
    return #sites[submarine.id] > 0
  end)
  if #layers == 0 then
    return
  end
  local answer = ask.assign({
    side = side,
    kind = "submarine-mines",
    rule = "23.1",
    prompt = ("Each of these submarines may mine a coastal hex next to it, for %d torpedo boxes."):format(
      laying.torpedo_boxes
    ),
    pieces = layers,
    optional = true,
    slots = function(submarine)
      return sites[submarine.id]
    end,
    label = board.name,
    why_slot = words.because("A submarine mines only a mainland coastal hex next to it that has room.", "23.1"),
    why_piece = function(piece)
      return piece.side ~= side and "That is an enemy unit."
        or why_no_layer(piece)
        or "It is next to no hex that can be mined.",
        "23.1"
    end,
    check = function(chosen)
      return too_many(layers, chosen)
    end,
    suggest = function()
      local chosen = {}
      for _, submarine in ipairs(layers) do
        local is_well_stocked = conditions.stock(submarine, "torpedo") > laying.torpedo_boxes
        chosen[submarine.id] = is_well_stocked and advice.site(side, sites[submarine.id], advice.port) or nil
        chosen[submarine.id] = not too_many(layers, chosen) and chosen[submarine.id] or nil
      end
      return chosen
    end,
    about = { sites = sites, abroad = collections.filter(layers, is_abroad) },
  })
  for _, submarine in ipairs(layers) do
    if answer[submarine.id] then
      lay(submarine, answer[submarine.id])
      conditions.spend(submarine, "torpedo", laying.torpedo_boxes)
    end
  end
end

--- The Mine Segment.
function laying.segment()
  for _, side in ipairs(turn.declaring_order()) do
    for _, piece in ipairs(pieces.all(side)) do
      if piece.mission == "mining" and not piece.returned then
        sequence.push("fleet.lay-mine", { aircraft = piece })
      end
    end
    sequence.push("fleet.submarine-mines", { side = side })
  end
end

sequence.procedure("fleet.lay-mine", laying.from_the_air)
sequence.procedure("fleet.submarine-mines", laying.from_submarines)
phases.add({ id = "mining", title = "Mine Segment", rule = "23.1", run = laying.segment })

rules.wrap(assignment, "request", function(request, able)
  local posed = request(able)
  posed.prompt = posed.prompt .. " Mining lays one mine on a coast."
  return posed
end)

-- An air unit that has nothing to search for mines a harbour with enemy vessels in it; one unit a day.
rules.wrap(assignment, "suggested", function(suggested, aircraft)
  local answer = suggested(aircraft)
  local is_taken = #aircraft > 0
    and collections.find(pieces.all(aircraft[1].side), function(piece)
      return piece.mission == "mining" or piece.plan and piece.plan:find("^mining")
    end)
  for _, piece in ipairs(is_taken and {} or aircraft) do
    local is_spare = not answer[piece.id]:find("^reconnaissance") and not missions.restrictions:refusal(piece, "mining")
    local harbours = collections.filter(is_spare and open_among(bases.places(nil, "port")) or {}, function(port)
      return not missions.destinations:refusal(piece, zones.of(port))
    end)
    local harbour = advice.site(piece.side, harbours, 2 * advice.port)
    if harbour then
      answer[piece.id] = "mining " .. zones.of(harbour)
      break
    end
  end
  return answer
end)

---@param request Request
---@return Answer
local function as_suggested(request)
  return request.suggest()
end

orders.declare({
  kind = "lay-mine",
  title = "Mines from the air",
  away = "usual",
  choices = { { key = "usual", label = "Where they hurt the enemy most", answer = as_suggested } },
})

orders.declare({
  kind = "submarine-mines",
  title = "Mines from submarines",
  default = "abroad",
  away = "usual",
  choices = {
    {
      key = "abroad",
      label = "None in home waters; ask elsewhere",
      answer = function(request)
        return #request.about.abroad == 0 and {} or nil
      end,
    },
    { key = "usual", label = "Mine enemy ports and ships", answer = as_suggested },
    {
      key = "never",
      label = "Keep the torpedoes",
      answer = function()
        return {}
      end,
    },
  },
})

return laying
