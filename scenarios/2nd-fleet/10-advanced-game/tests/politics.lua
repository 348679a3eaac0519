-- option: length=long
-- option: strategy=unrestricted
--- 25.0, 27.0. The rolls are read off our tables: 3 is a Random Event, and then 6 a Special Event.
local base_damage = require("fleet.base_damage")
local bases = require("fleet.bases")
local board = require("lib.board")
local conditions = require("fleet.advanced.conditions")
local events = require("lib.events")
local ground_forces = require("fleet.advanced.invasion.ground_forces")
local invasions = require("fleet.tests.support.invasions")
local missions = require("fleet.strategic.missions")
local reinforcements = require("fleet.advanced.reinforcements")
local strategy = require("fleet.advanced.politics.strategy")
local support = require("fleet.tests.support")
local campaign = require("scenario.tests.support")
local test = require("lib.test")
local victory = require("lib.victory")

local politics = invasions.politics
local BANAK, TROMSO, BARDUFOSS, BODO = "3308", "3311", "3411", "3516"

test.case("25.1: there is no roll in turn 1, and the third advance ends the game", function(t)
  t.step("political-events")
  politics(t, 4, 0)
  t.equal(conditions.armistice(), 0)
  politics(t, 7, 6)
  politics(t, 10, 7)
  t.equal({ conditions.armistice(), t.result() == nil }, { 2, true })
  politics(t, 13, 9)
  t.is_true(t.result())
end)

for _, case in ipairs({ { "collapse", 0, 4 }, { "breakthrough", 1, 6 } }) do
  test.case(("25.2: a UN %s changes the roll by one, however often it happens"):format(case[1]), function(t)
    politics(t, 4, 4, case[2])
    politics(t, 7, 4, case[2])
    t.any_dice()
    politics(t, 10, 5)
    t.equal(t.events("political-event")[5].roll.total, case[3])
  end)
end

test.case("25.2: a command failure closes the rolled zones to one side, for one day", function(t)
  local bear, orion = t.position({ { "T95D", at = "3805" }, { "P3", at = "3313" } })
  politics(t, 4, 3, 2, 1, 0) -- odd is Soviet; a zone roll of 0 is the Labrador and Barents Seas (17.0)
  t.equal(select(2, missions.destinations:refusal(bear, "BS")), "25.2")
  t.equal(missions.destinations:refusal(bear, "NS"), nil)
  t.equal(missions.destinations:refusal(orion, "BS"), nil)
  t.position({}, { turn = 7 })
  t.equal(missions.destinations:refusal(bear, "BS"), nil)
end)

