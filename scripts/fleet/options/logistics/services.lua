--- 20.6: what a port or a replenishment ship can do for a unit, and the limits on it.
local base_damage = require("fleet.base_damage")
local bases = require("fleet.bases")
local board = require("lib.board")
local collections = require("lib.collections")
local conditions = require("fleet.advanced.conditions")
local counters = require("fleet.counters")
local events = require("lib.events")
local lists = require("lib.lists")
local pieces = require("lib.pieces")
local roster = require("fleet.options.logistics.roster")
local stores = require("fleet.options.logistics.stores")

local services = {}

--- A stay in port, or what one Ammunition Point or Fuel Point buys.
---@class Service
---@field kind "port"|"fuel"|"ammunition"|"bomb"|"ap"|"fp"
---@field piece Piece who receives it
---@field supplier? Piece at sea

pieces.declare({ replenishing = { default = false } }) -- it gives or receives, until the Action Phase ends

events.declare({ "replenished" }) -- piece, service, and supplier if it is at sea

--- How many units a port replenishes in a phase.
services.berths = 4

--- How many points, of both kinds together, a replenishment ship checks off in a phase.
services.most_points = 4

--- By service at sea: the supplier's box that pays, the boxes refilled, and how many of each if not all.
local AT_SEA = {
  { kind = "fuel", point = "fp", refills = { "fuel" } },
  {
    kind = "ammunition",
    point = "ap",
    refills = { "ssm", "second_ssm", "asw", "torpedo", "aaa", unpack(roster.air_ssms) },
  },
  { kind = "bomb", point = "ap", refills = { "bomb" }, boxes = 1 },
  { kind = "ap", point = "ap", refills = { "ap" }, boxes = 1 },
  { kind = "fp", point = "fp", refills = { "fp" }, boxes = 1 },
}
local TERMS = { port = { refills = roster.kinds } }
for _, terms in ipairs(AT_SEA) do
  TERMS[terms.kind] = terms
end

--- The kind of box that the supplier checks off: "ap" or "fp"; nil in port.
---@param service Service
---@return string?
function services.point(service)
  return TERMS[service.kind].point
end

--- How many boxes of a kind a service erases; nil for all.
---@param service Service
---@return integer?
function services.boxes(service)
  return TERMS[service.kind].boxes
end

--- The nation of the port in a hex, if the map gives one.
---@param place Place
---@return string?
function services.port_nation(place)
  local site = board.site(place)
  return site and site.tags.nation
end

--- Whether the port that a unit is in has ammunition for it. If not, it gives fuel only.
---@param _piece Piece
---@return boolean
function services.port_arms(_piece)
  return true
end

--- Whether one nation's Ammunition Points suit the units of another.
---@param supplier string
---@param receiver string
---@return boolean
function services.suits(supplier, receiver)
  return supplier == receiver
end

--- The kinds of box in which a service would erase check marks.
---@param service Service
---@return string[]
function services.refills(service)
  local piece = service.piece
  return collections.filter(TERMS[service.kind].refills, function(kind)
    if stores.used(piece, kind) == 0 then
      return false
    elseif service.supplier then
      return kind ~= "ssm" or not roster.entry(piece.unit, "star")
    end
    return kind == "fuel" or kind == "fp" or services.port_arms(piece)
  end)
end

