--- The captain's choice of CAP, and of the fighters that hunt enemy scouts.
local base_damage = require("fleet.base_damage")
local base_raids = require("fleet.advice.base_raids")
local board = require("lib.board")
local cache = require("lib.cache")
local collections = require("lib.collections")
local counters = require("fleet.counters")
local engagement = require("fleet.cap.engagement")
local opposition = require("fleet.captain.opposition")
local patrols = require("fleet.cap.patrols")
local pieces = require("lib.pieces")
local raids = require("fleet.advice.raids")
local scouting = require("fleet.captain.scouting")
local sides = require("lib.sides")
local stacks = require("fleet.stacks")
local worth = require("fleet.advice.worth")
local zones = require("fleet.strategic.zones")

local air_defense = {}

--- The enemy aircraft that could strike at a side this turn.
---@type fun(side: string): Piece[]
local bombers_against = cache.answers(function(side)
  return collections.filter(stacks.of_kind(pieces.all(sides.enemy(side)), "air"), function(piece)
    return not piece.mission and not piece.cap and raids.payload(piece) > 0
  end)
end)

---@param bombers Piece[]
---@param place Place
---@return boolean
local function can_reach(bombers, place)
  return collections.find(bombers, function(piece)
    return 2 * (board.distance(piece.at, place) - counters.value(piece, "ssm_range")) <= counters.value(piece, "move")
  end) ~= nil
end

--- The hexes of a side's bases that enemy aircraft could bomb this turn, and would want to.
---@type fun(side: string): Place[]
local threatened = cache.answers(function(side)
  local places = {}
  for _, base in ipairs(base_damage.targets(sides.enemy(side))) do
    local wanted = can_reach(bombers_against(side), base.at) and base_raids.prize(base, base_damage.destroyed) > 0
    places[#places + 1] = wanted and base.at or nil
  end
  return places
end)

---@param aircraft Piece
---@param places Place[]
---@return boolean
local function covers(aircraft, places)
  return collections.find(places, function(place)
    return board.distance(aircraft.at, place) <= engagement.range
  end) ~= nil
end

---@param piece Piece
---@return boolean
local function is_fighter_ashore(piece)
  return piece.unit.type == "INT" and piece.at ~= false and not piece.carrier
end

--- The nearest base under threat that no fighter ashore covers, within two moves of a ship.
---@param side string
---@param from Place
---@return Place?
function air_defense.unguarded(side, from)
  local open = threatened(side)
  for _, fighter in ipairs(#open > 0 and collections.filter(pieces.all(side), is_fighter_ashore) or {}) do
    open = collections.filter(open, function(place)
      return not covers(fighter, { place })
    end)
  end
  local place = collections.best(open, function(place)
    return -board.distance(from, place)
  end)
  return place and board.distance(from, place) <= 2 * engagement.range and place or nil
end

--- Whether there is a detected ship without air cover that an air unit could bomb instead.
---@param aircraft Piece
---@return boolean
local function has_prey(aircraft)
  local near = pieces.near(aircraft.at, math.floor(counters.value(aircraft, "move") / 2), sides.enemy(aircraft.side))
  return #collections.filter(stacks.of_kind(near, "surface"), function(ship)
    return ship.detected and opposition.guards({ aircraft }, ship.at) == 0
  end) > 0
end

--- Whether a fighter-bomber's carrier is in reach of bombers, and has no other fighter up.
---@param aircraft Piece
---@param patrol Piece[]
---@return boolean
local function is_sole_guard(aircraft, patrol)
  return #collections.filter(patrol, function(piece)
    return piece.carrier == aircraft.carrier and piece.unit.type == "INT"
  end) == 0 and can_reach(bombers_against(aircraft.side), aircraft.at)
end

--- As suggested, but fighters ashore with no ship or base to cover stay down, to escort raids. With no ships to
--- strike, fighter-bombers go up to cover a base or a carrier that has no other fighters.
---@param request PiecesRequest
---@return Answer
function air_defense.cap(request)
  local suggested, targets, compulsory = request.suggest(), threatened(request.side), request.about.compulsory
  suggested = type(suggested) == "table" and suggested or {}
  local wanted = collections.filter(suggested, function(piece)
    return table.find(compulsory, piece)
      or #stacks.vessels(pieces.near(piece.at, engagement.range, piece.side)) > 0
      or covers(piece, targets)
  end)
  for _, piece in ipairs(request.from) do
    local spare = piece.unit.type == "INT" and not table.find(suggested, piece)
    local needed = spare
      and (piece.carrier and is_sole_guard(piece, wanted) or not piece.carrier and covers(piece, targets))
    wanted[#wanted + 1] = needed and not has_prey(piece) and piece or nil
  end
  local chosen = {}
  for _, based in ipairs(stacks.by_base(wanted)) do
    for _, piece in ipairs(collections.within(based, patrols.limits)) do
      table.insert(chosen, piece)
    end
  end
  return #chosen > 0 and chosen or #compulsory == 0 and "none" or nil
end

--- Whether a fighter ashore has no base to guard, no base to bomb and little to bomb ships with.
---@param piece Piece
---@param targets Place[] those under threat
---@return boolean
local function is_idle_fighter(piece, targets)
  return piece.unit.type == "INT"
    and not piece.carrier
    and raids.payload(piece) < 5 * counters.value(piece, "anti_air")
    and not covers(piece, targets)
    and not (
      raids.payload(piece) > 0 and base_raids.best(piece.side, piece.at, math.floor(counters.value(piece, "move") / 2))
    )
end

--- Patrol aircraft scout, and idle fighters intercept, one to a zone, where enemy scouts would find the most valuable ships.
---@param request AssignRequest
---@return Answer
function air_defense.missions(request)
  local side, stakes, answer = request.side, {}, scouting.missions(request)
  if not request.optional or counters.count(pieces.all(sides.enemy(side)), "RCN") == 0 then
    return answer
  end
  for _, stack in ipairs(stacks.by_hex(stacks.vessels(stacks.of_kind(pieces.all(side), "surface")))) do
    local slot = "interception " .. tostring(zones.of(stack[1].at))
    stakes[slot] = (stakes[slot] or 0) + worth.total(stack)
  end
  local targets = threatened(side)
  for _, piece in ipairs(request.pieces) do
    local slot = not answer[piece.id]
      and is_idle_fighter(piece, targets)
      and collections.best(request.about.slots[piece.id], function(slot)
        return stakes[slot] or 0
      end)
    if slot and stakes[slot] then
      answer[piece.id] = slot
      if request.check(answer) then
        answer[piece.id] = nil
      else
        stakes[slot] = nil
      end
    end
  end
  return answer
end

return air_defense
