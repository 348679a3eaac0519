--- The captain's patrol aircraft: which search, which coordinate, and which stay at home to attack submarines.
local board = require("lib.board")
local collections = require("lib.collections")
local counters = require("fleet.counters")
local detection = require("fleet.detection")
local exchange = require("fleet.captain.exchange")
local intelligence = require("fleet.intelligence")
local missions = require("fleet.strategic.missions")
local pieces = require("lib.pieces")
local raids = require("fleet.advice.raids")
local reconnaissance = require("fleet.strategic.reconnaissance")
local scenario = require("lib.scenario")
local segments = require("fleet.action.segments")
local stacks = require("fleet.stacks")
local state = require("lib.state")
local worth = require("fleet.advice.worth")
local zones = require("fleet.strategic.zones")

local scouting = {}

--- The chance that a vessel is detected today without a search: if it is being watched, if it is within a move of
--- the side's vessels, and otherwise.
local WATCHED, NEAR, FAR = 0.8, 0.25, 0.01

--- What is left of the value of a mission that enemy fighters could intercept, and what it risks for each point of the
--- aircraft's worth.
local CONTESTED, BOUNCE = 0.6, 3

--- What adding 1 to a roll gains, for each point of the target's worth.
local COORDINATION = 2

--- An enemy force as an object of search.
---@class Lead
---@field force Piece[]
---@field zone string
---@field contested boolean enemy fighters could intercept in its zone
---@field found number the chance that it is detected today
---@field harm number what vessels and strike aircraft could do to it today

--- How many turns a marker placed now would be of use.
---@return integer
local function turns_left()
  return math.min(3, scenario.turns - state.now.turn + 1)
end

--- A side's forces that could attack today, other than patrol aircraft.
---@param side string
---@return Piece[][]
local function strikers(side)
  local own = collections.filter(pieces.all(side), function(piece)
    return not segments.restrictions:refusal(side, counters.kind(piece))
  end)
  local bombers = collections.filter(stacks.of_kind(own, "air"), function(piece)
    return piece.unit.type ~= "RCN" and raids.payload(piece) > 0
  end)
  return collections.joined({ exchange.forces(own), stacks.by_hex(bombers) })
end

