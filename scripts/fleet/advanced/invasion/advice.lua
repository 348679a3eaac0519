--- For suggested answers: the assaults that win the most for the fewest markers. No rule depends on it.
local air_cover = require("fleet.advanced.invasion.air_cover")
local assaults = require("fleet.advanced.invasion.assaults")
local base_control = require("fleet.advanced.scoring.base_control")
local base_damage = require("fleet.base_damage")
local bases = require("fleet.bases")
local board = require("lib.board")
local cache = require("lib.cache")
local collections = require("lib.collections")
local conditions = require("fleet.advanced.conditions")
local control = require("fleet.advanced.control")
local counters = require("fleet.counters")
local ground_forces = require("fleet.advanced.invasion.ground_forces")
local pieces = require("lib.pieces")
local scenario = require("lib.scenario")
local sides = require("lib.sides")
local state = require("lib.state")

local advice = {}

--- In victory points: what it means to wreck or to save a working base, and to ground an air unit for a day.
local FACILITY, SORTIE = { airfield = 4, port = 2 }, 1

--- In Parachute markers: the cost of a point of marines or commandos, which have few other uses, and of an escort.
local SEABORNE, ESCORT = 1 / 16, 1 / 8

--- How much a chance that may come later counts beside one that is here now, and each further one beside the last.
local LATER, FURTHER = 0.4, 0.75

--- A base this near to one that has fallen is worth a garrison.
local FRONT = 5

--- All that a side should put into one base.
---@class Operation
---@field at Place
---@field marines Piece[] the ships
---@field commandos Piece[] the submarines
---@field parachutes integer
---@field escort Piece[]
---@field merit number points for each Parachute marker, or its like
---@field waits? boolean it cannot be made yet, but markers are kept for it

--- Roughly what rides on a base, in victory points.
---@param place Place
---@return number
function advice.stake(place)
  local stake = math.max(1, base_control.prospect(place))
  for kind, value in pairs(FACILITY) do
    local base = { at = place, kind = kind }
    if bases.is(place, kind) and base_damage.level(base) < base_damage.destroyed then
      stake = stake + value + SORTIE * #base_damage.parked(base)
    end
  end
  return stake
end

--- Few units whose values reach a total: the weakest that is enough alone, or else the strongest and so on.
---@param list Piece[]
---@param value fun(piece: Piece): integer
---@param total integer
---@return Piece[]
local function enough(list, value, total)
  local left, chosen = collections.ranked(list, value), {}
  while total > 0 and #left > 0 do
    local index = 1
    while left[index + 1] and value(left[index + 1]) >= total do
      index = index + 1
    end
    total = total - value(left[index])
    table.insert(chosen, table.remove(left, index))
  end
  return chosen
end

---@param piece Piece
---@return integer
local function anti_air(piece)
  return counters.value(piece, "anti_air")
end