test.case("25.2: Banak, Tromso and Bardufoss fall in turn, for good, and then nothing does", function(t)
  local f16 = t.position({ { "F16", at = BANAK } })
  for day, place in ipairs({ BANAK, TROMSO, BARDUFOSS }) do
    t.equal(conditions.controller(place), "nato")
    politics(t, 1 + 3 * day, 3, 4)
    t.equal(conditions.controller(place), "soviet")
  end
  politics(t, 13, 3, 4)
  t.equal({ #t.events("base-control"), f16.removed }, { 3, "destroyed" })
  t.equal(base_damage.level({ at = TROMSO, kind = "port" }), base_damage.destroyed)
  invasions.garrison(t, BANAK, "nato", { parachutes = 9 })
  t.step("control")
  t.equal(conditions.controller(BANAK), "soviet")
end)

test.case("25.2: the advance passes over a base that parachutists hold", function(t)
  invasions.garrison(t, BANAK, "soviet", { parachutes = 1 })
  t.step("control")
  politics(t, 4, 3, 4)
  t.equal(conditions.controller(TROMSO), "soviet")
end)

for roll, leaving in ipairs({ "UK", "CA WG", "NO", "NO", "NO", "NO", "NE", "NE", "NE", "NE" }) do
  test.case(("25.3: a Break-up roll of %d loses %s"):format(roll - 1, leaving), function(t)
    politics(t, 4, 3, 6, 0, roll - 1)
    for _, nation in ipairs({ "UK", "CA", "WG", "NO", "NE", "US" }) do
      t.equal(conditions.has_withdrawn(nation), leaving:find(nation) ~= nil, nation)
    end
  end)
end

test.case("25.3: Norway's units leave unscored, its airfields shut, and its bases still defend", function(t)
  local own, guest, frigate = t.position({
    { "F16", at = BODO },
    { "F16", at = BODO, nation = "US" },
    { "Nrvik", at = "3416" },
  })
  politics(t, 4, 3, 6, 0, 2)
  t.equal({ own.removed, frigate.removed, (victory.score()) }, { "withdrawn", "withdrawn", 0 })
  t.equal(board.site(guest.at).name, "Wick")
  t.equal(select(2, bases.landing:refusal({ guest }, BODO)), "25.3")
  t.equal(ground_forces.needed(BODO, "soviet"), 6)
  t.is_true(reinforcements.barred:refusal({ side = "nato", units = { "F16" }, fields = {} }))
  t.is_true(not reinforcements.barred:refusal({ side = "nato", units = { "F16" }, fields = { nation = "US" } }))
end)

test.case("25.3: a withdrawn nation's ship that arrives among others goes home", function(t)
  politics(t, 4, 3, 6, 0, 0)
  local british, american = t.position({ { "York", at = "2614" }, { "Knox", at = "2614" } })
  t.run(function()
    events.emit("deployed", { side = "nato", pieces = { british, american } })
  end)
  t.equal({ british.removed, american.removed }, { "withdrawn", false })
end)

test.case("25.3: without the optional rule, both Britain and Norway may leave", function(t)
  politics(t, 4, 3, 6, 0, 0)
  politics(t, 7, 3, 6, 0, 2)
  t.is_true(conditions.has_withdrawn("UK") and conditions.has_withdrawn("NO"))
end)

test.case("25.3: the enemy picks an undamaged escort at sea for an accident", function(t)
  local knox = t.position({
    { "Knox", at = "2614" },
    { "Luce", at = "2614" },
    { "Byrd", at = "2614", damaged = true },
    { "Rsvlt", at = "2614" },
    { "York", at = "3834" },
  })
  politics(t, 4, 3, 6, 1, 0)
  t.equal({ t.decision().side, t.decision().offered }, { "soviet", { "Knox", "Luce" } })
  t.answer("accident", { "Knox" })
  t.is_true(knox.damaged)
end)

test.case("25.3: a submarine over sub-oceanic mountains is the one lost, and it scores", function(t)
  local spared, lost =
    t.position({ { "IKnev", at = "3805" }, { "Mgnit", at = board.places("sub-oceanic-mountains")[1] } })
  politics(t, 4, 3, 6, 3, 1)
  t.equal({ spared.removed, lost.removed, (victory.score()) }, { false, "sunk", -4 })
end)

test.case("25.3: accidents do nothing to a side with no unit at risk", function(t)
  politics(t, 4, 3, 6, 1, 0)
  politics(t, 7, 3, 6, 3, 0)
  t.equal({ #t.events("damaged"), #t.events("sunk") }, { 0, 0 })
end)

test.case("25.3, the example: NATO is enhanced only once, and then the Soviets can be", function(t)
  local function bonuses()
    return { (select(2, reinforcements.modifiers:terms("nato"))), (select(2, reinforcements.modifiers:terms("soviet"))) }
  end
  politics(t, 4, 3, 6, 4, 2)
  politics(t, 10, 3, 6, 4, 0)
  t.equal(bonuses(), { 3, 0 })
  politics(t, 13, 3, 6, 4, 1)
  t.equal(bonuses(), { 3, 3 })
end)

test.case("25.3: a delay costs one side this morning's roll and the next", function(t)
  politics(t, 4, 3, 6, 6, 1)
  for _, turn in ipairs({ 4, 7, 10 }) do
    t.position({}, { turn = turn })
    t.equal(reinforcements.restrictions:refusal("soviet") ~= nil, turn < 10)
    t.equal(reinforcements.restrictions:refusal("nato"), nil)
  end
end)

test.case("27.1, the example: Unrestricted opens Hofn and Bodo, and Wick only after escalation", function(t)
  invasions.give(t, "soviet", 1)
  t.step("invasion")
  t.is_true(support.offers(t, "parachutes 2329") and support.offers(t, "parachutes " .. BODO))
  t.equal({ t.why("3532") }, { "That base is closed until the strategy is World War 3.", "27.1" })
  t.answer("assault", "done")
  politics(t, 4, 3, 6, 8)
  politics(t, 7, 3, 6, 8)
  t.equal({ strategy.original(), strategy.current() }, { 3, 4 })
  t.step("invasion")
  t.is_true(support.offers(t, "parachutes 3532"))
end)

test.case("18.1: NATO may garrison any of its bases, whatever the strategy", function(t)
  invasions.give(t, "nato", 1)
  t.step("invasion")
  t.is_true(support.offers(t, "parachutes 3532"))
end)

test.case("26.2: a group of reinforcements brings its own side's Parachute markers", function(t)
  t.run(function()
    events.emit("wave", { side = "soviet", wave = 20 })
    events.emit("wave", { side = "nato", wave = 20 })
  end)
  t.equal({ ground_forces.in_hand("soviet", "parachutes"), ground_forces.in_hand("nato", "parachutes") }, { 3, 0 })
end)

test.case("28.6: the levels of the Unrestricted strategy", function(t)
  campaign.levels(t, { 108, 73, 38, 3, -32 })
end)

test.case("25.3: with no submarine over the mountains, the owner gives up any, damaged or not", function(t)
  t.position({ { "Pogy", at = "3736" }, { "Ula", at = "3412", damaged = true }, { "Mgnit", at = "3805" } })
  politics(t, 4, 3, 6, 3, 0)
  t.equal({ t.decision().side, t.decision().offered }, { "nato", { "Pogy", "Ula" } })
end)

test.case("25.3: a second delay costs the same side two more rolls", function(t)
  politics(t, 4, 3, 6, 6, 1)
  politics(t, 13, 3, 6, 6, 1)
  t.position({}, { turn = 16 })
  t.is_true(reinforcements.restrictions:refusal("soviet"))
end)

test.case("25.3: a Task Force that an ally leaves keeps its marker until the surface segment (6.2)", function(t)
  local luce = t.position({
    { "Luce", at = "2614", group = 1, task_force = true },
    { "Knox", at = "2614", group = 1, task_force = true },
    { "Byrd", at = "2614", group = 1, task_force = true },
    { "York", at = "2614", group = 1, task_force = true },
  })
  politics(t, 4, 3, 6, 0, 0)
  t.equal({ support.condition("York"), luce.task_force }, { "withdrawn", true })
end)

test.case("25.3: ground forces stay in a country that has left, and its bases can be taken", function(t)
  invasions.garrison(t, BODO, "nato", { commandos = 1 })
  politics(t, 4, 3, 6, 0, 2)
  invasions.give(t, "soviet", 1)
  t.step("invasion")
  t.answer("assault", "parachutes " .. BODO)
  t.equal({ ground_forces.strength(BODO, "nato"), conditions.controller(BODO) }, { 4, "soviet" })
end)
