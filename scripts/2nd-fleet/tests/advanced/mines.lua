-- option: mines=true
--- 23.0 without logistics. Bodo is 3516, and ships leave it for 3416.
local acting = require("fleet.tests.support.acting")
local environment = require("fleet.tests.support.environment")
local pieces = require("lib.pieces")
local state = require("lib.state")
local support = require("fleet.tests.support")
local test = require("lib.test")

local function mined(t, mines)
  t.position({}, { mines = mines })
end

local function miner(unit, at, zone)
  return { unit, at = at, mission = "mining", zone = zone }
end

local function conditions_of(ids)
  local found = {}
  for index, id in ipairs(ids:split(" ")) do
    found[index] = support.condition(id)
  end
  return table.concat(found, " ")
end

test.case("23.1: mining is a mission, but not for interceptors", function(t)
  t.position({ { "T16G", at = "3705" }, { "M23", at = "3705" } })
  t.step("allocation")
  t.refused("missions", { M23 = "mining BS" }, "7.1")
  t.answer("missions", { T16G = "mining NS" })
  t.equal(pieces.get("T16G").mission, "mining")
end)

test.case("23.1: each unit lays one mine on a mainland coast of its zone, Soviet first, and goes home", function(t)
  local orion, badger = t.position({ miner("P3", "3313", "BS"), miner("T16G", "3705", "NS") })
  t.step("mining")
  t.refused("lay-mine", "2815", "23.1", "coastal")
  t.refused("lay-mine", "3315", "23.1", "islands")
  t.refused("lay-mine", "3805", "23.1", "outside the zone")
  t.answer("lay-mine", "3516")
  t.answer("lay-mine", "3805")
  t.equal({ state.now.mines, badger.returned, orion.returned }, { { ["3516"] = 1, ["3805"] = 1 }, true, true })
end)

test.case("23.1: a unit that is bounced lays nothing", function(t)
  t.position({ miner("T16G", "3705", "NS"), { "F15", at = "3720", mission = "interception", zone = "NS" } })
  t.step("bounce")
  t.dice(3)
  t.answer("bounce", "bounce")
  t.step("mining")
  t.equal({ t.decision(), state.now.mines }, { nil, {} })
end)

test.case("23.1: a hex holds four markers, and the game has ten", function(t)
  mined(t, { ["3516"] = 4, ["3721"] = 4, ["3412"] = 1 })
  local _, second = t.position({ miner("T16G", "3705", "NS"), miner("T16C", "3705", "NS") })
  t.step("mining")
  t.refused("lay-mine", "3516", "23.1", "at most 4")
  t.answer("lay-mine", "3412")
  t.equal({ t.decision(), state.now.mines["3412"], second.returned }, { nil, 2, true })
end)

test.case("23.1: without logistics a submarine lays none", function(t)
  t.position({ { "Volga", at = "3416" } })
  t.step("mining")
  t.equal(t.decision(), nil)
end)

test.case("the suggestion mines the enemy's fullest port", function(t)
  t.position({ miner("T16G", "3705", "NS"), { "Knox", at = "3721" } })
  t.step("mining")
  t.answer("lay-mine")
  t.equal(state.now.mines, { ["3721"] = 1 })
end)

test.case("the suggested missions send one spare patrol aircraft to mine a busy port", function(t)
  t.position({ { "Rsvlt", at = "3721" }, { "Knox", at = "3721" } })
  t.position({ { "I38", at = "3705" }, { "I38", at = "3705" }, { "I38", at = "3705" } })
  t.step("allocation")
  t.answer("missions")
  t.equal(
    { pieces.get("I38").mission, pieces.get("I38-2").mission, pieces.get("I38-2").zone },
    { "reconnaissance", "mining", "NS" }
  )
  t.is_true(pieces.get("I38-3").mission ~= "mining")
end)

local FORCE = "Cnoly James Ogden FFshr"

local function leave_bodo(t, mines, ...)
  mined(t, { ["3516"] = mines })
  acting.begin(t, { { "Cnoly James Ogden", at = "3516" }, { "FFshr", at = "3516", damaged = true } })
  acting.activate(t, FORCE)
  t.dice(...)
  t.answer("order", { "3416" })
end

test.case("23.2 example: a 2 damages two ships, and on a 7 the Soviet player picks among the undamaged", function(t)
  leave_bodo(t, 4, 2, 7)
  t.equal(t.decision().side, "soviet")
  t.refused("mine-damage", { "Cnoly", "FFshr" }, "23.2")
  t.answer("mine-damage", { "Cnoly", "Ogden" })
  t.equal({ conditions_of(FORCE), pieces.get("Cnoly").at }, { "damaged fresh damaged damaged", "3416" })
end)

test.case("23.2 example: a 0 hits all four with no second roll, and sinks the damaged one", function(t)
  leave_bodo(t, 4, 0)
  t.equal({ conditions_of(FORCE), state.now.mines }, { "damaged damaged damaged sunk", { ["3516"] = 4 } })
end)

test.case("23.2: a roll equal to the mines damages one ship, and on a 5 the owner picks", function(t)
  leave_bodo(t, 4, 4, 5)
  t.equal(t.decision().side, "nato")
  t.answer("mine-damage", { "James" })
  t.equal(conditions_of(FORCE), "fresh damaged fresh damaged")
end)

