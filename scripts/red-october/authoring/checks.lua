--- Where pieces may start, and how soon they can get somewhere: for the palette and for reviews of scenarios.
local air_groups = require("red-october.units.air_groups")
local authoring = require("lib.authoring")
local bases = require("red-october.bases")
local board = require("lib.board")
local collections = require("lib.collections")
local counters = require("red-october.counters")
local deployment = require("lib.deployment")
local movement = require("red-october.sea.movement")
local obstacles = require("red-october.obstacles")
local pieces = require("lib.pieces")
local rules = require("lib.rules")
local setup = require("red-october.setup")
local spaces = require("red-october.spaces")
local task_forces = require("red-october.task_forces")

rules.replace(authoring, "create", function(unit, side, fields)
  fields = table.clone(fields)
  fields.force = nil
  return counters.create(unit, side, fields)
end)

rules.replace(authoring, "profile", function(piece)
  local unit = piece.unit
  return {
    kind = unit.kind,
    words = ("%s %s"):format(tostring(unit.type), tostring(unit.nation)),
    capacity = air_groups[unit.class] and #air_groups[unit.class],
    unique = unit.kind ~= "air" and unit.count == 1,
    footing = piece.side .. (unit.kind == "air" and " air" or " sea"),
  }
end)

rules.replace(authoring, "tester", function(force, line)
  local ships = collections.filter(force, counters.is_ship)
  local squadrons = #force - #ships
  if line and line.group and line.area and not line.together then -- submarines set up apart from the task force
    ships = task_forces.bundles(ships)[1] or {}
  end
  local squadron = collections.find(force, function(piece)
    return piece.kind == "air"
  end)
  return function(place)
    local base = { key = place, name = board.name(place), at = place }
    if squadron and spaces.base_holder(place) ~= squadron.side then
      return "Squadrons start at an air base of their own, or on a carrier.", "Air Bases"
    elseif squadron and bases.room(base, squadron) < squadrons then
      return ("The air base holds only %d squadrons."):format(bases.capacity(base, squadron)), "Air Bases"
    elseif #ships > 0 then
      return setup.restrictions:refusal(ships, place, line or { units = {} })
    end
  end
end)

rules.replace(authoring, "embarkation", function(piece, carrier, load)
  local base = { key = carrier.id, name = carrier.id, at = carrier.at, carrier = carrier }
  local room = air_groups[carrier.unit.class] and bases.capacity(base, piece) or 0
  local alike = collections.filter(load or {}, function(other)
    return other.unit.class == piece.unit.class
  end)
  if room == 0 then
    return ("%s does not carry that type."):format(carrier.id), "Aircraft Carriers"
  elseif #alike >= room then
    return ("The carrier is full: it holds %d of that type."):format(room), "Aircraft Carriers"
  end
end)

rules.replace(authoring, "turns_to", function(piece, from, area, is_mission)
  if piece.kind == "air" and is_mission then
    return nil
  elseif piece.kind == "air" then
    return collections.find(board.places(area), function(place)
      return spaces.base_holder(place) == piece.side
    end) ~= nil and 0
  end
  local closed = collections.filter(obstacles.binding(movement.obstacles, { piece }), function(obstacle)
    return obstacle.closed
  end)
  local speed, least = math.max(1, movement.speed(piece)), math.huge
  for _, cost in ipairs(board.travel({ from = from[1], allowance = speed, obstacles = closed }, area, from)) do
    least = math.min(least, cost or least)
  end
  return least < math.huge and math.ceil(least / speed)
end)

--- Whether a scenario or a mod has its own way of making a line's pieces, and so may add some.
---@return boolean
local function is_mustered_otherwise()
  return collections.find(rules.changes(), function(change)
    return change.what == "red-october.setup.muster"
  end) ~= nil
end

rules.replace(authoring, "line_faults", function(line, force)
  local faults, division = {}, setup.division(line)
  local ships = collections.filter(force, function(piece)
    return piece.kind == "surface"
  end)
  local function fault(message, hint, fatal)
    table.insert(faults, { message = message, hint = hint, fatal = fatal })
  end
  if line.fields.force and not division then
    fault(("'%s' is not a number of task forces"):format(line.fields.force), 'write a number, or a span such as "1-3"')
  elseif division and #ships < 2 * division.min and not is_mustered_otherwise() then
    fault("there are too few surface ships: a task force needs at least two", "add ships", #ships > 1)
  elseif division and division.min > 0 and task_forces.needed(ships) > division.max then
    local most = "there are too many ships: a task force holds at most %d small ones and %d large"
    fault(most:format(task_forces.most_small, task_forces.most_large), "split the line in two", true)
  end
  -- Crowding counts a task force as one piece, so the rehearsal needs them in one.
  counters.mark(division and #ships > 1 and ships or {}, "force", #pieces.all())
  if line.mission and line.mission.kind == "transit" and #collections.filter(force, counters.is_ship) < #force then
    fault("squadrons cannot be sent in transit", "give them a patrol or a strike")
  end
  faults[#faults + 1] = deployment.uncalled(line, "give them a turn, or call the wave from a rule of your own")
  return faults
end)

rules.replace(authoring, "map_faults", function()
  local faults = {}
  for _, site in ipairs(board.sites) do
    if table.find(site.kinds, "port") and board.terrain(site.at) ~= "port" then
      local message = ("the port %s is not in a space of its own"):format(site.name)
      table.insert(
        faults,
        { message = message, hint = "give its space the terrain Port", place = site.at, near = site.name }
      )
    end
  end
  return faults
end)
