--- 28.5: ships that unload in a base that their side controls, and leave play for victory points.
local areas = require("fleet.special.areas")
local awards = require("fleet.advanced.scoring.awards")
local bases = require("fleet.bases")
local board = require("lib.board")
local collections = require("lib.collections")
local conditions = require("fleet.advanced.conditions")
local events = require("lib.events")
local groups = require("fleet.groups")
local movement = require("fleet.action.movement")
local pieces = require("lib.pieces")
local referee = require("lib.referee")
local rules = require("lib.rules")
local state = require("lib.state")
local victory = require("lib.victory")
local who = require("lib.who")

require("fleet.advanced.control")

local cargo = {}

---@class CargoTerms
---@field side string
---@field who Description its ships that carry cargo
---@field area Area its ports and airfields take them
---@field points integer for each ship
---@field most? integer how many ships one base takes
---@field text? string for the briefing

---@class Run: CargoTerms
---@field places Place[]

---@type Run[]
local runs = {}

state.declare({ unloaded = { default = {} } }) -- by side and place, as "soviet 3311": how many ships have unloaded

--- How many more of a run's ships a base will take now.
---@param run Run
---@param place Place
---@return number
local function room(run, place)
  if conditions.controller(place) ~= run.side then
    return 0
  end
  return (run.most or math.huge) - (state.now.unloaded[run.side .. " " .. place] or 0)
end

---@param ship Piece
---@param place Place
---@return Run?
local function run_for(ship, place)
  return collections.find(runs, function(run)
    return table.find(run.places, place) and who.is(run.who, ship)
  end)
end

--- Where a ship could unload now, and what it would earn its side.
---@param ship Piece
---@return { at: Place, points: integer }[]
function cargo.destinations(ship)
  local found = {}
  for _, run in ipairs(runs) do
    for _, place in ipairs(who.is(run.who, ship) and run.places or {}) do
      found[#found + 1] = room(run, place) > 0 and { at = place, points = run.points } or nil
    end
  end
  return found
end

---@param vessels Piece[]
---@param place Place
local function unload(vessels, place)
  local unloading = {}
  for _, ship in ipairs(vessels) do
    local run = not ship.removed and run_for(ship, place)
    if run and room(run, place) > 0 then
      local key = run.side .. " " .. place
      state.update("unloaded", { [key] = (state.now.unloaded[key] or 0) + 1 })
      table.insert(unloading, ship)
    end
  end
  if #unloading > 0 then
    areas.leave_play(unloading, "28.5")
  end
end

events.on("moved", function(event)
  if bases.is(event.at) then
    unload(event.force, event.at)
  end
end)

-- Ships that have waited in a lost port unload when it is retaken.
events.on("base-control", function(event)
  unload(pieces.at(event.at, event.side), event.at)
end)

-- 18.5: a force may end its move in a captured base only if all of it will unload.
rules.wrap(movement, "closed_bases", function(closed_bases, force)
  local closed = closed_bases(force)
  for _, destination in ipairs(cargo.destinations(force[1])) do
    local place = destination.at
    local fitting = collections.count(force, function(ship)
      local run = run_for(ship, place)
      return run and room(run, place) >= #force
    end)
    closed = fitting < #force and closed
      or collections.filter(closed, function(other)
        return other ~= place
      end)
  end
  return closed
end)

-- Their escorts cannot follow, so they leave their Group for the last run in.
rules.wrap(groups, "is_better_loose", function(is_better_loose, ship)
  for _, destination in ipairs(cargo.destinations(ship)) do
    if bases.owner(destination.at) ~= ship.side and board.distance(ship.at, destination.at) <= ship.unit.move then
      return true
    end
  end
  return is_better_loose(ship)
end)

-- The computer player steers for a condition's area, so that is only the bases that would take a ship now.
rules.wrap(victory, "area", function(area, condition)
  local run = condition.cargo and runs[condition.cargo]
  if not run then
    return area(condition)
  end
  local open = collections.filter(run.places, function(place)
    return room(run, place) > 0
  end)
  return #open > 0 and { places = open } or nil
end)

--- Has some ships unload, and score, on ending a move in a port or an airfield that their side controls.
---@param terms CargoTerms
function cargo.score(terms)
  rules.loading("cargo.score")
  local run = table.clone(terms) --[[@as Run]]
  run.who = table.clone(terms.who)
  run.who.side = terms.side
  run.places = collections.filter(board.places(terms.area), function(place)
    return bases.is(place, "port") or bases.is(place, "airfield")
  end)
  if #run.places == 0 then
    error(("%s holds no port or airfield to unload in"):format(board.words(terms.area)))
  end
  table.insert(runs, run)
  awards.add(run.side, {
    text = terms.text or ("Each of %s unloaded in %s"):format(who.words(run.who), board.words(terms.area)),
    who = run.who,
    reached = { places = run.places },
    points = run.points,
    cargo = #runs,
  })
end

-- A ship that the referee brings back has its cargo again, and gives up its berth.
rules.wrap(referee, "restore", function(restore, ship, place)
  local run = ship.removed == "arrived" and run_for(ship, ship.last_at)
  local key = run and run.side .. " " .. ship.last_at
  if key and (state.now.unloaded[key] or 0) > 0 then
    state.update("unloaded", { [key] = state.now.unloaded[key] - 1 })
  end
  restore(ship, place)
end)

return cargo
