--- Where units may start, and how soon they can get somewhere: for the palette and for reviews of scenarios.
local authoring = require("lib.authoring")
local bases = require("fleet.bases")
local board = require("lib.board")
local carriers = require("fleet.carriers")
local collections = require("lib.collections")
local counters = require("fleet.counters")
local deployment = require("lib.deployment")
local groups = require("fleet.groups")
local movement = require("fleet.action.movement")
local rules = require("lib.rules")
local setup = require("fleet.setup")
local zones = require("fleet.strategic.zones")

local checks = {}

--- The rulebooks set no limit. This is two more than the largest air wing in their scenarios.
checks.largest_wing = 10

---@param piece Piece
---@return Obstacle[]
local function barriers(piece)
  return collections.filter(movement.obstacles_for({ piece }), function(obstacle)
    return obstacle.area and (obstacle.closed or obstacle.no_end)
  end)
end

rules.replace(authoring, "profile", function(piece)
  local kind, footing = counters.kind(piece), { piece.side }
  for _, obstacle in ipairs(kind ~= "air" and barriers(piece) or { { why = counters.nation(piece) } }) do
    table.insert(footing, obstacle.why)
  end
  return {
    kind = kind,
    words = ("%s %s"):format(piece.unit.type, tostring(piece.unit.nation)),
    capacity = counters.type(piece).carrier and checks.largest_wing or nil,
    unique = kind ~= "air",
    footing = table.concat(footing, " "),
  }
end)

rules.replace(authoring, "tester", function(force, line)
  if line then
    return setup.tester(force, line)
  elseif counters.kind(force[1]) == "air" then
    return function(place)
      return bases.landing:refusal(force, place)
    end
  end
  local barred = {}
  for _, obstacle in ipairs(barriers(force[1])) do
    for _, place in ipairs(board.places(obstacle.area)) do
      barred[place] = barred[place] or obstacle.why
    end
  end
  return function(place)
    return barred[place]
  end
end)

rules.replace(authoring, "embarkation", function(piece, carrier, load)
  if counters.kind(piece) ~= "air" or not counters.type(carrier).carrier then
    return "Only aircraft start aboard, and only aboard a carrier.", carriers.rule
  elseif load and #load >= checks.largest_wing then
    return ("The carrier is full: it has %d air units already."):format(#load)
  end
end)

rules.replace(authoring, "turns_to", function(piece, from, area, is_mission)
  local kind, closed = counters.kind(piece), movement.closed_bases({ piece })
  if kind == "air" and is_mission then
    return nil
  end
  local goal = collections.filter(board.places(area), function(place)
    return kind == "air" and not bases.landing:refusal({ piece }, place)
      or kind ~= "air" and not table.find(closed, place)
  end)
  if #goal == 0 or kind == "air" then
    return #goal > 0 and 0
  end
  local speed = math.max(1, counters.value(piece, "move")) + (kind == "submarine" and 1 or 0) -- 5.3: full speed
  local obstacles = collections.filter(movement.obstacles_for({ piece }), function(obstacle)
    return not obstacle.no_end and not obstacle.stop
  end)
  local least = math.huge
  for _, cost in
    ipairs(board.travel({ from = from[1], allowance = speed, obstacles = obstacles }, { places = goal }, from))
  do
    least = math.min(least, cost or least)
  end
  return least < math.huge and math.ceil(least / speed)
end)

rules.replace(authoring, "line_faults", function(line, force)
  local faults, ships, has_aircraft = {}, {}, false
  for _, piece in ipairs(force) do
    local kind = counters.kind(piece)
    ships[#ships + 1], has_aircraft = kind == "surface" and piece or nil, has_aircraft or kind == "air"
    if kind ~= "air" and piece.id ~= piece.unit.id then
      local hint = "use a sister ship, or make a new unit of its class"
      table.insert(faults, { message = ("%s is in the scenario twice"):format(piece.unit.id), hint = hint })
    end
  end
  local why = line.group and groups.limits:refusal(ships)
  if why then
    table.insert(faults, { message = "these units cannot be a Group: " .. why, hint = "add ships, or form no Group" })
  end
  if has_aircraft and line.mission and line.mission.kind == "transit" then
    table.insert(faults, { message = "aircraft cannot be sent in transit", hint = "give them a patrol or a strike" })
  end
  faults[#faults + 1] = deployment.uncalled(line, "use the special rule `reinforcements`, with a track that reaches it")
  return faults
end)

rules.replace(authoring, "map_faults", function()
  local faults = {}
  for _, site in ipairs(board.sites) do
    local function fault(applies, message, hint)
      faults[#faults + 1] = applies
          and { message = message:format(board.name(site.at)), hint = hint, place = site.at, near = site.at }
        or nil
    end
    local is_landlocked = bases.is(site.at, "port") and board.terrain(site.at) == "land"
    fault(is_landlocked, "no ship can enter the port %s, which is on land", "make its hex coastal")
    local is_outside = bases.is(site.at, "airfield") and #zones.all > 0 and zones.of(site.at) == ""
    fault(is_outside, "the airfield %s lies in no zone, so no strategic missions fly from it", "paint a zone over it")
  end
  return faults
end)

return checks
