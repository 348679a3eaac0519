--- How the captain scouts, picks its segments and weighs the enemy's reply.
local board = require("lib.board")
local deployment = require("fleet.advice.deployment")
local exchange = require("fleet.captain.exchange")
local opposition = require("fleet.captain.opposition")
local raiding = require("fleet.tests.support.raiding")
local state = require("lib.state")
local test = require("lib.test")
local worth = require("fleet.advice.worth")

test.case("harm is a target's worth for each roll that damages it", function(t)
  local hunter, boat = t.position({ { "NpNws", at = "2614" }, { "Mgnit", at = "2618" } })
  -- ASW 9 gives a 3 or 4 on rolls of 5 to 9, against Defense 6. ASW 2 never gives the 4 that Defense 8 needs.
  t.equal({ exchange.harm({ hunter }, { boat }), exchange.harm({ boat }, { hunter }) }, { 5 * worth.of(boat), 0 })
end)

test.case("a submarine's peril is a fifth until it is exposed, and ends at a move and a hex", function(t)
  local boat = t.position({ { "Mgnit", at = "2618" }, { "NpNws", at = "2614" } })
  local peril, harm = exchange.peril({ boat }), 5 * worth.of(boat)
  t.equal({ peril("2618", true), peril("2618"), peril("2619", true) }, { harm, 0.2 * harm, 0 })
end)

test.case("CAP discounts a raid by the air-to-air table", function(t)
  local bomber = t.position({ { "BUC", at = "3532" }, { "S27", at = "3805", cap = true } })
  -- 8 against 2 is the 3-1 column for CAP: one roll in ten gets through, and the ten cost 12 steps.
  local left = opposition.discount({ by = "air", force = { bomber }, from = "3806" }, 1000)
  t.equal(left, 100 - 1.5 * 12 * worth.of(bomber))
end)

for _, screened in ipairs({ true, false }) do
  test.case(("the captain's submarine %s"):format(screened and "avoids a strong screen" or "attacks a frigate"), function(t)
    t.position({ { "Knox", at = "2617", detected = "local" } })
    for _, id in ipairs(screened and { "Spnce", "Msbgr", "Rdgrs", "Cnoly" } or {}) do
      t.position({ { id, at = "2617", detected = "local" } })
    end
    local boat = t.position({ { "Ksngv", at = "2613" } })
    local attacks = raiding.captain_attacks(t, "soviet", "submarine")
    t.equal({ #attacks, board.distance(boat.at, "2617") == 1 }, { screened and 0 or 1, not screened })
  end)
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
