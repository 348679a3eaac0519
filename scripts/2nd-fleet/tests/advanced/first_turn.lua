-- scenario: 2nd-fleet/10
--- 28.4, and the scenario's other limits on attacks.
local base_damage = require("fleet.base_damage")
local combat = require("fleet.combat")
local engagement = require("fleet.cap.engagement")
local events = require("lib.events")
local pieces = require("lib.pieces")
local ssm = require("fleet.combat.ssm")
local support = require("fleet.tests.support")
local test = require("lib.test")

local SHIPS = { { "Luce", at = "2812", detected = "local" }, { "Tula", at = "2814", detected = "local" } }

---@return string? rule that keeps Luce from firing at Tula
local function ban()
  local active = { side = "nato", kind = "surface", force = { pieces.get("Luce") }, at = "2812", attacks = {} }
  return select(2, combat.refusal(combat.plan(active, "ssm", { at = "2814" })))
end

---@param t Tester
local function air_combat(t)
  local attacker, defender = t.position({ { "M23", at = "3605" }, { "F16", at = "3308" } })
  t.run(function()
    events.emit("air-combat", { attackers = { attacker }, defenders = { defender } })
  end)
end

test.case("NATO may attack in turn 1 only after the Soviet side has", function(t)
  t.position(SHIPS, { segment = 1 })
  t.is_true(ban())
  t.position({ { "Knox", at = "2816", detected = "local" } })
  t.any_dice()
  support.activate(t, { "Tula" })
  t.answer("order", "ssm 2816")
  support.routine(t)
  t.equal(ban(), nil)
end)

test.case("there is no limit in turn 2", function(t)
  t.position(SHIPS, { turn = 2, segment = 1 })
  t.equal(ban(), nil)
end)

test.case("Soviet interception does not lift the ban", function(t)
  t.position(SHIPS)
  air_combat(t)
  t.is_true(ban())
end)

test.case("an attack by Soviet CAP lifts it", function(t)
  t.position(SHIPS, { segment = 2 })
  air_combat(t)
  t.equal(ban(), nil)
end)

test.case("NATO's CAP holds its fire too, and the Soviet CAP does not", function(t)
  local falcon, flogger = t.position({ { "F16", at = "3308", cap = true }, { "M23", at = "3605", cap = true } })
  t.is_true(engagement.restrictions:refusal({ falcon }, { met = {} }, "3307"))
  t.equal(engagement.restrictions:refusal({ flogger }, { met = {} }, "3604"), nil)
end)

test.case("20.4: without logistics, a starred squadron has one missile attack", function(t)
  local fresh, spent = t.position({ { "A6", at = "3516" }, { "A6", at = "3516", fired = true } })
  local attack = { kind = "ssm", side = "nato", by = "air", from = "2812", at = "2814" }
  t.equal({ ssm.strength(fresh), ssm.range(fresh) }, { 40, 2 })
  t.position({}, { activation = { from = "2812", force = {} } })
  t.equal(combat.limits:refusal({ fresh }, attack), nil)
  t.is_true(combat.limits:refusal({ spent }, attack))
end)

test.case("14.0: without logistics, airfields can be attacked and ports cannot", function(t)
  t.equal(base_damage.refusal("nato", { at = "3805", kind = "airfield" }), nil)
  t.is_true(base_damage.refusal("nato", { at = "3805", kind = "port" }))
end)