--- The services at hand that would refill something for a unit, whether or not they are allowed.
---@param piece Piece
---@return Service[]
function services.at_hand(piece)
  local found = {}
  if not piece.at or not next(piece.checked) then
    return found
  end
  found[1] = bases.is(piece.at, "port") and { kind = "port", piece = piece } or nil
  for _, ship in ipairs(pieces.at(piece.at, piece.side)) do
    for _, terms in ipairs(ship ~= piece and roster.category(ship.unit) == "supply" and AT_SEA or {}) do
      local carries = (roster.boxes(ship.unit, terms.point) or 0) > 0
      found[#found + 1] = carries and { kind = terms.kind, piece = piece, supplier = ship } or nil
    end
  end
  return collections.filter(found, function(service)
    return #services.refills(service) > 0
  end)
end

---@param id string
---@param rule string
---@param refuses fun(piece: Piece, made: Service[]): string|false|nil
---@return ListEntry
local function in_port(id, rule, refuses)
  return {
    id = id,
    rule = rule,
    refuses = function(service, made)
      return not service.supplier and refuses(service.piece, made)
    end,
  }
end

---@param id string
---@param refuses fun(service: Service, supplier: Piece, made: Service[]): string|false|nil
---@return ListEntry
local function at_sea(id, refuses)
  return {
    id = id,
    rule = "20.6",
    refuses = function(service, made)
      return service.supplier and refuses(service, service.supplier, made)
    end,
  }
end

--- Why a service may not be made. Entries get `(service, made)`, the second being those made earlier in this phase.
services.restrictions = lists.restrictions("replenishment", {
  in_port("friendly-port", "20.6", function(piece)
    return (bases.owner(piece.at) ~= piece.side or conditions.controller(piece.at) ~= piece.side)
      and "Only a friendly port under your control replenishes your units."
  end),
  in_port("neutral-port", "25.3", function(piece)
    local nation = services.port_nation(piece.at)
    return nation and conditions.has_withdrawn(nation) and "The port's country has left the war."
  end),
  in_port("damaged-port", base_damage.rule, function(piece)
    return base_damage.level({ at = piece.at, kind = "port" }) > 0
      and "A damaged or destroyed port replenishes nothing."
  end),
  in_port("storm", "20.6", function(piece)
    return conditions.weather(piece.at) == "storm" and "No port replenishes in a storm."
  end),
  in_port("berths", "20.6", function(piece, made)
    local category, count = roster.category(piece.unit), 0
    for _, other in ipairs(made) do
      if not other.supplier and other.piece.at == piece.at then
        count = count + 1
        if (category == "carriers" or category == "supply") and roster.category(other.piece.unit) == category then
          return ("A port takes one %s in a turn."):format(category == "supply" and "replenishment ship" or "carrier")
        end
      end
    end
    return count >= services.berths and ("A port replenishes at most %d units in a turn."):format(services.berths)
  end),
  at_sea("rough-seas", function(_, supplier)
    return conditions.weather(supplier.at) ~= "clear" and "Ships cannot replenish one another in a squall or a storm."
  end),
  at_sea("tenders", function(service, supplier)
    local is_submarine = counters.kind(service.piece) == "submarine"
    if service.piece.unit.type == "ST" then
      return "A submarine tender replenishes only in port."
    end
    return is_submarine ~= (supplier.unit.type == "ST")
      and (is_submarine and "Only a tender replenishes a submarine at sea." or "A tender serves only submarines.")
  end),
  at_sea("nationality", function(service, supplier)
    return services.point(service) == "ap"
      and not services.suits(counters.nation(supplier), counters.nation(service.piece))
      and ("%s carries no ammunition for that nation's units."):format(supplier.id)
  end),
  at_sea("empty", function(service, supplier)
    local point = services.point(service) --[[@as string]]
    return stores.left(supplier, point) == 0 and ("%s is out of %s."):format(supplier.id, stores.name(point))
  end),
  at_sea("points", function(_, supplier, made)
    local given = collections.count(made, function(other)
      return other.supplier == supplier
    end)
    return given >= services.most_points
      and ("%s can pass only %d points in a turn."):format(supplier.id, services.most_points)
  end),
})

--- What a service brings, as in "SSM, ASW" or "1 BOMB".
---@param service Service
---@return string
function services.contents(service)
  local names = {}
  for index, kind in ipairs(services.refills(service)) do
    names[index] = roster.heading(kind)
  end
  return (services.boxes(service) and services.boxes(service) .. " " or "") .. table.concat(names, ", ")
end

--- Makes a service. Giver and receiver both sit out the coming Action Phase.
---@param service Service
function services.make(service)
  local piece, supplier = service.piece, service.supplier
  local text = ("{piece} replenishes %s: %s."):format(
    supplier and "from {supplier}" or "in port",
    services.contents(service)
  )
  for _, kind in ipairs(services.refills(service)) do
    stores.refill(piece, kind, services.boxes(service))
  end
  pieces.set(piece, "replenishing", true)
  events.emit(
    "replenished",
    { text = text, rule = "20.6", piece = piece, supplier = supplier, service = service.kind, at = piece.at }
  )
  if supplier then
    pieces.set(supplier, "replenishing", true)
    stores.spend(supplier, services.point(service) --[[@as string]], 1, "20.6")
  end
end

return services
