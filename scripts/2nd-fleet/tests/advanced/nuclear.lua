-- option: logistics=true
-- option: nuclear-weapons=true
--- 21.0. Strengths are worked by hand from the counters.
local arsenal = require("fleet.options.nuclear-weapons.arsenal")
local battle = require("2nd-fleet.tests.support.battle")
local conditions = require("fleet.advanced.conditions")
local logistics = require("fleet.tests.support.logistics")
local pieces = require("lib.pieces")
local state = require("lib.state")
local support = require("fleet.tests.support")
local test = require("lib.test")

local FRUNZE = { { "Frnze", at = "2612" } }

--- Starts an attack in turn 4.
local function attack(t, force, targets, order, variables)
  t.position({}, { turn = 4 })
  t.position({}, variables)
  logistics.attack(t, force, targets, order)
end

local function is_offered(t)
  return t.decision() ~= nil and t.decision().kind == "nuclear-attack"
end

for ships, multiple in pairs({ [4] = 2, [5] = 3, [8] = 3, [9] = 4, [12] = 4, [13] = 5 }) do
  test.case(("21.2: nuclear SSMs against %d ships count %d times, for one box"):format(ships, multiple), function(t)
    local convoy = {}
    for index = 1, ships do
      convoy[index] = "Buyer"
    end
    attack(t, FRUNZE, convoy, "ssm 2614")
    t.answer("nuclear-attack", { "Frnze" })
    t.equal({ logistics.strengths(t), logistics.checked("Frnze") }, { { 22 * multiple }, { ssm = 1 } })
  end)
end

test.case("21.2: a nuclear unit cannot intensify, but its conventional consort can", function(t)
  attack(t, battle.stack("2612", { "Frnze", "Tula" }), { "Knox" }, "ssm 2614")
  t.answer("nuclear-attack", { "Frnze" })
  t.equal(t.decision().offered, { "Tula" })
  t.answer("intensity", { Tula = "intensive" })
  t.equal(logistics.strengths(t), { 44 + 27 })
end)

test.case("21.2: nuclear ASW counts three times, and spares the ships in the hex", function(t)
  t.position({ { "Grzin", at = "2614" } })
  attack(t, battle.stack("2613", { "Knox", "Gary" }), { "Mgnit" }, "asw Mgnit")
  battle.explains(t, pieces.get("Gary"), "21.1", "no nuclear weapon")
  t.answer("nuclear-attack", { "Knox" })
  t.equal({ logistics.strengths(t), support.condition("Grzin") }, { { 12 + 6 }, "fresh" })
end)

test.case("21.2: nuclear area anti-air counts three times", function(t)
  attack(t, { { "Knox", at = "2612" } }, { "Frnze" }, "ssm 2614")
  t.answer("nuclear-defense", { "Frnze" })
  t.equal({ support.defense_strength(t), logistics.checked("Frnze") }, { 24 + 7, { aaa = 1 } })
  t.equal(state.now.first_use, "soviet")
end)

test.case("21.2: nuclear area anti-air answers bombers too", function(t)
  attack(t, { { "S24", at = "2612" } }, { "Belnp" }, "strike bombing 2614")
  t.answer("nuclear-attack", "conventional")
  t.answer("nuclear-defense", { "Belnp" })
  t.equal({ support.defense_strength(t), state.now.first_use }, { 15 + 4, "nato" })
end)

test.case("21.2: nuclear ASW weapons add nothing to the defence against torpedoes", function(t)
  attack(t, { { "VFgnr", at = "2613" } }, { "Knox" }, "torpedo 2614", { first_use = "nato" })
  logistics.finish(t)
  t.equal(support.defense_strength(t), 4)
end)

test.case("21.2: an interceptor's nuclear bomb is multiplied as an attack unit's is", function(t)
  attack(t, { { "S24", at = "2612" } }, { "Buyer" }, "strike bombing 2614")
  t.answer("nuclear-attack", { "S24" })
  t.equal({ logistics.strengths(t), arsenal.sorties_left("SO", "bombing") }, { { 120 }, 3 })
end)

test.case("21.2: an air unit's nuclear ASW attack counts three times, for one of its nation's boxes", function(t)
  attack(t, { { "NIM", at = "2612" } }, { "Mgnit" }, "strike asw Mgnit")
  t.answer("nuclear-attack", { "NIM" })
  t.equal({ logistics.strengths(t), arsenal.sorties_left("UK", "asw") }, { { 24 }, 2 })
end)

test.case("21.1: a second type of SSM is not nuclear", function(t)
  attack(t, { { "Iowa", at = "2612", checked = { ssm = 4 } } }, { "Udloy" }, "ssm 2614")
  t.equal(t.decision().kind, "intensity")
end)

test.case("21.1: each air unit's nuclear attack takes one of its nation's boxes", function(t)
  local bombers = battle.stack("2612", { "T26", "T26" })
  attack(t, bombers, { "Knox" }, "ssm 2614", { nuclear_sorties = { ["SO ssm"] = 7 } })
  t.refused("nuclear-attack", { "T26", "T26-2" }, "21.1", "only 1")
  t.answer("nuclear-attack", { "T26" })
  t.equal({ logistics.strengths(t), arsenal.sorties_left("SO", "ssm") }, { { 144 + 72 }, 0 })
end)

