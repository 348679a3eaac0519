--- 20.6: the quartermaster. It says who needs replenishing, and shares berths and points among those chosen.
local collections = require("lib.collections")
local counters = require("fleet.counters")
local fuel = require("fleet.options.logistics.fuel")
local intelligence = require("fleet.intelligence")
local pieces = require("lib.pieces")
local roster = require("fleet.options.logistics.roster")
local scenario = require("lib.scenario")
local services = require("fleet.options.logistics.services")
local stacks = require("fleet.stacks")
local state = require("lib.state")
local stores = require("fleet.options.logistics.stores")

local planner = {}

--- An enemy vessel this close makes it a poor turn to lie still.
local THREAT_RANGE = 4

--- The share that is left of the scarcest thing that a service brings.
---@param service Service
---@return number
local function plenty(service)
  local least = 1
  for _, kind in ipairs(services.refills(service)) do
    local left = stores.left(service.piece, kind) or 0
    least = math.min(least, left / (left + stores.used(service.piece, kind)))
  end
  return least
end

--- Whether a service still brings something after those planned, and its supplier still has a point for it.
---@param service Service
---@param plan Service[]
---@return boolean
local function adds_to(service, plan)
  local piece, point, wanted, points = service.piece, services.point(service), {}, 0
  for _, kind in ipairs(services.refills(service)) do
    wanted[kind] = stores.used(piece, kind)
  end
  for _, other in ipairs(plan) do
    points = points + (other.supplier == service.supplier and services.point(other) == point and 1 or 0)
    for _, kind in ipairs(other.piece == piece and services.refills(other) or {}) do
      local rest = wanted[kind] and services.boxes(other) and wanted[kind] - services.boxes(other) or 0
      wanted[kind] = rest > 0 and rest or nil
    end
  end
  return next(wanted) ~= nil and (not point or points < stores.left(service.supplier, point))
end

--- A unit's services in order of preference: the port, which is free, and then what it lacks most.
---@param piece Piece
---@param chosen Piece[] none of these supplies another
---@return Service[]
local function preferences(piece, chosen)
  local usable = collections.filter(services.at_hand(piece), function(service)
    return not (service.supplier and table.find(chosen, service.supplier))
  end)
  return collections.ranked(usable, function(service)
    return service.supplier and -plenty(service) or 1
  end)
end

--- The services for some units, dealt out one at a time with the neediest first. A unit's second point goes only on
--- what is half gone, or comes a box at a time.
---@param chosen Piece[]
---@return Service[] plan
---@return Piece[] unserved
function planner.plan(chosen)
  local plan, served, wishes = {}, {}, {}
  local queue = collections.ranked(chosen, function(piece)
    local least = 1
    wishes[piece.id] = preferences(piece, chosen)
    for _, service in ipairs(wishes[piece.id]) do
      least = math.min(least, plenty(service))
    end
    return -least
  end)
  repeat
    local before = #plan
    for _, piece in ipairs(queue) do
      local service = collections.find(wishes[piece.id], function(wish)
        return (not served[piece.id] or services.boxes(wish) or plenty(wish) <= 0.5)
          and adds_to(wish, plan)
          and not services.restrictions:refusal(wish, plan)
      end)
      if service then
        plan[#plan + 1], served[piece.id] = service, true
      end
    end
  until #plan == before
  return plan, collections.filter(chosen, function(piece)
    return not served[piece.id]
  end)
end

--- Whether the lack of something is worth a turn out of action.
---@param piece Piece
---@param kind string
---@param is_threatened boolean
---@return boolean
local function needs(piece, kind, is_threatened)
  local left = stores.left(piece, kind) or 0
  if is_threatened or not stores.is_low(piece, kind) then
    return left == 0
  elseif kind == "fuel" then
    return left <= fuel.nights_left()
  end
  return 3 * left <= (roster.boxes(piece.unit, kind) or 0)
end

--- Whether a unit is short of something that it can get where it is. Near the enemy it waits until it has run out.
---@param piece Piece
---@return boolean
function planner.is_due(piece)
  local near = stacks.vessels(intelligence.seen(piece.side, pieces.near(piece.at, THREAT_RANGE)))
  local is_threatened = collections.find(near, function(other)
    return other.side ~= piece.side and (counters.type(other).combat or counters.kind(other) == "submarine")
  end) ~= nil
  for _, service in ipairs(services.at_hand(piece)) do
    local is_sensible = service.kind ~= "ap" and service.kind ~= "fp" and not services.restrictions:refusal(service, {})
    for _, kind in ipairs(is_sensible and services.refills(service) or {}) do
      if needs(piece, kind, is_threatened) then
        return true
      end
    end
  end
  return false
end

--- Those of some units that should replenish now, and can together. In the last turn it is too late.
---@param able Piece[]
---@return Piece[]
function planner.suggest(able)
  local due = state.now.turn < scenario.turns and collections.filter(able, planner.is_due) or {}
  repeat
    local unserved = select(2, planner.plan(due))
    due = collections.filter(due, function(piece)
      return not table.find(unserved, piece)
    end)
  until #unserved == 0
  return due
end

return planner
