--- 24.9. Osmtr has Close Combat 18/9, SSM 12, anti-air 4 and 4, and Defense 4. Spnce has Close Combat 12/6, SSM 8,
--- anti-air 0 and 5, and Defense 4. A lone ship's Defense roll is at -3, so a 0 takes nothing off.
-- option: close-combat=true
local battle = require("fleet.tests.support.battle")
local pieces = require("lib.pieces")
local raiding = require("fleet.tests.support.raiding")
local support = require("fleet.tests.support")
local test = require("lib.test")

local function meet(t, active, enemies, from, at)
  battle.position(t, battle.targets(at or "2615", enemies))
  raiding.launch(t, from or "2614", active)
end

--- Each attack so far, as its first ship and its strength.
local function shots(t)
  local found = {}
  for index, event in ipairs(t.events("attack")) do
    found[index] = table.concat({ event.text:match("^Close combat by (%a+).* (%d+)%.$") }, " ")
  end
  return found
end

test.case("24.9: on an odd roll the active side fires first, and a damaged ship answers with its back", function(t)
  meet(t, { "Osmtr" }, { "Spnce" })
  raiding.attack(t, "close 2615", 1, 0, 2, 0, 0)
  t.equal(shots(t), { "Osmtr 18", "Spnce 6" })
  t.equal(support.lookups(t, "attack-roll"), { { 2, 2, "15-20", 2 }, { 0, 0, "6-8", 0 } })
  t.equal({ support.condition("Spnce"), t.decision().kind }, { "damaged", "order" })
end)

test.case("24.9: on an even roll the inactive side fires first", function(t)
  meet(t, { "Osmtr" }, { "Spnce" })
  raiding.attack(t, "close 2615", 0, 0, 3, 0, 0)
  t.equal(shots(t), { "Spnce 12", "Osmtr 9" })
end)

test.case("24.9: sunk ships do not answer, and a force that sinks them all stays undetected", function(t)
  meet(t, { "Osmtr" }, { "Spnce" })
  raiding.attack(t, "close 2615", 1, 0, 9)
  t.equal({ shots(t), support.condition("Spnce"), pieces.get("Osmtr").detected }, { { "Osmtr 18" }, "sunk", false })
end)

test.case("24.9: an active force that is sunk first never fires, though it was undetected", function(t)
  meet(t, { "Osmtr" }, { "Spnce" })
  raiding.attack(t, "close 2615", 2, 0, 9)
  t.equal({ shots(t), support.condition("Osmtr"), t.decision() == nil }, { { "Spnce 12" }, "sunk", true })
end)

test.case("24.9: the survivors of the active force fire, and may then move", function(t)
  meet(t, { "Osmtr", "Grzin" }, { "Spnce" })
  t.dice(2, 0, 9, 0, 0)
  t.answer("order", "close 2615")
  t.answer("return-fire", "fire")
  support.routine(t)
  t.answer("allocate", { Grzin = 12 })
  support.routine(t)
  t.equal({ shots(t), support.condition("Grzin") }, { { "Spnce 12", "Osmtr 18" }, "sunk" })
  t.answer("order", { "2613" })
  t.equal(pieces.get("Osmtr").at, "2613")
end)

test.case("24.9: the inactive side may hold its fire", function(t)
  meet(t, { "Osmtr" }, { "Spnce" })
  t.dice(0, 0, 0)
  t.answer("order", "close 2615")
  t.is_true(t.standing_order("return-fire", "never"))
  t.equal(shots(t), { "Osmtr 18" })
end)

test.case("24.9: ships that have fired back can still activate and fire missiles", function(t)
  meet(t, { "Osmtr" }, { "Spnce" })
  raiding.attack(t, "close 2615", 1, 0, 0, 0, 0)
  t.answer("order", "done")
  support.activate(t, { "Spnce" })
  t.is_true(support.offers(t, "ssm 2614"))
end)

test.case("24.9: it leaves the ASW attack, but takes the place of the SSM attack", function(t)
  battle.position(t, battle.targets("2613", { "Jack" }))
  meet(t, { "Osmtr" }, { "Spnce" })
  raiding.attack(t, "close 2615", 1, 0, 0, 0, 0)
  t.is_true(support.offers(t, "asw Jack"))
  battle.refuses(t, "ssm 2615", "2615", "4.4", "twice")
end)

test.case("24.9: it cannot follow an SSM attack", function(t)
  meet(t, { "Osmtr" }, { "Spnce" })
  raiding.attack(t, "ssm 2615", 0, 0)
  battle.refuses(t, "close 2615", "2615", "4.4", "twice")
end)

test.case("24.9: a ship with no missiles fights with its guns, but only in the next hex", function(t)
  battle.position(t, battle.targets("2616", { "Knox" }))
  meet(t, { "ORvdt" }, { "Spnce" })
  t.is_true(support.offers(t, "close 2615"))
  battle.refuses(t, "close 2616", "2616", "24.9", "out of range")
end)

test.case("24.9: submarines cannot declare it", function(t)
  meet(t, { "Don" }, { "Spnce" })
  t.equal({ support.offers(t, "ssm 2615"), support.offers(t, "close 2615") }, { true, false })
end)

test.case("24.9: not across a land hexside", function(t)
  meet(t, { "ORvdt" }, { "Spnce" }, "3720", "3820")
  battle.refuses(t, "close 3820", "3820", "10.4", "cross land")
end)

test.case("24.9, 10.4: CAP helps against it as against missiles", function(t)
  t.position({ { "F14", at = "2615", cap = true } })
  meet(t, { "Osmtr" }, { "Spnce" })
  raiding.attack(t, "close 2615", 1, 0, 9)
  t.equal(support.defense_strength(t), 5 + 2)
end)

test.case("24.9, 10.4: ships in a fiord are hit at -3, and cannot fire back", function(t)
  meet(t, { "ORvdt" }, { "Spnce" }, "3416", "3516")
  raiding.attack(t, "close 3516", 0, 0, 0)
  t.equal({ shots(t), battle.modifiers(t, "attack-roll") }, { { "ORvdt 12" }, { -3 } })
end)

test.case("24.9: the odds take in the enemy's fire", function(t)
  meet(t, { "Osmtr" }, { "Spnce" })
  local odds = t.odds("close 2615")
  t.is_true(odds.Osmtr.damaged > 0 and odds.Spnce.sunk > odds.Osmtr.sunk)
end)

for _, case in ipairs({
  { "closes with a transport that cannot answer", "ORvdt", "IJima", { "close" } },
  { "fires missiles at a battleship rather than close with it", "Frnze", "Iowa", { "Missile" } },
  { "does not set a corvette's guns against a cruiser", "Grzin", "BHill", {} },
}) do
  local function chosen(t)
    local first = t.events("attack")[1]
    return { #t.events("close-combat") > 0 and "close" or first and first.text:match("^%a+") or nil }
  end
  test.case("the captain " .. case[1], function(t)
    meet(t, { case[2] }, { case[3] })
    t.any_dice()
    t.captain()
    t.equal(chosen(t), case[4])
  end)
  test.case("the suggestion " .. case[1], function(t)
    meet(t, { case[2] }, { case[3] })
    t.any_dice()
    t.answer("order")
    t.equal(chosen(t), case[4])
  end)
end
