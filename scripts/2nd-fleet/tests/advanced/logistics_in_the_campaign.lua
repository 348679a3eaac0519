-- scenario: 2nd-fleet/10
-- option: logistics=true
-- option: nuclear-weapons=true
--- 20.0 and 21.0 where they meet the rest of the Advanced Game, and the suggestions, which look to the game's end.
local battle = require("2nd-fleet.tests.support.battle")
local collections = require("lib.collections")
local logistics = require("fleet.tests.support.logistics")
local pieces = require("lib.pieces")
local release = require("fleet.options.nuclear-weapons.release")
local scenario = require("lib.scenario")
local support = require("fleet.tests.support")
local test = require("lib.test")
local victory = require("lib.victory")
local zones = require("fleet.strategic.zones")

local checked, ROSYTH, SEA = logistics.checked, "3834", "2612"

test.case("20.4, the example: two F18s bomb a port, and the A6 fires a Harpoon", function(t)
  battle.position(t, battle.carrier("3502", { "F18", "F18", "A6" }), battle.targets("3503", { "Udloy" }))
  t.position({}, { turn = 2 })
  t.any_dice()
  support.activate(t, { "F18", "F18-2" })
  support.order(t, "strike bombing port 3605")
  logistics.finish(t)
  t.equal(checked("Rsvlt"), { bomb = 2 })
  support.activate(t, { "A6" })
  support.order(t, "ssm 3503")
  t.answer("air-ssm", { A6 = "harpoon" })
  t.equal({ checked("Rsvlt"), logistics.strengths(t) }, { { bomb = 2, harpoon = 1 }, { 120, 40 } })
end)

for weather, offered in pairs({ clear = { "Knox", "Tripe" }, squall = { "Knox" }, storm = {} }) do
  test.case(("17.0, 20.6: who replenishes when the weather is %s"):format(weather), function(t)
    t.position({ { "Cmden", at = SEA } }, { weather = { kind = weather, zones = { zones.of(ROSYTH), zones.of(SEA) } } })
    local used = { fuel = 1 }
    logistics.replenish(t, { { "Knox", at = ROSYTH, checked = used }, { "Tripe", at = SEA, checked = used } })
    t.equal(t.decision() and t.decision().offered or {}, offered)
  end)
end

test.case("18.5, 25.3: a captured port serves neither side, nor does one whose country has left the war", function(t)
  t.position({}, { captured = { ["1830"] = "assault" }, withdrawn = { "NO" } })
  local used = { fuel = 1 }
  logistics.replenish(t, {
    { "Udloy", at = "1830", checked = used },
    { "Knox", at = "1830", checked = used },
    { "Tripe", at = "3926", checked = used },
    { "Bgley", at = ROSYTH, checked = used },
  })
  t.equal(t.decision().offered, { "Bgley" })
end)

for _, case in ipairs({
  { "open while negotiations begin", { armistice = 1 }, "nuclear-attack" },
  { "barred once they progress", { armistice = 2 }, "intensity" },
  { "free then, if they were used before", { armistice = 2, first_use = "nato" }, "nuclear-attack" },
}) do
  test.case("21.3: nuclear weapons are " .. case[1], function(t)
    t.position({}, { turn = 4 })
    t.position({}, case[2])
    logistics.attack(t, { { "Frnze", at = SEA } }, { "Knox" }, "ssm 2614")
    t.equal(t.decision().kind, case[3])
  end)
end

test.case("21.3: the ban outlasts a setback in the negotiations", function(t)
  t.position({}, { turn = 4, armistice = 2 })
  t.step("action-start")
  t.position({}, { armistice = 1 })
  logistics.attack(t, { { "Frnze", at = SEA } }, { "Knox" }, "ssm 2614")
  t.equal(t.decision().kind, "intensity")
end)

for side, points in pairs({ soviet = -60, nato = 70 }) do
  test.case(("21.3, 28.5: first use by %s scores %d, on the strategy's line alone"):format(side, points), function(t)
    t.run(function()
      release.use(side)
    end)
    local total, lines = victory.score()
    local nuclear = collections.count(lines, function(line)
      return line.text:find("nuclear weapons") or line.text:find("first nuclear")
    end)
    t.equal({ total, nuclear, #t.events("victory-points") }, { points, 1, 1 })
  end)
end

-- By the table, over five rolls: 22, 33 and 44 points damage Rsvlt once, twice and twice. They sink Spnce three, three
-- and four times, and otherwise damage her.
for _, case in ipairs({
  { "one box on a destroyer", "Spnce", 2, 1 },
  { "two on a carrier", "Rsvlt", 2, 2 },
  { "three on a destroyer in the last turn", "Spnce", scenario.turns, 3 },
}) do
  test.case("the suggestion spends " .. case[1], function(t)
    t.position({}, { turn = case[3], nuclear_ban = true })
    logistics.attack(t, { { "Frnze", at = "2613" } }, { case[2] }, "ssm 2614")
    t.answer("intensity")
    t.equal(checked("Frnze"), { ssm = case[4] })
  end)
end

test.case("the suggestion keeps a submarine's last torpedoes, which are its defence", function(t)
  t.position({}, { turn = 2 })
  logistics.attack(t, { { "VFgnr", at = "2613", checked = { torpedo = 4 } } }, { "Rsvlt" }, "torpedo 2614")
  t.answer("intensity")
  t.equal(checked("VFgnr"), { torpedo = 5 })
end)

test.case("the suggestion replenishes what is low, and spends no point on what is nearly full", function(t)
  logistics.replenish(t, {
    { "Knox", at = SEA, checked = { fuel = 4, asw = 1 } },
    { "Tripe", at = SEA, checked = { fuel = 1 } },
    { "Cnoly", at = SEA, checked = { ssm = 2, fuel = 1 } },
    { "Cmden", at = SEA },
  })
  t.equal(t.standing_order("replenish", "when-low"), false)
  t.answer("replenish")
  t.equal({ checked("Knox"), checked("Cmden") }, { { asw = 1 }, { fp = 1 } })
  t.equal({ pieces.get("Tripe").replenishing, pieces.get("Cnoly").replenishing }, { false, false })
end)

test.case("next to the enemy, the suggestion waits until a ship has run out", function(t)
  t.position({ { "Udloy", at = "2614" }, { "Cmden", at = SEA } })
  logistics.replenish(
    t,
    { { "Knox", at = SEA, checked = { fuel = 5 } }, { "Tripe", at = SEA, checked = { fuel = 6 } } }
  )
  t.answer("replenish")
  t.equal({ checked("Knox"), checked("Tripe") }, { { fuel = 5 }, {} })
end)

test.case("the standing order asks nothing while nobody is low", function(t)
  logistics.replenish(t, { { "Knox", at = ROSYTH, checked = { fuel = 1 } } })
  t.equal({ t.standing_order("replenish", "when-low"), checked("Knox") }, { true, { fuel = 1 } })
end)
