--- How the captain scouts, picks its segments and weighs the enemy's reply.
local bases = require("fleet.bases")
local board = require("lib.board")
local deployment = require("fleet.advice.deployment")
local exchange = require("fleet.captain.exchange")
local hunt = require("fleet.captain.hunt")
local opposition = require("fleet.captain.opposition")
local raiding = require("fleet.tests.support.raiding")
local state = require("lib.state")
local support = require("fleet.tests.support")
local test = require("lib.test")
local worth = require("fleet.advice.worth")

test.case("harm is a target's worth for each roll that damages it", function(t)
  local hunter, boat = t.position({ { "NpNws", at = "2614" }, { "Mgnit", at = "2618" } })
  -- ASW 9 gives a 3 or 4 on rolls of 5 to 9, against Defense 6. ASW 2 never gives the 4 that Defense 8 needs.
  t.equal({ exchange.harm({ hunter }, { boat }), exchange.harm({ boat }, { hunter }) }, { 5 * worth.of(boat), 0 })
end)

test.case("half of a target's reply counts against an attack on it", function(t)
  local boat, hunter = t.position({ { "Mgnit", at = "2618" }, { "NpNws", at = "2614" } })
  t.equal(hunt.risk({ boat }, { hunter }), 0.5 * 5 * worth.of(boat))
end)

test.case("flak costs a bomber its worth for each roll that hits it", function(t)
  local bomber, ship = t.position({ { "A6", at = "3532" }, { "Frnze", at = "3025", task_force = true, group = 1 } })
  -- Anti-air 15, +2 and -3: a 5 or more only on a roll of 9, and a 3 on a roll of 5. Then 75 points give a 4 to 6 on
  -- rolls of 3 to 7, which damages, and a 7 or 8 on rolls of 8 and 9, which sinks.
  t.equal(exchange.harm({ bomber }, { ship }), (5 + 2 * 3) * worth.of(ship) - worth.of(bomber))
end)

test.case("CAP over a raid's own airfield counts against it", function(t)
  local bomber = t.position({ { "BUC", at = "3308" }, { "S27", at = "3905", cap = true } })
  local attack = { by = "air", force = { bomber }, from = "2614" }
  t.equal(opposition.discount(attack, 1000), 1000)
  t.position({ { "Kiev", at = "3307" }, { "Y36", at = "3307", carrier = "Kiev", cap = true } })
  t.is_true(opposition.discount(attack, 1000) < 500)
end)

for target, role in pairs({ ["3025"] = "INT", ["3805"] = "ATK" }) do
  test.case(("with enemy CAP over %s a fighter-bomber flies as %s"):format(target, role), function(t)
    local fighter = t.position({
      { "PHN", at = "3532" },
      { "BUC", at = "3532" },
      { "Grzin", at = "3026", detected = "local" },
      { "Kiev", at = target },
      { "Y36", at = target, carrier = "Kiev", cap = true },
    })
    support.segment(t, "nato", "air")
    t.answer("activate", { "PHN", "BUC" })
    t.captain("roles")
    t.equal(fighter.role, role)
  end)
end

test.case("the captain's outgunned frigate ends its move in a base", function(t)
  local frigate = t.position({ { "Bergn", at = "3311" }, { "Kiev", at = "3108" }, { "Frnze", at = "3108" } })
  raiding.captain_attacks(t, "nato", "surface")
  t.equal(bases.owner(frigate.at), "nato")
end)

test.case("CAP discounts a raid by the air-to-air table", function(t)
  local bomber = t.position({ { "BUC", at = "3532" }, { "S27", at = "3805", cap = true } })
  -- 8 against 2 is the 3-1 column for CAP: one roll in ten gets through, and the ten cost 12 steps.
  local left = opposition.discount({ by = "air", force = { bomber }, from = "3806" }, 1000)
  t.equal(left, 100 - 1.5 * 12 * worth.of(bomber))
end)

for _, screened in ipairs({ true, false }) do
  test.case(
    ("the captain's submarine %s"):format(screened and "avoids a strong screen" or "attacks a frigate"),
    function(t)
      t.position({ { "Knox", at = "2617", detected = "local" } })
      for _, id in ipairs(screened and { "Spnce", "Msbgr", "Rdgrs", "Cnoly" } or {}) do
        t.position({ { id, at = "2617", detected = "local" } })
      end
      local boat = t.position({ { "Ksngv", at = "2613" } })
      local attacks = raiding.captain_attacks(t, "soviet", "submarine")
      t.equal({ #attacks, board.distance(boat.at, "2617") == 1 }, { screened and 0 or 1, not screened })
    end
  )
end

local function allocate(t)
  t.step("allocation")
  while t.decision() do
    t.captain()
  end
end

test.case("the captain keeps patrol aircraft at home to attack a submarine that is being watched", function(t)
  local first, second = t.position({
    { "NIM", at = "3516" },
    { "NIM", at = "3516" },
    { "NpNws", at = "2614" },
    { "Mgnit", at = "2615" },
  })
  allocate(t)
  t.equal({ first.mission, second.mission }, { false, false })
end)

test.case("the captain's patrol aircraft searches for a submarine that its own could then attack", function(t)
  local scout = t.position({ { "NIM", at = "3516" }, { "Mgnit", at = "2615" }, { "NpNws", at = "2620" } })
  allocate(t)
  t.equal(scout.mission, "reconnaissance")
end)

test.case("the captain searches for the submarine that it can harm, not the most valuable", function(t)
  t.position({
    { "NIM", at = "3516", mission = "reconnaissance", zone = "NS" },
    { "Jack", at = "3016" },
    { "Volga", at = "3018" },
    { "Ksngv", at = "3014" },
  })
  t.dice(9)
  t.step("strategic-detection")
  t.captain()
  t.equal(t.events("search")[1].text:match("for (%a+)"), "Ksngv")
end)

for at, kind in pairs({ ["2616"] = "submarine", ["3018"] = "surface" }) do
  test.case(("with a contact at %s the captain's first segment is %s"):format(at, kind), function(t)
    t.position({
      { "NpNws", at = "2612" },
      { "Knox", at = "3020" },
      { "P3", at = "1831" },
      { "Grzin", at = at == "2616" and "2412" or "3023", detected = "local" },
    })
    t.procedure("fleet.segment", { side = "nato" })
    t.any_dice()
    t.captain("segment")
    t.equal(state.now.selected.nato, { kind })
  end)
end

test.case("the first squadron sets up where its CAP covers most airfields", function(t)
  local fighter = t.position({ { "F16", at = "3308" } })
  -- Andoya is within four hexes of Bardufoss and Bodo, which are five apart. Orland is farther from all.
  t.equal(deployment.preferences(fighter, { "3720", "3516", "3411", "3313" }, 1)[1], "3313")
end)

for _, contested in ipairs({ true, false }) do
  test.case(
    ("the captain's scout %s"):format(contested and "risks no bounce for a mere look" or "takes a look"),
    function(t)
      local scout = t.position({ { "NIM", at = "3516" }, { "Grzin", at = "3003" } })
      t.position(contested and { { "S27", at = "3806" } } or {})
      allocate(t)
      t.equal(scout.mission, not contested and "reconnaissance")
    end
  )
end
