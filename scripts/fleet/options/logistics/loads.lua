--- 20.2 to 20.4: the magazines that an attack draws on, and what a unit can fire from them.
local asw = require("fleet.combat.asw")
local bases = require("fleet.bases")
local board = require("lib.board")
local collections = require("lib.collections")
local combat = require("fleet.combat")
local conditions = require("fleet.advanced.conditions")
local counters = require("fleet.counters")
local events = require("lib.events")
local roster = require("fleet.options.logistics.roster")
local rules = require("lib.rules")
local ssm = require("fleet.combat.ssm")
local stores = require("fleet.options.logistics.stores")
local tables = require("lib.tables")
local torpedo = require("fleet.combat.torpedo")
local words = require("fleet.words")

local loads = {}

--- A row of boxes that a unit can attack from.
---@class Magazine
---@field owner Piece the unit, or an air unit's carrier
---@field kind string
---@field strength? integer in place of the counter's value
---@field range? integer

--- What one unit fires in an attack.
---@class Load
---@field key string as the decision offers it
---@field magazine? Magazine none if nothing is checked off
---@field boxes integer
---@field percent integer of its usual strength, rounded down

--- 20.2: a normal, an intensive and a maximum attack.
loads.levels = {
  { key = "normal", boxes = 1, percent = 100 },
  { key = "intensive", boxes = 2, percent = 150 },
  { key = "maximum", boxes = 3, percent = 200 },
}

local NORMAL_ONLY = { loads.levels[1] }

---@type Load
local FREE = { key = "normal", boxes = 0, percent = 100 }

--- 20.4: the carrier whose AIR SSMs an air unit may fire.
---@param piece Piece
---@return Piece?
local function armoury(piece)
  return piece.carrier and piece.unit.special_ssm and bases.carrier(piece) or nil
end