--- A small escort that outmatches the cover.
---@param able Piece[]
---@param cover Piece[]
---@return Piece[]
function advice.escort(able, cover)
  return enough(able, anti_air, #cover > 0 and counters.total(cover, "anti_air") + 1 or 0)
end

--- What a plan has not yet spent.
---@class Means
---@field parachutes integer
---@field commandos integer
---@field used table<string, boolean> by piece id

---@param list Piece[]
---@param means Means
---@return Piece[]
local function unused(list, means)
  return collections.filter(list, function(piece)
    return not means.used[piece.id]
  end)
end

--- Whether a side's interceptors could outmatch the cover on a day when all were free.
---@param side string
---@param place Place
---@param cover Piece[]
---@return boolean
local function could_escort(side, place, cover)
  local in_range = collections.filter(pieces.all(side), function(piece)
    return air_cover.is_in_range(piece, place)
  end)
  return not air_cover.refusal(in_range, cover)
end

--- The cheapest way to add some strength to a base, if there is one.
---@param side string
---@param place Place
---@param need integer
---@param means Means
---@return Operation?
local function operation(side, place, need, means)
  local ships = unused(assaults.vessels(side, place, "marines"), means)
  local boats = unused(assaults.vessels(side, place, "commandos"), means)
  local by_sea = assaults.total_marines(ships) + math.min(#boats, means.commandos) * ground_forces.commando_value
  local parachutes = math.ceil(math.max(0, need - by_sea) / ground_forces.parachute_value)
  if parachutes > means.parachutes then
    return nil
  end
  local rest = need - parachutes * ground_forces.parachute_value
  local marines = enough(ships, assaults.marines, rest)
  local landed = assaults.total_marines(marines)
  local raiders = math.ceil(math.max(0, rest - landed) / ground_forces.commando_value)
  local cover = parachutes > 0 and air_cover.against(side, place) or {}
  local escort = advice.escort(#cover > 0 and unused(air_cover.escorts(side, place), means) or {}, cover)
  local waits = (assaults.refusal(side, place) or air_cover.refusal(escort, cover)) ~= nil
  if waits and not could_escort(side, place, cover) then
    return nil
  end
  local cost = parachutes + SEABORNE * (landed + raiders) + (waits and 0 or ESCORT * #escort)
  return {
    at = place,
    marines = marines,
    commandos = { unpack(boats, 1, raiders) },
    parachutes = parachutes,
    escort = escort,
    merit = advice.stake(place) / cost,
    waits = waits,
  }
end

--- The defender keeps a marker for each of the best bases that the invader still has the markers to attack.
---@param side string
---@return Operation[]
local function reserves(side)
  local invader, kept = sides.enemy(side), {}
  local markers = side == assaults.defender and ground_forces.in_hand(invader, "parachutes") or 0
  for _, place in ipairs(collections.ranked(markers > 0 and assaults.targets(invader) or {}, advice.stake)) do
    local cost = math.ceil((ground_forces.needed(place, invader) or 0) / ground_forces.parachute_value)
    if cost > 0 and cost <= markers then
      markers = markers - cost
      local merit = advice.stake(place)
      table.insert(
        kept,
        { at = place, marines = {}, commandos = {}, parachutes = 1, escort = {}, merit = merit, waits = true }
      )
    end
  end
  return kept
end

--- The defender's marines that are not needed elsewhere garrison a base near the fighting, and are then safe.
---@param side string
---@param means Means
---@return Operation?
local function garrison(side, means)
  local invader = sides.enemy(side)
  for _, place in ipairs(collections.ranked(assaults.targets(invader), advice.stake)) do
    local ships = unused(assaults.vessels(side, place, "marines"), means)
    local is_exposed = ground_forces.strength(place, invader) > 0
      or collections.find(control.conquests(invader), function(lost)
        return board.distance(place, lost) <= FRONT
      end)
    if #ships > 0 and is_exposed and ground_forces.needed(place, side) == 0 and not assaults.refusal(side, place) then
      return { at = place, marines = ships, commandos = {}, parachutes = 0, escort = {}, merit = 0 }
    end
  end
end

--- The assaults that a side should make now, best first. None is made that would leave the base to the enemy.
---@type fun(side: string): Operation[]
advice.plan = cache.answers(function(side)
  local is_late = conditions.armistice() >= 2 or 3 * state.now.turn > 2 * scenario.turns
  local means = {
    parachutes = ground_forces.in_hand(side, "parachutes"),
    commandos = ground_forces.in_hand(side, "commandos"),
    used = {},
  }
  local plan, taken, kept, patience = {}, {}, is_late and {} or reserves(side), LATER
  local wanted = collections.filter(assaults.targets(side), function(place)
    return (ground_forces.needed(place, side) or 0) > 0
  end)
  repeat
    local open = collections.filter(kept, function(reserve)
      return not taken[reserve.at] and means.parachutes > 0
    end)
    for _, place in ipairs(wanted) do
      local found = not taken[place] and operation(side, place, ground_forces.needed(place, side) or 0, means)
      open[#open + 1] = found and not (found.waits and is_late) and found or nil
    end
    local best = collections.best(open, function(found)
      return found.merit * (found.waits and patience or 1)
    end)
    if best then
      taken[best.at], means.parachutes = true, means.parachutes - best.parachutes
      patience = best.waits and FURTHER * patience or patience
    end
    if best and not best.waits then
      means.commandos = means.commandos - #best.commandos
      for _, piece in ipairs(collections.joined({ best.marines, best.commandos, best.escort })) do
        means.used[piece.id] = true
      end
      table.insert(plan, best)
    end
  until not best
  plan[#plan + 1] = side == assaults.defender and garrison(side, means) or nil
  return plan
end)

--- What a side's plan has for one base.
---@param side string
---@param place Place
---@return Operation?
function advice.operation(side, place)
  return collections.find(advice.plan(side), function(planned)
    return planned.at == place
  end)
end

--- Whether a base will fall in this phase, for all that its owner should do.
---@param place Place
---@return boolean
function advice.is_doomed(place)
  local owner = bases.owner(place) --[[@as string]]
  return ground_forces.needed(place, owner) ~= 0 and not advice.operation(owner, place)
end

return advice
