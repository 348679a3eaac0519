--- The captain's set-up: ships start as near as they may to where they are wanted, and squadrons near the enemy.
local aims = require("red-october.captain.aims")
local bases = require("red-october.bases")
local board = require("lib.board")
local captain = require("lib.captain")
local chart = require("red-october.captain.chart")
local collections = require("lib.collections")
local counters = require("red-october.counters")
local estimate = require("red-october.captain.estimate")
local formation = require("red-october.advice.formation")
local passage = require("red-october.captain.passage")
local sides = require("lib.sides")
local spaces = require("red-october.spaces")
local stations = require("red-october.captain.stations")
local task_forces = require("red-october.task_forces")
local worth = require("red-october.advice.worth")

local muster = {}

--- Spaces to start in, best first. Task forces start with a ship that shelters in port, where they can be joined.
--- Chance settles ties, so that no two games open alike.
---@param group Piece[]
---@param places Place[]
---@return Place[]
local function berths(group, places)
  local enemy = sides.enemy(group[1].side)
  local prize = group[1].force and collections.find(counters.of(group[1].side, "surface"), aims.is_decisive)
  if prize and table.find(places, prize.at) and passage.sheltered({ prize }) then
    return { prize.at }
  end
  local wanted = aims.goal(group)
    or stations.of(group, function()
      return places
    end)
    or { places = spaces.ports(enemy), range = 3 }
  local distances = chart.distances(wanted)
  return collections.ranked(places, function(place)
    return captain.random(10) / 20 - (distances[place] or chart.far)
  end)
end

--- Where the captain sets up a group that must start in one space.
---@param request PlaceRequest
---@return Answer
function muster.together(request)
  return request.about and berths(request.about.group, request.about.places)[1]
end

--- Where the captain sets up each of some ships.
---@param request AssignRequest
---@return Answer
function muster.each(request)
  local answer = {}
  for _, ship in ipairs(request.pieces) do
    local place = collections.find(berths({ ship }, request.about.places), function(place)
      answer[ship.id] = place
      return not request.check(answer)
    end)
    if not place then
      return nil
    end
  end
  return answer
end

--- Task forces that are each as strong as they can be, the first with a given ship. Each leaves enough for the rest.
---@param prize Piece
---@param others Piece[] best first
---@param count integer
---@param most_large integer how many large ships go in one
---@return Piece[][]
local function concentrated(prize, others, count, most_large)
  local large, small, forces = { prize }, {}, {}
  for _, ship in ipairs(others) do
    table.insert(ship.unit.large and large or small, ship)
  end
  for index = 1, count do
    local force = {}
    for _ = 1, math.min(most_large, #large) do
      table.insert(force, table.remove(large, 1))
    end
    for _ = 1, math.min(task_forces.most_small, #small - 2 * (count - index)) do
      table.insert(force, table.remove(small, 1))
    end
    forces[index] = force
  end
  return forces
end

--- A ship that decides the game takes the best escorts, and as many as its task force holds. Cripples stay in port.
---@param request AssignRequest
---@return Answer
function muster.formation(request)
  local ships, division, numbers = request.pieces, request.about.division, request.about.numbers
  local prize = collections.find(ships, aims.is_decisive)
  if not prize then
    return nil
  end
  -- Under way, the danger that cannot be cleared beforehand is from the air.
  local sailing = prize.at and not passage.sheltered({ prize }) and #counters.of(sides.enemy(prize.side), "air") > 0
  local best_first = collections.ranked(ships, function(ship)
    return worth.of(ship) + (sailing and 10 * estimate.hits(ship, "air") or 0)
  end)
  local others = collections.filter(best_first, function(ship)
    return ship ~= prize and (ship.hits <= prize.hits or not prize.at or not spaces.is_port(prize.at))
  end)
  local count = math.max(division and division.min or 1, task_forces.needed(collections.with(others, prize)))
  -- At set-up, chance gives the task forces their numbers, which the enemy can see.
  local shift = division and captain.random(count) or 0
  for _, most_large in ipairs(count <= #numbers and { task_forces.most_large, 1 } or {}) do
    local answer = {}
    for index, force in ipairs(concentrated(prize, others, count, most_large)) do
      for id, station in pairs(#force > 1 and formation.stations(force) or {}) do
        answer[id] = ("%d %s"):format(numbers[(index + shift - 1) % count + 1], station)
      end
    end
    local left_out = collections.filter(ships, function(ship)
      return not answer[ship.id]
    end)
    for _, ship in ipairs(left_out) do
      answer[ship.id] = "alone"
    end
    if not (division and #left_out > 0) and not request.check(answer) then
      return answer
    end
  end
  return nil
end

--- Carriers are filled first. The other squadrons, ASW first, take the land bases nearest the Norwegian Sea, which
--- lies between the two navies.
---@param request AssignRequest
---@return Answer
function muster.squadrons(request)
  local sea, remoteness, taken, answer = board.places("norwegian-sea"), {}, {}, {}
  for _, base in ipairs(bases.of(request.side)) do
    remoteness[base.key] = 0
    for _, place in ipairs(sea) do
      remoteness[base.key] = remoteness[base.key] + board.distance(base.at, place)
    end
  end
  local squadrons = collections.ranked(request.pieces, function(squadron)
    return squadron.unit.asw and 1 or 0
  end)
  for _, squadron in ipairs(squadrons) do
    local open = collections.ranked(request.about.bases[squadron.id], function(base)
      return base.carrier and 1 or -remoteness[base.key]
    end)
    for _, base in ipairs(open) do
      local berth = base.carrier and base.key .. "/" .. squadron.unit.id or base.key
      if not answer[squadron.id] and (taken[berth] or 0) < bases.room(base, squadron) then
        answer[squadron.id], taken[berth] = base.key, (taken[berth] or 0) + 1
      end
    end
  end
  return not request.check(answer) and answer or nil
end

return muster