---@param aircraft Piece
---@param carrier Piece
---@return Magazine[]
local function air_ssms(aircraft, carrier)
  local found, full = {}, aircraft.unit.special_ssm
  -- Damage weakens these as much as it does the counter's own missile.
  local face = aircraft.damaged and aircraft.unit.special_ssm_damaged or full
  for _, kind in ipairs(counters.value(aircraft, "special_ssm") > 0 and roster.air_ssms or {}) do
    if (roster.boxes(carrier.unit, kind) or 0) > 0 then
      local row = roster.heading(kind)
      local attack = tables.cell("air-ssms", row, "Attack").value
      local strength = ssm.issued_strength(aircraft, math.ceil(attack * face / math.max(1, full)))
      local range = tables.cell("air-ssms", row, "Range").value
      found[#found + 1] = { owner = carrier, kind = kind, strength = strength, range = range }
    end
  end
  return found
end

---@param vessel Piece
---@return Magazine[]
local function own_ssms(vessel)
  local unit = vessel.unit
  local found = {
    {
      owner = vessel,
      kind = "ssm",
      strength = counters.value(vessel, "ssm"),
      range = counters.value(vessel, "ssm_range"),
    },
  }
  if (roster.boxes(unit, "second_ssm") or 0) > 0 then
    local strength = tonumber(roster.entry(unit, "second_attack")) or 0
    found[2] = {
      owner = vessel,
      kind = "second_ssm",
      strength = vessel.damaged and math.ceil(strength / 2) or strength,
      range = tonumber(roster.entry(unit, "second_range")) or 0,
    }
  end
  return found
end

--- The magazines, full or empty, that a unit has for a kind of attack; nil if that costs it no ammunition.
---@param piece Piece
---@param kind string
---@return Magazine[]?
function loads.magazines(piece, kind)
  local by = counters.kind(piece)
  if by == "air" then
    local carrier = kind == "bombing" and bases.carrier(piece) or kind == "ssm" and armoury(piece)
    return carrier and (kind == "ssm" and air_ssms(piece, carrier) or { { owner = carrier, kind = "bomb" } }) or nil
  end
  local boxes = kind == "asw" and by == "submarine" and "torpedo" or kind
  if (kind == "ssm" or kind == "asw" or kind == "torpedo") and roster.boxes(piece.unit, boxes) then
    return kind == "ssm" and own_ssms(piece) or { { owner = piece, kind = boxes } }
  end
end

---@param magazine Magazine
---@return integer
local function left(magazine)
  return stores.left(magazine.owner, magazine.kind) or 0
end

--- Whether a unit's ammunition for a kind of attack is counted, and gone.
---@param piece Piece
---@param kind string
---@return boolean
function loads.is_dry(piece, kind)
  local magazines = loads.magazines(piece, kind)
  for _, magazine in ipairs(magazines or {}) do
    if left(magazine) > 0 then
      return false
    end
  end
  return magazines ~= nil
end

--- 20.2: whether a unit may make an attack intensive or maximum.
---@param _piece Piece
---@param attack Attack
---@return boolean
function loads.may_intensify(_piece, attack)
  return attack.by ~= "air" and (attack.kind == "ssm" or attack.kind == "torpedo")
end

--- What a unit could fire in an attack, lightest first within each magazine. The keys are those of `loads.levels`,
--- with "second " in front for a second type of SSM, or else the kind of AIR SSM.
---@param piece Piece
---@param attack Attack
---@return Load[]
function loads.open(piece, attack)
  local magazines, open = loads.magazines(piece, attack.kind), {}
  if not magazines then
    return { FREE }
  end
  local levels = loads.may_intensify(piece, attack) and loads.levels or NORMAL_ONLY
  for _, magazine in ipairs(magazines) do
    local reaches = not magazine.range or magazine.range >= board.distance(attack.from, attack.at)
    for _, level in ipairs(reaches and magazine.strength ~= 0 and levels or {}) do
      local key = table.find(roster.air_ssms, magazine.kind) and magazine.kind
        or (magazine.kind == "second_ssm" and "second " or "") .. level.key
      local load = { key = key, magazine = magazine, boxes = level.boxes, percent = level.percent }
      open[#open + 1] = level.boxes <= left(magazine) and load or nil
    end
  end
  -- 24.9: in Close Combat, a ship with no missile to fire still has its guns.
  return attack.variant and #open == 0 and { FREE } or open
end

--- The SSMs that stand for a unit until it chooses: those with the longest range that are left.
---@param magazines Magazine[]
---@return Magazine?
local function foremost(magazines)
  local best = nil
  for _, magazine in ipairs(magazines) do
    if left(magazine) > 0 and (not best or magazine.range > best.range) then
      best = magazine
    end
  end
  return best
end

for _, value in ipairs({ "strength", "range" }) do
  rules.wrap(ssm, value, function(inner, piece)
    local magazines = (piece.unit.ssm or piece.unit.special_ssm) and loads.magazines(piece, "ssm")
    if not magazines then
      return inner(piece)
    end
    local magazine = foremost(magazines)
    return magazine and (magazine.kind == "ssm" and inner(piece) or magazine[value]) or 0
  end)
end

for _, kind in ipairs({ asw, torpedo }) do
  rules.wrap(kind, "strength", function(strength, piece)
    local value = strength(piece)
    return value > 0 and loads.is_dry(piece, kind.id) and 0 or value
  end)
end

rules.wrap(conditions, "stock", function(stock, piece, kind)
  local carrier, sum = kind == "ssm" and armoury(piece), 0
  if not carrier then
    return stock(piece, kind)
  end
  for _, missile in ipairs(roster.air_ssms) do
    sum = sum + (stores.left(carrier, missile) or 0)
  end
  return sum
end)

rules.wrap(combat, "contribution", function(contribution, attack, piece)
  local load = attack.loads and attack.loads[piece.id]
  if not load then
    return contribution(attack, piece)
  end
  local magazine = not attack.variant and load.magazine
  -- The usual contribution is that of the SSMs with the longest range, which need not be those fired.
  local is_usual = magazine and magazine.kind == "ssm" and (foremost(own_ssms(piece)) or magazine).kind == "ssm"
  local usual = magazine and not is_usual and magazine.strength or contribution(attack, piece)
  return math.floor(usual * load.percent / 100)
end)

combat.limits:add({
  id = "out-of-ammunition",
  rule = "20.7",
  refuses = function(attackers, attack)
    for _, piece in ipairs(attack.variant and {} or attackers) do
      local first = loads.is_dry(piece, attack.kind) and (loads.magazines(piece, attack.kind) or {})[1]
      if first and stores.used(first.owner, first.kind) > 0 then
        local name = table.find(roster.air_ssms, first.kind) and "air SSMs" or stores.name(first.kind)
        return ("%s is out of %s."):format(first.owner.id, name)
      end
    end
  end,
})
-- It goes first, as a plainer reason than having no weapon.
table.insert(combat.limits.entries, 1, table.remove(combat.limits.entries))

combat.limits:add({
  id = "carriers-magazines",
  rule = "20.4",
  refuses = function(attackers, attack)
    for _, piece in ipairs(attack.by == "air" and attackers or {}) do
      local boxes = 0
      for _, load in ipairs(loads.open(piece, attack)) do
        boxes = boxes + (load.magazine and left(load.magazine) or #attackers)
      end
      local sharing = collections.count(attackers, function(other)
        return other.carrier == piece.carrier and loads.magazines(other, attack.kind)
      end)
      if sharing > boxes then
        return ("%s can arm only %s for this attack."):format(piece.carrier, words.count(boxes, "air unit"))
      end
    end
  end,
})

events.on("attack", function(event)
  local attack = event.attack
  for _, piece in ipairs(attack.loads and attack.attackers or {}) do
    local load = attack.loads[piece.id]
    if load.magazine then
      local rule = attack.by == "air" and "20.4" or attack.by == "submarine" and "20.3" or "20.2"
      stores.spend(load.magazine.owner, load.magazine.kind, load.boxes, rule)
    end
  end
end)

return loads
