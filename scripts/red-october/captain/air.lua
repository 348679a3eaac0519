--- The captain's aircraft movement. It plans a whole go at once, a raid at a time, and then flies the plan.
local aims = require("red-october.captain.aims")
local bases = require("red-october.bases")
local board = require("lib.board")
local captain = require("lib.captain")
local collections = require("lib.collections")
local counters = require("red-october.counters")
local estimate = require("red-october.captain.estimate")
local flight = require("red-october.air.flight")
local intelligence = require("red-october.captain.intelligence")
local landing = require("red-october.air.landing")
local markers = require("red-october.detection.markers")
local pieces = require("lib.pieces")
local sides = require("lib.sides")
local spaces = require("red-october.spaces")
local state = require("lib.state")
local stations = require("red-october.captain.stations")

local air = {}

--- The least that a squadron must add to a raid to be sent.
local WORTHWHILE = 0.1

--- How much more it is worth to stop squadrons that are over the side's own ships.
local COVER = 4

--- How much more a squadron's loss counts while the enemy has ships to bring through.
local THRIFT = 2

--- Within this many spaces of their base, enemy fighters are expected.
local SCRAMBLE = 3

--- Squadrons that take off together, as the captain remembers them.
---@class PlannedFlight
---@field ids string[]
---@field to Place
---@field onward? Place where they go after refuelling there

--- The spaces that squadrons of one type and base can fly to and come home from.
---@param squadron Piece
---@param places Place[]
---@param own AirBase[]
---@return table<Place, boolean>
function air.radius(squadron, places, own)
  local from, range, open = spaces.airspace(squadron.at), flight.range(squadron), {}
  places = collections.filter(places, function(place)
    return board.distance(from, place) <= range
  end)
  if #places == 0 then
    return open
  end
  local route = flight.route({ squadron })
  local homes = collections.filter(own, function(base)
    return (base.key == squadron.home or bases.capacity(base, squadron) == math.huge)
      and not bases.restrictions:refusal(squadron, base)
  end)
  -- The way back to its own base needs no search.
  homes = collections.ranked(homes, function(base)
    return base.at == from and 1 or 0
  end)
  local reach = collections.joined({ (board.reach(route)), flight.may_circle(route) and { route.from } or {} })
  for _, place in ipairs(places) do
    local home = table.find(reach, place)
      and collections.find(homes, function(base)
        return base.at == from or landing.reaches(squadron, base, place)
      end)
    open[place] = home and true or nil
  end
  return open
end

--- Whether a type of squadron has work to do among some enemies. Each keeps to its trade, and so stays in hand for it.
---@param unit Unit
---@param prizes table<PieceKind, Prize>
---@return any
local function is_suited(unit, prizes)
  if unit.asw then
    return prizes.submarine
  elseif unit.anti_air then
    return prizes.air
  end
  return not unit.tanker and (prizes.surface or not unit.anti_ship and prizes.air)
end

