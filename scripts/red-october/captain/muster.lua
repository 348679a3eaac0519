--- The captain's set-up: ships start as near as they may to where they are wanted, and squadrons near the enemy.
local aims = require("red-october.captain.aims")
local bases = require("red-october.bases")
local board = require("lib.board")
local captain = require("lib.captain")
local chart = require("red-october.captain.chart")
local collections = require("lib.collections")
local formation = require("red-october.advice.formation")
local sides = require("lib.sides")
local spaces = require("red-october.spaces")
local stations = require("red-october.captain.stations")
local task_forces = require("red-october.task_forces")
local worth = require("red-october.advice.worth")

local muster = {}

--- Spaces to start in, best first. Chance settles ties, so that no two games open alike.
---@param group Piece[]
---@param places Place[]
---@return Place[]
local function berths(group, places)
  local enemy = sides.enemy(group[1].side)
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

--- At set-up, a ship that decides the game takes the best escorts, and as many as its task force holds.
---@param request AssignRequest
---@return Answer
function muster.formation(request)
  local ships, division = request.pieces, request.about.division
  local count = division and math.max(division.min, task_forces.needed(ships)) or 1
  local prize = collections.find(ships, aims.is_decisive)
  if count == 1 or not prize then
    return nil
  end
  local large, small = {}, {}
  for _, ship in ipairs(collections.ranked(ships, worth.of)) do
    if ship ~= prize then
      table.insert(ship.unit.large and large or small, ship)
    end
  end
  local guards = math.min(task_forces.most_small, #small - 2 * (count - 1))
  local forces = formation.deal(collections.joined({ large, { unpack(small, guards + 1) } }), count - 1)
  table.insert(forces, captain.random(count), { prize, unpack(small, 1, guards) })
  local answer = {}
  for index, force in ipairs(forces) do
    for id, station in pairs(formation.stations(force)) do
      answer[id] = ("%d %s"):format(request.about.numbers[index], station)
    end
  end
  return not request.check(answer) and answer or nil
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
