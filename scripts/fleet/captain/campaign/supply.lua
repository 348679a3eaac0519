--- The captain's logistics (20.0): forces that run low make for a port or a supply ship, supply ships follow the
--- fleet, and the ports that the enemy depends on are targets.
local aims = require("fleet.captain.aims")
local base_damage = require("fleet.base_damage")
local base_raids = require("fleet.advice.base_raids")
local bases = require("fleet.bases")
local board = require("lib.board")
local collections = require("lib.collections")
local counters = require("fleet.counters")
local fuel = require("fleet.options.logistics.fuel")
local groups = require("fleet.groups")
local helm = require("fleet.captain.helm")
local intelligence = require("fleet.intelligence")
local pieces = require("lib.pieces")
local pilot = require("fleet.captain.pilot")
local roster = require("fleet.options.logistics.roster")
local rules = require("lib.rules")
local scenario = require("lib.scenario")
local services = require("fleet.options.logistics.services")
local sides = require("lib.sides")
local stacks = require("fleet.stacks")
local state = require("lib.state")
local stations = require("fleet.captain.stations")
local stores = require("fleet.options.logistics.stores")
local worth = require("fleet.advice.worth")

--- The share of a force's worth that must be short of something for all of it to turn back.
local SHORT = 1 / 3

--- With fewer turns than this left after it, replenishing is not worth the voyage.
local USEFUL = 3

--- Vessels this near to a port depend on it, and shutting it takes this share of the worth of those that run low.
local HINTERLAND, DENIED = 8, 0.5

--- The kind of box that a unit should go and refill, if any: fuel that will not last, or its main weapon.
---@param piece Piece
---@return string?
local function lack(piece)
  if not next(piece.checked or {}) then
    return nil
  end
  if stores.is_low(piece, "fuel") and stores.left(piece, "fuel") <= fuel.nights_left() then
    return "fuel"
  end
  local dry = stores.exhausted(piece)
  if roster.category(piece.unit) == "supply" then
    return (stores.left(piece, "fp") or 0) + (stores.left(piece, "ap") or 0) == 0 and dry[1] or nil
  end
  return collections.find({ "torpedo", "bomb", "aaa" }, function(kind)
    return table.find(dry, kind)
  end)
end

--- Whether a unit could refill a kind of box if it were in a hex: from a supply ship, or else in the port.
---@param piece Piece
---@param kind string
---@param place Place
---@param supplier? Piece
---@return boolean
local function serves(piece, kind, place, supplier)
  local there = setmetatable({ at = place }, { __index = piece })
  local at_sea = (kind == "fuel" or kind == "bomb") and kind or "ammunition"
  local service = { kind = supplier and at_sea or "port", piece = there, supplier = supplier }
  return (
    not supplier or (
      stores.left(supplier, services.point(service) --[[@as string]]) or 0
    ) > 0
  )
    and table.find(services.refills(service), kind) ~= nil
    and not services.restrictions:refusal(service, {})
end

---@param piece Piece
---@return boolean
local function is_supplier(piece)
  return piece.at and roster.category(piece.unit) == "supply" or false
end

--- The hexes in which a unit could get what it lacks.
---@param piece Piece
---@return Place[]
local function sources(piece)
  local kind = lack(piece) --[[@as string]]
  local places = collections.filter(bases.places(piece.side, "port"), function(port)
    return serves(piece, kind, port)
  end)
  for _, ship in ipairs(is_supplier(piece) and {} or collections.filter(pieces.all(piece.side), is_supplier)) do
    places[#places + 1] = serves(piece, kind, ship.at, ship) and ship.at or nil
  end
  return places
end

--- The course to the nearest source for a force that is short, and has time. Convoys press on, as do
--- submarines that score by being somewhere.
---@param force Piece[]
---@return Course?
local function errand(force)
  local short = collections.filter(force, lack)
  local presses_on = #short > 0
    and collections.find(aims.runners(force), function(piece)
      return not counters.type(piece).combat
    end)
  if #short == 0 or presses_on or worth.total(short) < SHORT * worth.total(force) then
    return nil
  end
  local area, route =
    {
      places = sources(collections.best(short, worth.of) --[[@as Piece]]),
    }, aims.passage(force)
  local cost = #area.places > 0 and (board.is(route.from, area) and 0 or board.travel(route, area, { route.from })[1])
  local has_time = cost and state.now.turn + cost / route.allowance + USEFUL <= scenario.turns
  return has_time and { route = route, area = area } or nil
end

-- It moves first, and then fires at whatever is in reach.
rules.wrap(helm, "order", function(order, request)
  local activation, route = request.about.activation, request.route
  local course = route and activation.kind ~= "air" and errand(activation.force)
  if not course then
    return order(request)
  end
  local place = pilot.toward(activation.force, pilot.berths(route), course)
  if place ~= route.from then
    return { place }
  end
  local halted = table.clone(request)
  halted.route = nil
  return order(halted)
end)

-- A loose ship that is replenishing would hold up any Group that it joined.
rules.wrap(groups, "contingent", function(contingent, ship)
  return contingent(ship) .. (ship.replenishing and not ship.group and " replenishing" or "")
end)

--- The force that a supply ship should join: near, valuable and, above all, short of what it carries.
---@param supplier Piece
---@return Place?
local function customer(supplier)
  local kind = supplier.unit.type == "ST" and "submarine" or "surface"
  local best, most = nil, 0
  for _, stack in ipairs(stacks.by_hex(stacks.of_kind(pieces.all(supplier.side), kind))) do
    local value = 0
    for _, piece in ipairs(stack) do
      local wanted = not is_supplier(piece) and lack(piece)
      local is_served = wanted and serves(piece, wanted, supplier.at, supplier)
      value = value + worth.of(piece) * (is_served and 3 or piece.task_force and 1 or 0)
    end
    value = value / (4 + board.distance(supplier.at, stack[1].at))
    if value > most then
      best, most = stack[1].at, value
    end
  end
  return best
end

rules.wrap(stations, "berth", function(berth, activation, places)
  local force = activation.force
  local supplier = 2 * counters.count(force, "combat") < #force and collections.find(force, is_supplier)
  local place = supplier and customer(supplier)
  return place and pilot.toward(force, places, { route = aims.passage(force), area = { places = { place } } })
    or berth(activation, places)
end)

rules.wrap(base_raids, "prize", function(prize, base, result)
  local is_working = base.kind == "port" and base_damage.level(base) == 0
  local enemies = is_working and intelligence.presumed(sides.enemy(bases.owner(base.at) --[[@as string]])) or {}
  local dependants = collections.filter(enemies, function(piece)
    return piece.at and lack(piece) and board.distance(piece.at, base.at) <= HINTERLAND
  end)
  return prize(base, result) + DENIED * worth.total(dependants)
end)