test.case("23.2: on a 6 the enemy picks", function(t)
  leave_bodo(t, 4, 4, 6)
  t.equal(t.decision().side, "soviet")
end)

test.case("23.2: three hits fall on the three undamaged ships, with nothing to choose", function(t)
  leave_bodo(t, 4, 1)
  t.equal(conditions_of(FORCE), "damaged damaged damaged damaged")
end)

test.case("23.2: hits beyond the number of ships are lost", function(t)
  mined(t, { ["3516"] = 4 })
  acting.start(t, { { "Knox", at = "3516" } })
  t.dice(0)
  t.answer("order", { "3416" })
  t.equal(conditions_of("Knox"), "damaged")
end)

test.case("23.2: aircraft leave a mined hex unharmed", function(t)
  mined(t, { ["3516"] = 4 })
  acting.start(t, { { "F16", at = "3516" } })
  t.answer("order", { "3416" })
  t.equal({ t.events("mine-roll"), pieces.get("F16").at }, { {}, "3416" })
end)

test.case("23.2: a higher roll does nothing", function(t)
  leave_bodo(t, 4, 5)
  t.equal({ conditions_of(FORCE), pieces.get("James").at }, { "fresh fresh fresh damaged", "3416" })
end)

test.case("23.2: entering is safe", function(t)
  mined(t, { ["3516"] = 4 })
  acting.start(t, { { "Knox", at = "3416" } })
  t.answer("order", { "3516" })
  t.equal({ t.events("mine-roll"), pieces.get("Knox").at }, { {}, "3516" })
end)

test.case("23.2: a submarine that passes through is sunk where the mines are", function(t)
  mined(t, { ["3517"] = 1 })
  acting.start(t, { { "Volga", at = "3417", damaged = true } })
  t.dice(1)
  t.answer("order", { "3517", "3416" })
  t.equal({ pieces.get("Volga").removed, pieces.get("Volga").last_at, state.now.activation }, { "sunk", "3517", false })
end)

test.case("23.2: mines damage a unit only once in a segment", function(t)
  mined(t, { ["3517"] = 4, ["3618"] = 4, ["3617"] = 4 })
  acting.start(t, { { "Knox Luce", at = "3517" } })
  t.dice(4, 0, 0)
  t.answer("order", { "3617", "3618", "3518" })
  t.answer("mine-damage", { "Knox" })
  t.equal({ conditions_of("Knox Luce"), pieces.get("Luce").at }, { "damaged damaged", "3518" })
  t.equal(state.now.mine_victims, {})
end)

for place, highest in pairs({ ["3805"] = 2, ["3834"] = 1, ["3516"] = 0 }) do
  test.case(("23.3: a roll of %d or less sweeps one mine from %s"):format(highest, place), function(t)
    mined(t, { [place] = 2 })
    for _, turn in ipairs({ { highest + 1, 2 }, { highest, 1 }, { 0 } }) do
      t.dice(turn[1])
      t.step("minesweeping")
      t.equal(state.now.mines[place], turn[2])
    end
  end)
end

test.case("23.3: a US carrier within ten hexes sweeps one Norwegian hex on a 1, in place of its usual roll", function(t)
  mined(t, { ["3412"] = 1, ["3516"] = 1, ["3605"] = 1, ["3926"] = 1 })
  t.position({ { "Rsvlt", at = "3212" } })
  t.step("minesweeping")
  t.refused("aerial-sweep", "3605", "23.3", "only")
  t.refused("aerial-sweep", "3926", "23.3", "within 10")
  t.dice(1, 1, 9, 9)
  t.answer("aerial-sweep", "3516")
  t.equal(state.now.mines, { ["3412"] = 1, ["3605"] = 1, ["3926"] = 1 })
end)

test.case("23.3: an aerial sweep fails on a 2", function(t)
  mined(t, { ["3516"] = 1 })
  t.position({ { "Rsvlt", at = "3212" } })
  t.step("minesweeping")
  t.dice(2)
  t.answer("aerial-sweep", "3516")
  t.equal(state.now.mines, { ["3516"] = 1 })
end)

test.case("23.1, 23.3: a marker that is swept can be laid again", function(t)
  mined(t, { ["3516"] = 4, ["3721"] = 4, ["3926"] = 2 })
  t.dice(9, 9, 0)
  t.step("minesweeping")
  t.position({ miner("T16G", "3705", "NS") })
  t.step("mining")
  t.answer("lay-mine", "3412")
  t.equal(state.now.mines, { ["3412"] = 1, ["3516"] = 4, ["3721"] = 4, ["3926"] = 1 })
end)

for _, case in ipairs({ { "Ogden", "1840", true }, { "Ogden", "1841", false }, { "Intpd", "1835", false } }) do
  test.case(("23.3: whether %s at %s can sweep Reykjavik"):format(case[1], case[2]), function(t)
    mined(t, { ["1830"] = 1 })
    t.position({ { case[1], at = case[2] } })
    t.any_dice()
    t.step("minesweeping")
    t.equal(t.decision() ~= nil, case[3])
  end)
end

test.case("the chart and the display show the mines", function(t)
  mined(t, { ["3516"] = 3 })
  t.equal(environment.overlay("Mines").marker, "3 mines")
  local boxes = environment.panel("Mines").boxes
  t.is_true(boxes[1].text:find("hit 4 times in 10"))
  t.equal(boxes[2].title, "7 of 10 markers left to lay")
end)
