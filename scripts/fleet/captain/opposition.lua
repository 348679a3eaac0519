--- What the captain expects enemy CAP to do to a raid.
local air_to_air = require("fleet.combat.air_to_air")
local board = require("lib.board")
local cache = require("lib.cache")
local counters = require("fleet.counters")
local engagement = require("fleet.cap.engagement")
local patrols = require("fleet.cap.patrols")
local sides = require("lib.sides")
local tables = require("lib.tables")
local worth = require("fleet.advice.worth")

local opposition = {}

--- What a step lost counts for, between damage at 1 and destruction at 3 for two.
local STEP = 1.5

---@type fun(side: string): Piece[][]
local aloft = cache.answers(function(side)
  return patrols.all(side)
end)

--- The Anti-Air value of the enemy CAP that could meet aircraft as they reach a hex.
---@param force Piece[]
---@param place Place
---@return integer
function opposition.guards(force, place)
  local guards = 0
  for _, patrol in ipairs(aloft(sides.enemy(force[1].side))) do
    local range = math.max(1, board.distance(patrol[1].at, place))
    guards = guards + (range <= engagement.range and engagement.strength(patrol, force, range) or 0)
  end
  return guards
end

--- What is left of an attack's gain, over ten rolls, once the CAP over its target or its base has had its turn: nothing if the raid is turned back,
--- less the steps that it loses.
---@param attack Attack
---@param gain number
---@return number
function opposition.discount(attack, gain)
  local force = attack.force
  local guards = attack.by == "air"
      and math.max(opposition.guards(force, attack.from), opposition.guards(force, force[1].at))
    or 0
  if guards == 0 then
    return gain
  end
  local defense = counters.total(force, "anti_air")
  local column =
    air_to_air.column({ kind = "cap", attackers = {}, defenders = force, attack = guards, defense = defense })
  local through, steps = 0, 0
  for roll = 0, 9 do
    local lost, returns = tostring(tables.lookup("air-to-air", roll, column).value):match("/(%d+)(r?)$")
    through, steps = through + (returns == "" and 1 or 0), steps + tonumber(lost)
  end
  return gain * through / 10 - STEP * steps * worth.total(force) / #force
end

return opposition
