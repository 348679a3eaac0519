--- The captain keeps ships under its fighters, or beyond the reach of the raids that they could not beat off.
local aims = require("fleet.captain.aims")
local air_defense = require("fleet.captain.air_defense")
local base_damage = require("fleet.base_damage")
local bases = require("fleet.bases")
local board = require("lib.board")
local cache = require("lib.cache")
local collections = require("lib.collections")
local counters = require("fleet.counters")
local deployment = require("fleet.advice.deployment")
local engagement = require("fleet.cap.engagement")
local gunnery = require("fleet.captain.gunnery")
local hunt = require("fleet.captain.hunt")
local intelligence = require("fleet.intelligence")
local patrols = require("fleet.cap.patrols")
local pieces = require("lib.pieces")
local pilot = require("fleet.captain.pilot")
local raids = require("fleet.advice.raids")
local rules = require("lib.rules")
local stacks = require("fleet.stacks")
local stations = require("fleet.captain.stations")

local umbrella = {}

--- The strength of raid that is offset by a point of Anti-Air: a ship's, a fighter's ashore and a carrier fighter's.
local FLAK, ASHORE, AFLOAT = 1.5, 18, 12

--- How much of a raid's excess strength counts as danger, beside the firepower of ships.
local DANGER = 0.25

---@param piece Piece
---@return boolean
local function can_fly(piece)
  return piece.at and (piece.carrier or base_damage.level({ at = piece.at, kind = "airfield" }) == 0) and true or false
end

--- The raid that each enemy airfield or carrier could send against a side: its two heaviest strikers.
---@type fun(side: string): { at: Place, radius: number, strength: integer }[]
local raids_on = cache.answers(function(side)
  local strikers = collections.filter(stacks.of_kind(intelligence.presumed(side), "air"), function(piece)
    return raids.payload(piece) > 0 and can_fly(piece)
  end)
  local found = {}
  for index, wing in ipairs(stacks.by_hex(strikers)) do
    local lead, second = unpack(collections.ranked(wing, raids.payload))
    found[index] = {
      at = lead.at,
      radius = counters.value(lead, "move") / 2 + counters.value(lead, "ssm_range"),
      strength = raids.payload(lead) + (second and raids.payload(second) or 0),
    }
  end
  return found
end)

---@type fun(side: string): Piece[]
local fighters = cache.answers(function(side)
  return collections.filter(pieces.all(side), function(piece)
    return piece.unit.type == "INT" and can_fly(piece)
  end)
end)

---@param ships Piece[]
---@return number
local function flak(ships)
  return FLAK * (counters.total(ships, "area_aa") + counters.total(ships, "close_aa"))
end

