--- Special rules that hand out missiles. Each takes the rule number that its refusals cite.
local collections = require("lib.collections")
local combat = require("fleet.combat")
local conditions = require("fleet.advanced.conditions")
local counters = require("fleet.counters")
local counter = require("fleet.display.counter")
local cruise = require("fleet.combat.cruise")
local events = require("lib.events")
local pieces = require("lib.pieces")
local raids = require("fleet.advice.raids")
local rules = require("lib.rules")
local ssm = require("fleet.combat.ssm")
local state = require("lib.state")
local units = require("lib.units")
local who = require("fleet.special.who")
local words = require("fleet.words")

local missiles = {}

--- Whether a scenario's ration binds an air unit. Its carrier's roster (20.4) takes the place of any.
---@param aircraft Who
---@param piece Piece
---@return boolean
local function is_rationed(aircraft, piece)
  return who.is(aircraft, piece) and not conditions.stock(piece, "ssm")
end

--- Each of these air units may fire its counter's special SSM once.
---@param rule string
---@param aircraft Who
function missiles.one_shot(rule, aircraft)
  who.check(aircraft)

  ---@param piece Piece
  ---@return boolean
  local function carries(piece)
    return piece.unit.special_ssm ~= false and is_rationed(aircraft, piece)
  end

  rules.wrap(ssm, "strength", function(strength, piece)
    return carries(piece) and counters.value(piece, "special_ssm") or strength(piece)
  end)
  rules.wrap(ssm, "range", function(range, piece)
    return carries(piece) and counters.value(piece, "special_ssm_range") or range(piece)
  end)
  rules.wrap(ssm, "ratings", function(ratings, piece)
    return carries(piece) and { "special_ssm", "special_ssm_range" } or ratings(piece)
  end)
  combat.limits:add({
    id = "one shot " .. #combat.limits.entries + 1,
    rule = rule,
    refuses = function(attackers, attack)
      for _, piece in ipairs(attack.kind == "ssm" and attackers or {}) do
        if piece.fired and carries(piece) then
          return piece.id .. " has made its one missile attack of the game."
        end
      end
    end,
  })
  events.on("attack", function(event)
    for _, piece in ipairs(event.attack.kind == "ssm" and event.attack.attackers or {}) do
      if carries(piece) then
        pieces.set(piece, "fired", true)
      end
    end
  end)
end

--- Some air units share a number of SSM attacks, one for each unit that fires. Damage does not weaken them.
---@param rule string
---@param terms { who: Who, shots: integer, strength: integer, range: integer }
function missiles.pool(rule, terms)
  rules.check_keys("a pool of missiles", terms, { who = true, shots = true, strength = true, range = true })
  if not (terms.who and terms.shots and terms.strength and terms.range) then
    error("a pool of missiles needs `who`, `shots`, `strength` and `range`")
  end
  who.check(terms.who)
  local id = "missile_pool_" .. #combat.limits.entries + 1
  state.declare({ [id] = { default = terms.shots } })

  ---@param piece Piece
  ---@return boolean
  local function draws(piece)
    return is_rationed(terms.who, piece)
  end

  rules.wrap(ssm, "strength", function(strength, piece)
    return draws(piece) and ssm.issued_strength(piece, piece.role == "INT" and 0 or terms.strength) or strength(piece)
  end)
  rules.wrap(ssm, "range", function(range, piece)
    return draws(piece) and terms.range or range(piece)
  end)
  rules.wrap(ssm, "ratings", function(ratings, piece)
    return draws(piece) and {} or ratings(piece)
  end)
  -- A unit with no other weapon must still be offered the attack role (10.2).
  rules.wrap(raids, "payload", function(payload, piece)
    local own = payload(piece)
    return own == 0 and state.now[id] > 0 and draws(piece) and terms.strength or own
  end)
  rules.wrap(counter, "notes", function(notes, piece)
    local shown, left = notes(piece), words.count(state.now[id], "SSM attack")
    if draws(piece) then
      table.insert(
        shown,
        ("It shares %s, of strength %d and range %d (%s)."):format(left, terms.strength, terms.range, rule)
      )
    end
    return shown
  end)
  combat.limits:add({
    id = id,
    rule = rule,
    refuses = function(attackers, attack)
      local left = state.now[id]
      return attack.kind == "ssm"
        and collections.count(attackers, draws) > left
        and ("These aircraft share %d missile attacks, and have %s left."):format(
          terms.shots,
          left > 0 and left or "none"
        )
    end,
  })
  events.on("attack", function(event)
    local fired = event.attack.kind == "ssm" and collections.count(event.attack.attackers, draws) or 0
    if fired > 0 then
      state.set(id, state.now[id] - fired)
      local text = ("Missile attacks left to these aircraft: %d of %d."):format(state.now[id], terms.shots)
      events.emit("note", { text = text, rule = rule, detail = true })
    end
  end)
end

--- Each of these ships and submarines that has cruise missiles may make so many attacks with them; by default one.
---@param _rule string as every special rule takes; refusals cite the rule of cruise missiles itself
---@param terms { who: Who, shots?: integer }
function missiles.cruise(_rule, terms)
  rules.check_keys("cruise missiles", terms, { who = true, shots = true })
  who.check(terms.who or error("cruise missiles need `who`"))
  local named = terms.who.id or {}
  for _, id in ipairs(type(named) == "table" and named or { named }) do
    if not units.get(id).cruise then
      error(("%s has no `cruise` rating; give it one with units.patch"):format(id))
    end
  end
  rules.wrap(cruise, "shots", function(shots, piece)
    return who.is(terms.who, piece) and (terms.shots or 1) or shots(piece)
  end)
end

return missiles