--- A few of the enemy's squadrons that are on the ground near a space, and could yet rise to meet a raid there.
---@param side string
---@param place Place
---@return Piece[]
local function interceptors(side, place)
  local near = collections.filter(pieces.near(place, SCRAMBLE, sides.enemy(side)), function(piece)
    return piece.kind == "air" and not piece.moved
  end)
  return { unpack(near, 1, math.min(#near, 3)) }
end

--- The squadrons worth sending to a space, of those that could go, and what they add there.
---@param side string
---@param place Place
---@param able Piece[]
---@return Piece[] raid
---@return number gain
function air.raid(side, place, able)
  local own, enemies = spaces.present(place, side), spaces.present(place, sides.enemy(side))
  local prizes = estimate.prizes(enemies)
  local raid = collections.filter(able, function(squadron)
    return is_suited(squadron.unit, prizes)
  end)
  if #raid == 0 then
    return raid, 0
  end
  local covering = collections.find(own, function(piece)
    return piece.kind == "surface"
  end)
  local urgency = prizes.surface and intelligence.urgency(enemies) or prizes.air and covering and COVER or 1
  local held, answering = estimate.searches(side, 4), estimate.searches(sides.enemy(side), prizes.surface and 4 or 2)
  -- Bombers that are lost on other ships are not there when the ones that matter come in range.
  local caution = prizes.surface and urgency == 1 and aims.threatened(side, "surface") and THRIFT or 1
  local defenders = collections.joined({ enemies, interceptors(side, place) })
  local function value(sent)
    local risk = estimate.harm(defenders, sent, answering)
    return urgency * estimate.harm(collections.joined({ own, sent }), enemies, held) - caution * risk
  end
  -- A raid that is too costly for a few may pay for many, so start with all and leave out those that add nothing.
  local best, needed = value(raid), {}
  for index = #raid, 1, -1 do
    local fewer = table.clone(raid)
    local unit = table.remove(fewer, index).unit
    local without = not needed[unit] and value(fewer)
    if without and without > best - WORTHWHILE then
      raid, best = fewer, without
    else
      needed[unit] = true
    end
  end
  return raid, best - value({})
end

--- The best raids, as many as there are markers to search with.
---@param side string
---@param ready Piece[]
---@return PlannedFlight[]
function air.plan(side, ready)
  local places, own, open, flights = spaces.occupied(sides.enemy(side)), bases.of(side), {}, {}
  local function wing(squadron)
    return (squadron.carrier or squadron.at) .. "/" .. squadron.unit.id
  end
  for _, squadron in ipairs(ready) do
    open[wing(squadron)] = open[wing(squadron)] or air.radius(squadron, places, own)
  end
  local function raid_on(place)
    return air.raid(
      side,
      place,
      collections.filter(ready, function(squadron)
        return open[wing(squadron)][place]
      end)
    )
  end
  local spare = markers.in_hand(side)
  for _, place in ipairs(state.now.flown_to[side]) do
    spare = spare - (table.find(places, place) and 1 or 0)
  end
  local promise = {}
  local promising = collections.ranked(spare > 0 and places or {}, function(place)
    promise[place] = select(2, raid_on(place))
    return promise[place]
  end)
  for _, place in ipairs(promising) do
    if spare <= 0 or promise[place] <= WORTHWHILE then
      break
    end
    local raid, gain = raid_on(place)
    if gain > WORTHWHILE then
      -- Fighters cannot join a raid later. They go with it, unless there are ships to guard.
      if raid[1].unit.anti_ship and #counters.of(sides.enemy(side), "air") > 0 and not stations.charge(side) then
        local fighters = collections.filter(ready, function(squadron)
          return squadron.unit.anti_air and open[wing(squadron)][place] and not table.find(raid, squadron)
        end)
        raid = collections.joined({ raid, { fighters[1], fighters[2] } })
      end
      for _, group in ipairs(collections.grouped(raid, wing)) do
        local ids = {}
        for index, squadron in ipairs(group) do
          ids[index] = squadron.id
        end
        table.insert(flights, { ids = ids, to = place })
      end
      spare = spare - math.min(2, #raid)
      ready = collections.filter(ready, function(squadron)
        return not table.find(raid, squadron)
      end)
    end
  end
  return flights
end

--- The squadrons of the next flight in the plan.
---@param request PiecesRequest
---@return Answer
function air.next(request)
  local memory = table.clone(captain.recall())
  local flights = request.about.flown and memory.turn == state.now.turn and memory.flights
    or air.plan(request.side, request.from)
  for _, planned in ipairs(flights) do
    local group = collections.filter(request.from, function(squadron)
      return table.find(planned.ids, squadron.id)
    end)
    if #group > 0 then
      memory.turn, memory.flights = state.now.turn, flights
      captain.remember(memory)
      return group
    end
  end
  return "done"
end

--- This turn's flight for a squadron, if it has one.
---@param squadron Piece
---@return PlannedFlight?
function air.planned(squadron)
  local memory = captain.recall()
  return collections.find(memory.turn == state.now.turn and memory.flights or {}, function(planned)
    return table.find(planned.ids, squadron.id)
  end)
end

--- Flies squadrons where the plan has them go.
---@param request PathRequest
---@return Answer
function air.fly(request)
  local planned, route = air.planned(request.about.group[1]), assert(request.route)
  if planned and planned.to == route.from then
    return request.about.may_circle and "overhead" or nil
  end
  return planned and board.path(route, { planned.to })
end

return air