---@param enemy Piece[]
---@param forces Piece[][] from `strikers`
---@return Lead
local function assess(enemy, forces)
  local first, turns = enemy[1], turns_left()
  local kind, near = counters.kind(first), false
  local able = collections.filter(forces, function(force)
    local distance, radius = board.distance(force[1].at, first.at), exchange.radius(force, kind, turns)
    near = near or counters.kind(force[1]) ~= "air" and distance <= counters.value(first, "move") + 1
    return radius and distance <= radius
  end)
  able = collections.ranked(able, function(force)
    return counters.kind(force[1]) == "air" and 0 or -board.distance(force[1].at, first.at)
  end)
  local harm = 0
  for index = 1, math.min(2, #able) do
    harm = harm
      + exchange.harm(able[index], enemy) * (counters.kind(able[index][1]) == "air" and turns or (turns + 1) / 2)
  end
  local watched = first.detected or detection.is_watched(first, first.at)
  return {
    force = enemy,
    zone = zones.of(first.at),
    contested = false,
    found = first.detected == "strategic" and 1 or watched and WATCHED or near and NEAR or FAR,
    harm = harm,
  }
end

--- The zones in which enemy fighters ashore could intercept, and have ships to do it for.
---@param side string
---@return table<string, boolean>
local function contested_zones(side)
  local contested = {}
  local fighters = collections.filter(stacks.of_kind(intelligence.enemies(side), "air"), function(piece)
    return not piece.carrier and not missions.restrictions:refusal(piece, "interception")
  end)
  for _, stack in ipairs(stacks.by_hex(stacks.of_kind(intelligence.presumed(side), "surface"))) do
    local zone = zones.of(stack[1].at)
    if zone and contested[zone] == nil then
      contested[zone] = collections.find(fighters, function(fighter)
        return not missions.destinations:refusal(fighter, zone)
      end) ~= nil
    end
  end
  return contested
end

--- The chance that an air unit's search finds a force.
---@param aircraft Piece
---@param enemy Piece
---@return number
local function chance(aircraft, enemy)
  if counters.kind(enemy) == "surface" then
    return 1
  elseif reconnaissance.why_no_submarines(aircraft) then
    return 0
  end
  return detection.chance(enemy, { at = enemy.at, cause = "air", aircraft = aircraft }) / 10
end

--- The harm of one sortie by some of the aircraft of a hex against a submarine.
---@param flight Piece[]
---@param enemy Piece[]
---@return number
local function sortie(flight, enemy)
  local radius = #flight > 0 and counters.kind(enemy[1]) == "submarine" and exchange.radius(flight, "submarine", 1)
  return radius and board.distance(flight[1].at, enemy[1].at) <= radius and exchange.harm(flight, enemy) or 0
end

--- The aircraft among some that could attack submarines today, by hex.
---@param aircraft Piece[]
---@return Piece[][]
local function hunters(aircraft)
  return stacks.by_hex(collections.filter(aircraft, function(piece)
    return counters.value(piece, "asw") > 0
      and not piece.mission
      and not segments.restrictions:refusal(piece.side, "air")
  end))
end

--- What a flight can expect from a day of attacking the best submarine that has been found.
---@param flight Piece[]
---@param leads Lead[]
---@param harm_of fun(flight: Piece[], lead: Lead): number
---@return number
local function days_hunting(flight, leads, harm_of)
  local sum, none = 0, 1
  local ranked = collections.ranked(leads, function(lead)
    return harm_of(flight, lead)
  end)
  for _, lead in ipairs(ranked) do
    sum, none = sum + none * lead.found * harm_of(flight, lead), none * (1 - lead.found)
  end
  return turns_left() * sum
end

--- `sortie`, worked out once for each flight and lead.
---@return fun(flight: Piece[], lead: Lead): number
local function sorties()
  local known = {}
  return function(flight, lead)
    local key = #flight > 0 and ("%s %d %s"):format(flight[1].at, counters.total(flight, "asw"), lead.force[1].id) or ""
    known[key] = known[key] or sortie(flight, lead.force)
    return known[key]
  end
end

--- The mission that an air unit would do most good on.
---@param aircraft Piece
---@param slots string[] those open to it
---@param leads Lead[]
---@param flights Piece[][] the hunters that would be left at home
---@param harm_of fun(flight: Piece[], lead: Lead): number
---@return { slot: string, value: number, lead?: Lead }
local function best_mission(aircraft, slots, leads, flights, harm_of)
  local best = { slot = slots[1], value = 0 }
  for _, lead in ipairs(leads) do
    local search, help, harm = "reconnaissance " .. lead.zone, "tactical-coordination " .. lead.zone, lead.harm
    for _, flight in ipairs(flights) do
      harm = math.max(harm, lead.harm + turns_left() * harm_of(flight, lead) / 2)
    end
    -- Even a vessel that nothing can attack yet is worth a look.
    local stake, through = worth.of(lead.force[1]), lead.contested and CONTESTED or 1
    local value = table.find(slots, search)
      and through * (1 - lead.found) * chance(aircraft, lead.force[1]) * (harm + stake / 10)
    local risk = lead.contested and BOUNCE * worth.of(aircraft) or 0
    if value and value - risk > best.value then
      best = { slot = search, value = value - risk, lead = lead }
    end
    value = table.find(slots, help) and harm > 0 and through * lead.found * COORDINATION * stake
    if value and value - risk > best.value then
      best = { slot = help, value = value - risk }
    end
  end
  return best
end

--- Gives each of the aircraft that the suggestion sends its best mission, weakest first, unless its flight would
--- lose more by its absence.
---@param request AssignRequest
---@return table<string, string>
function scouting.missions(request)
  local side, suggested = request.side, request.suggest() --[[@as table<string, string>]]
  if not request.optional then
    return suggested
  end
  local forces, leads, harm_of, answer = strikers(side), {}, sorties(), {}
  local contested = contested_zones(side)
  for index, enemy in ipairs(exchange.forces(intelligence.presumed(side))) do
    leads[index] = assess(enemy, forces)
    leads[index].contested = contested[leads[index].zone] == true
  end
  local home = collections.filter(request.pieces, function(piece)
    return suggested[piece.id]
  end)
  local queue = collections.ranked(home, function(piece)
    return -counters.value(piece, "asw")
  end)
  for _, aircraft in ipairs(queue) do
    local others = collections.filter(home, function(piece)
      return piece ~= aircraft
    end)
    local flights = hunters(others)
    local mission = best_mission(aircraft, request.about.slots[aircraft.id], leads, flights, harm_of)
    local flight = collections.find(flights, function(mates)
      return mates[1].at == aircraft.at
    end) or {}
    local missed = #hunters({ aircraft }) > 0
        and days_hunting(collections.with(flight, aircraft), leads, harm_of) - days_hunting(flight, leads, harm_of)
      or 0
    if mission.value > missed or missions.duties:refusal(aircraft) then
      answer[aircraft.id], home = mission.value > 0 and mission.slot or suggested[aircraft.id], others
      local lead = mission.lead
      if lead then
        lead.found = lead.found + (1 - lead.found) * chance(aircraft, lead.force[1])
      end
    end
  end
  return answer
end

--- Searches for what the side could harm most, if the search succeeds.
---@param request Request
---@return Answer
function scouting.search(request)
  local aircraft, targets = request.about.force[1], request.about.targets
  if not targets then -- a house rule has changed the question
    return nil
  end
  local forces, flights, keys = strikers(request.side), hunters(stacks.of_kind(pieces.all(request.side), "air")), {}
  for key in pairs(targets) do
    table.insert(keys, key)
  end
  return #keys == 1 and keys[1]
    or collections.best(keys, function(key)
      local lead = assess(targets[key], forces)
      local harm = lead.harm + worth.total(lead.force) / 10
      for _, flight in ipairs(flights) do
        harm = harm + turns_left() * sortie(flight, lead.force)
      end
      return (1 - lead.found) * chance(aircraft, lead.force[1]) * harm
    end)
end

return scouting