test.case("21.2: a carrier's nuclear bomb takes both boxes, and flak leaves the multiple", function(t)
  t.position({ { "Rsvlt", at = "2612" } }, { turn = 4 })
  t.position({ { "A6", at = "2612", carrier = "Rsvlt" }, { "Baku", at = "2614", detected = "local" } })
  t.position(battle.targets("2614", { "Osmtr", "Otchy", "Ottuk" }))
  support.activate(t, { "A6" })
  support.order(t, "strike bombing 2614")
  t.answer("nuclear-attack", { "A6" })
  support.routine(t)
  t.dice(9, 0)
  t.answer("allocate", { Baku = 150 })
  t.equal(battle.logged(t, "note")[1], "The bombing goes on at strength 76.")
  t.equal({ logistics.checked("Rsvlt"), arsenal.sorties_left("US", "bombing") }, { { bomb = 1 }, 5 })
end)

for _, case in ipairs({
  { "the S24 can bomb", { "S24", at = "2612" }, "Knox", "strike bombing 2614", true },
  { "the T26 cannot bomb", { "T26", at = "2612" }, "Knox", "strike bombing 2614", false },
  { "a Buccaneer from Wick can bomb", { "BUC", at = "3532" }, "Udloy", "strike bombing 2614", true },
  { "a Buccaneer from Bodo cannot", { "BUC", at = "3516" }, "Udloy", "strike bombing 2614", false },
  {
    "a Harrier from a British carrier cannot",
    { "HAR", at = "2612", carrier = "Invcl" },
    "Udloy",
    "strike bombing 2614",
  },
  { "NATO aircraft have no SSMs", { "BUC", at = "2612" }, "Udloy", "ssm 2614", false },
  { "a Nimrod has depth bombs", { "NIM", at = "2612" }, "Mgnit", "strike asw Mgnit", true },
  { "a Norwegian Orion has none", { "P3", at = "2612" }, "Mgnit", "strike asw Mgnit", false },
  { "a submarine has ASW weapons", { "VFgnr", at = "2613" }, "Pogy", "asw Pogy", true },
  { "no torpedo attack on ships is nuclear", { "VFgnr", at = "2613" }, "Knox", "torpedo 2614", false },
  { "a Dutch ship of an armed class has none", { "Knox", at = "2613", nation = "NE" }, "Mgnit", "asw Mgnit", false },
}) do
  test.case("21.2: " .. case[1], function(t)
    t.position({ { "Invcl", at = "2612" } })
    attack(t, { case[2] }, { case[3] }, case[4])
    t.equal(is_offered(t), case[5] or false)
  end)
end

test.case("21.2: never against a base", function(t)
  local frunze = t.position(FRUNZE)
  t.equal(arsenal.restrictions:refusal(frunze, { kind = "ssm", by = "surface" }), nil)
  t.equal(select(2, arsenal.restrictions:refusal(frunze, { kind = "ssm", by = "surface", base = "port" })), "21.2")
end)

test.case("21.3: not in the first three turns", function(t)
  attack(t, FRUNZE, { "Knox" }, "ssm 2614", { turn = 3 })
  t.equal(is_offered(t), false)
end)

test.case("21.3: first use happens once, and Soviet first use leaves the Dutch in the war", function(t)
  attack(t, FRUNZE, { "Buyer" }, "ssm 2614")
  t.answer("nuclear-attack", { "Frnze" })
  logistics.attack(t, { { "Knox", at = "2613" } }, { "Mgnit" }, "asw Mgnit")
  t.answer("nuclear-attack", { "Knox" })
  t.equal({ #t.events("first-use"), state.now.first_use, conditions.has_withdrawn("NE") }, { 1, "soviet", false })
end)

test.case("21.3: NATO's first use takes the Dutch out of the game, not sunk", function(t)
  attack(t, battle.stack("2613", { "Knox", "Krtnr" }), { "Mgnit" }, "asw Mgnit")
  t.answer("nuclear-attack", { "Knox" })
  t.equal({ support.condition("Krtnr"), conditions.has_withdrawn("NE") }, { "withdrawn", true })
  t.equal(state.now.activation.force, { "Knox" })
end)

test.case("the suggestion does not go first for a frigate", function(t)
  attack(t, FRUNZE, { "Knox" }, "ssm 2614")
  t.answer("nuclear-attack")
  t.equal(state.now.first_use, false)
end)

test.case("after first use, the suggestion attacks and defends with them", function(t)
  attack(t, FRUNZE, { "Belnp" }, "ssm 2614", { first_use = "nato" })
  t.answer("nuclear-attack")
  t.answer("nuclear-defense")
  t.equal({ logistics.strengths(t), support.defense_strength(t) }, { { 44 }, 15 + 4 })
end)

test.case("21.0: more than twelve combat ships may stack", function(t)
  for _ = 1, 12 do
    t.position({ { "Knox", at = "2613" } })
  end
  t.position({ { "Luce", at = "2612" } })
  support.activate(t, { "Luce" })
  support.order(t, { "2613" })
  t.equal(pieces.get("Luce").at, "2613")
end)

for _, first in ipairs({ false, "nato" }) do
  test.case("the standing order to reply " .. (first and "fires after the enemy" or "never goes first"), function(t)
    attack(t, FRUNZE, { "Iowa" }, "ssm 2614", { first_use = first })
    t.standing_order("nuclear-attack", "reply")
    t.equal({ state.now.first_use, #t.events("nuclear-attack") }, { first, first and 1 or 0 })
  end)
end
