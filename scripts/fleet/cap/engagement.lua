--- 8.2, 8.4: CAP against the active aircraft.
local air_to_air = require("fleet.combat.air_to_air")
local board = require("lib.board")
local cache = require("lib.cache")
local collections = require("lib.collections")
local counters = require("fleet.counters")
local events = require("lib.events")
local lists = require("lib.lists")
local missions = require("fleet.strategic.missions")
local tables = require("lib.tables")
local words = require("fleet.words")

local engagement = {}

--- How many hexes a CAP mission reaches.
engagement.range = 4

local too_far = cache.answers(function()
  return ("CAP reaches only %s."):format(words.count(engagement.range, "hex", "hexes"))
end)

--- Why a CAP mission may not attack a raid in a hex that it has just entered. Entries get `(patrol, raid, place)`,
--- where `raid` is the Activation.
engagement.restrictions = lists.restrictions("CAP attacks", {
  {
    id = "range",
    rule = "8.2",
    refuses = function(patrol, _, place)
      local distance = board.distance(patrol[1].at, place)
      return distance == 0 and "CAP cannot attack in its own hex." or distance > engagement.range and too_far()
    end,
  },
  {
    id = "once",
    rule = "8.2",
    refuses = function(patrol, raid)
      return table.find(raid.met, patrol[1].at) and "This CAP has attacked that raid already."
    end,
  },
})

--- What a CAP mission's strength is made of, before the carrier chart. Entries get `(patrol, raiders)`.
engagement.anti_air = lists.modifiers("CAP strength", {
  {
    id = "anti-air",
    name = "Anti-air",
    rule = "10.7",
    value = function(patrol)
      return counters.total(patrol, "anti_air")
    end,
  },
})

--- The row of the Aircraft Carrier CAP Chart that a mission uses; none if an airfield shares in it.
---@param patrol Piece[]
---@return string?
function engagement.chart_row(patrol)
  for _, piece in ipairs(patrol) do
    if not piece.carrier then
      return nil
    end
  end
  return counters.count(patrol, "AEW") > 0 and "aew" or "no-aew"
end

--- A CAP mission's Anti-Air value against raiders at a range: rounded up, and never less than 1.
---@param patrol Piece[]
---@param raiders Piece[]
---@param range integer
---@return integer strength
---@return Term[] terms
---@return Cell? cell of the carrier chart
function engagement.strength(patrol, raiders, range)
  local terms, strength = engagement.anti_air:terms(patrol, raiders)
  local row = engagement.chart_row(patrol)
  local cell = row and tables.cell("carrier-cap", row, tables.band("carrier-cap", range)) or nil
  if cell then
    local times, over = tostring(cell.value):match("^(%d+)/?(%d*)$")
    strength = math.ceil(strength * tonumber(times) / (tonumber(over) or 1))
  end
  return math.max(1, strength), terms, cell
end

--- 10.7: whether anything among a raid's defenders is flying as an interceptor.
---@param defenders Piece[]
---@return boolean
function engagement.is_escorted(defenders)
  return #collections.filter(defenders, air_to_air.is_interceptor) > 0
end

--- Those of some CAP missions that could attack a raid in a hex.
---@param candidates Piece[][]
---@param raid Activation
---@param place Place
---@return Piece[][]
function engagement.able(candidates, raid, place)
  return collections.filter(candidates, function(patrol)
    return not engagement.restrictions:refusal(patrol, raid, place)
  end)
end

--- The attacks that can be made by the missions in range, each a list of missions. They attack one at a time.
---@param able Piece[][]
---@return Piece[][][]
function engagement.attacks(able)
  local attacks = {}
  for index, patrol in ipairs(able) do
    attacks[index] = { patrol }
  end
  return attacks
end

--- The raid's own CAP missions that could defend it where it is. None can.
---@param _raid Activation
---@return Piece[][]
function engagement.cover(_raid)
  return {}
end

--- Those of `engagement.cover` that do defend a raid against an attack of some strength.
---@param raid Activation
---@param _strength integer
---@return Piece[][]
function engagement.commit_cover(raid, _strength)
  return engagement.cover(raid)
end

--- What some CAP missions count for together, against or beside a raid.
---@param fighting Piece[][]
---@param raid Activation
---@param range? integer by default, each mission's own
---@return integer
function engagement.total(fighting, raid, range)
  local total = 0
  for _, patrol in ipairs(fighting) do
    total = total + engagement.strength(patrol, raid.force, range or board.distance(patrol[1].at, raid.at))
  end
  return total
end

--- Where some CAP missions are, as in "Bodo (3516) and 3412".
---@param fighting Piece[][]
---@return string
function engagement.stations(fighting)
  local names = {}
  for index, patrol in ipairs(fighting) do
    names[index] = board.name(patrol[1].at)
  end
  local last = table.remove(names)
  return #names > 0 and table.concat(names, ", ") .. " and " .. last or last
end

---@param fighting Piece[][]
---@param raid Activation
local function log_strengths(fighting, raid)
  for _, patrol in ipairs(fighting) do
    local range = board.distance(patrol[1].at, raid.at)
    local strength, terms, cell = engagement.strength(patrol, raid.force, range)
    local text = ("At %s the CAP of {pieces} counts for %d."):format(words.count(range, "hex", "hexes"), strength)
    events.emit("note", { text = text, rule = "8.2", detail = true, pieces = patrol, terms = terms, cell = cell })
  end
end

--- CAP missions make one attack on the active aircraft. Without an escort those can do no harm (10.7).
---@param fighting Piece[][]
---@param raid Activation
---@return boolean turned_back
function engagement.fight(fighting, raid)
  local attackers, attack = collections.joined(fighting), engagement.total(fighting, raid)
  events.emit("air-combat", {
    text = ("The CAP over %s attacks {defenders} at %s."):format(engagement.stations(fighting), board.name(raid.at)),
    rule = "8.2",
    attackers = attackers,
    defenders = raid.force,
    from = attackers[1].at,
    at = raid.at,
  })
  log_strengths(fighting, raid)
  local cover = engagement.commit_cover(raid, attack)
  log_strengths(cover, raid)
  local defenders = collections.joined({ raid.force, unpack(cover) })
  local defense = counters.total(raid.force, "anti_air") + engagement.total(cover, raid)
  local result =
    air_to_air.roll({ kind = "cap", attackers = attackers, defenders = defenders, attack = attack, defense = defense })
  if engagement.is_escorted(defenders) then
    missions.send_home(air_to_air.suffer(attackers, result.attacker))
  elseif result.attacker.returns or result.attacker.steps > 0 then
    local text = "The raid has no escort, so the CAP suffers nothing."
    events.emit("note", { text = text, rule = air_to_air.rule, detail = true })
  end
  missions.send_home(collections.filter(air_to_air.suffer(defenders, result.defender), function(piece)
    return piece.cap
  end))
  return result.defender.returns
end

return engagement
