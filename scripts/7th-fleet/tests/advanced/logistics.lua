-- option: logistics=true
-- option: nuclear-weapons=true
-- option: high-speeds=true
--- Where logistics and its options meet this game's own rules and nations.
local battle = require("fleet.tests.support.battle")
local logistics = require("fleet.tests.support.logistics")
local salvos = require("fleet.tests.support.salvos")
local support = require("fleet.tests.support")
local tables = require("lib.tables")
local test = require("lib.test")

local checked, SEA = logistics.checked, "2612"

test.case("an oiler fuels a ship, and a merchant tanker does not", function(t)
  t.position({ { "Kirk", at = "2614", checked = { fuel = 2 } }, { "OMaru", at = "2614" } })
  logistics.replenish(t, { { "Knox", at = SEA, checked = { fuel = 2 } }, { "Cimrn", at = SEA } })
  t.equal(t.decision().offered, { "Knox" })
  t.answer("replenish", { "Knox" })
  t.equal({ checked("Knox"), checked("Cimrn") }, { {}, { fp = 1 } })
end)

test.case("US ammunition suits Japanese ships but not Chinese ones", function(t)
  t.position({ { "Kiska", at = SEA } })
  logistics.replenish(t, battle.stack(SEA, { "Shrne", "Jinan" }, { checked = { asw = 1 } }))
  t.equal(t.decision().offered, { "Shrne" })
end)

test.case("a Chinese port gives an ally fuel only", function(t)
  logistics.replenish(t, battle.stack("0347", { "Knox", "Jinan" }, { checked = { asw = 1, fuel = 1 } }))
  t.answer("replenish", { "Knox", "Jinan" })
  t.equal({ checked("Knox"), checked("Jinan") }, { { asw = 1 }, {} })
end)

test.case(
  "10.6: a long-range ship that fires on passing bombers spends a box, and one too far off does not",
  function(t)
    salvos.bombers_passing(t)
    t.equal({ checked("BHill"), checked("Vncns") }, { { aaa = 1 }, {} })
  end
)

test.case("13.3: a carrier's Harpoon has strength 50, damaged or not", function(t)
  t.position({ { "Vnson", at = SEA } })
  logistics.attack(t, { { "A6", at = SEA, carrier = "Vnson", damaged = true } }, { "Sprnv" }, "ssm 2614")
  t.equal({ logistics.strengths(t), checked("Vnson") }, { { 50 }, { harpoon = 1 } })
end)

test.case("a cruise missile attack has its own shots, and takes no SSM box", function(t)
  logistics.attack(t, { { "Msour", at = "1420", cruise_shots = 1 } }, {}, "cruise port 0816")
  t.equal({ logistics.strengths(t), checked("Msour") }, { { 24 }, {} })
end)

test.case("10.4: nuclear anti-air multiplies the area value that is already doubled", function(t)
  t.position({}, { turn = 4 })
  logistics.attack(t, { { "Drozd", at = SEA } }, { "Reeves" }, "ssm 2614")
  t.answer("nuclear-attack", "conventional")
  t.answer("nuclear-defense", { "Reeves" })
  t.equal(support.defense_strength(t), 6 * 2 * 3 + 4)
end)

test.case("US destroyers make high speed, and Japanese ones do not", function(t)
  t.position(battle.stack(SEA, { "Kinkd", "Shrne" }))
  support.activate(t, { "Kinkd" })
  t.is_true(support.offers(t, "high-speed"))
  support.activate(t, { "Shrne" })
  t.is_true(not support.offers(t, "high-speed"))
end)

test.case("what is printed only in 2nd Fleet's rulebook is estimated here", function(t)
  t.equal(tables.cell("roster-ships", "Iowa", "Fuel").source, "estimated")
  t.equal(tables.cell("nuclear-multiples", "multiple", "13+").source, "estimated")
  t.equal(tables.cell("first-use", "allied", "Penalty").source, "estimated")
end)