--- By how much the heaviest raid that could reach a hex would outmatch some ships there, and the fighters over them.
---@param force Piece[]
---@return fun(place: Place): number
function umbrella.exposure(force)
  local side, aboard, covers = force[1].side, {}, {}
  local own = flak(force)
  for _, ship in ipairs(force) do
    aboard[ship.id] = true
  end
  for _, fighter in ipairs(fighters(side)) do
    local strength = (fighter.carrier and AFLOAT or ASHORE) * counters.value(fighter, "anti_air")
    own = own + (aboard[fighter.carrier] and strength or 0)
    -- Another force's carrier may yet sail away.
    local stays = not fighter.carrier or not aboard[fighter.carrier] and (bases.carrier(fighter) or {}).acted
    covers[#covers + 1] = stays and { at = fighter.at, strength = strength } or nil
  end
  local threats = collections.filter(raids_on(side), function(raid)
    return raid.strength > own
  end)
  return function(place)
    local excess = 0
    for _, raid in ipairs(threats) do
      excess = board.distance(raid.at, place) <= raid.radius and math.max(excess, raid.strength - own) or excess
    end
    for _, cover in ipairs(excess > 0 and covers or {}) do
      excess = excess - (board.distance(cover.at, place) <= engagement.range and cover.strength or 0)
    end
    return math.max(0, excess)
  end
end

--- The berths in which ships are safe from the air, or would be with a convoy that needs them.
---@param force Piece[]
---@param places Place[]
---@return Place[]
local function covered(force, places)
  local exposure, convoys = umbrella.exposure(force), {}
  for _, ship in ipairs(aims.runners(stacks.of_kind(pieces.all(force[1].side), "surface"))) do
    convoys[ship.at] = convoys[ship.at] or ship.acted and not counters.type(ship).combat
  end
  return collections.filter(places, function(place)
    return convoys[place] or exposure(place) == 0
  end)
end

--- The berth on the way to the nearest fighters that are enough; failing those, to any.
---@param force Piece[]
---@param places Place[]
---@return Place?
local function run_for_cover(force, places)
  local exposure, all, enough = umbrella.exposure(force), {}, {}
  for _, fighter in ipairs(fighters(force[1].side)) do
    local is_own = collections.find(force, function(ship)
      return ship.id == fighter.carrier
    end)
    all[#all + 1] = not is_own and fighter.at or nil
    enough[#enough + 1] = not is_own and exposure(fighter.at) == 0 and fighter.at or nil
  end
  local area = { places = #enough > 0 and enough or all, range = engagement.range }
  return #all > 0 and pilot.toward(force, places, { route = aims.passage(force), area = area }) or nil
end

rules.wrap(stations, "berth", function(berth, activation, places)
  if activation.kind ~= "surface" then
    return berth(activation, places)
  end
  local safe = covered(activation.force, places)
  return #safe > 0 and berth(activation, safe) or run_for_cover(activation.force, places) or berth(activation, places)
end)

-- Ships with an objective leave their cover for that alone, and not to hunt on the way.
rules.wrap(hunt, "firing_position", function(firing_position, activation, places, least)
  return firing_position(
    activation,
    activation.kind == "surface" and covered(activation.force, places) or places,
    least
  )
end)

rules.wrap(hunt, "prey", function(prey, force, least)
  local quarry = prey(force, least)
  local is_rash = quarry and counters.kind(force[1]) == "surface" and umbrella.exposure(force)(quarry[1].at) > 0
  return not is_rash and quarry or nil
end)

rules.wrap(gunnery, "danger", function(danger, force)
  local afloat = danger(force)
  if counters.kind(force[1]) ~= "surface" then
    return afloat
  end
  local exposure = umbrella.exposure(force)
  return function(place)
    return afloat(place) + math.ceil(DANGER * exposure(place))
  end
end)

rules.wrap(deployment, "preferences", function(preferences, piece, places, turn)
  local ranked = preferences(piece, places, turn)
  if counters.kind(piece) ~= "surface" then
    return ranked
  end
  local exposure = umbrella.exposure({ piece })
  return collections.ranked(ranked, function(place)
    return -exposure(place)
  end)
end)

--- Whether a fighter has ships under it that a raid could reach, and that their own guns would not save.
---@param aircraft Piece
---@return boolean
local function is_relied_on(aircraft)
  local near = aircraft.unit.type == "INT" and pieces.near(aircraft.at, engagement.range, aircraft.side) or {}
  for _, stack in ipairs(stacks.by_hex(stacks.of_kind(near, "surface"))) do
    for _, raid in ipairs(stack[1].detected and raids_on(aircraft.side) or {}) do
      if raid.strength > flak(stack) and board.distance(raid.at, stack[1].at) <= raid.radius then
        return true
      end
    end
  end
  return false
end

-- Each base keeps one fighter up for such ships, even one that could be bombing.
rules.wrap(air_defense, "cap", function(cap, request)
  local answer = cap(request)
  local chosen = type(answer) == "table" and table.clone(answer) or {}
  for _, based in ipairs(stacks.by_base(request.from)) do
    local aloft = collections.filter(based, function(piece)
      return table.find(chosen, piece)
    end)
    local guard = counters.count(aloft, "INT") == 0 and collections.find(based, is_relied_on)
    chosen[#chosen + 1] = guard and not patrols.limits:refusal(collections.with(aloft, guard)) and guard or nil
  end
  return answer and #chosen > 0 and chosen or answer
end)

-- Nor does the last fighter at a base leave them, to hunt scouts.
rules.wrap(air_defense, "missions", function(missions, request)
  local answer = missions(request)
  for _, based in ipairs(stacks.by_base(request.optional and request.pieces or {})) do
    local guards = collections.filter(based, function(piece)
      return piece.unit.type == "INT"
        and #stacks.of_kind(pieces.near(piece.at, engagement.range, piece.side), "surface") > 0
    end)
    local is_kept = collections.find(guards, function(piece)
      return not answer[piece.id]
    end)
    if #guards > 0 and not is_kept then
      answer[guards[1].id] = nil
    end
  end
  return answer
end)

return umbrella
