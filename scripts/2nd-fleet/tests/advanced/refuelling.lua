--- 24.7. The F18 moves 24, with Bombing 60. Rsvlt is in 2612, and each row of that column is one hex farther off.
-- option: mid-air-refuelling=true
-- option: extended-range=true
local battle = require("2nd-fleet.tests.support.battle")
local board = require("lib.board")
local collections = require("lib.collections")
local display = require("lib.display")
local pieces = require("lib.pieces")
local raiding = require("fleet.tests.support.raiding")
local state = require("lib.state")
local support = require("fleet.tests.support")
local test = require("lib.test")

local function launch(t, aircraft, enemies)
  battle.position(t, battle.carrier("2612", aircraft), battle.targets("2628", { "Osmtr" }), enemies or {})
  support.activate(t, aircraft)
end

test.case("24.7: eight more hexes reach a target 16 away, at full strength", function(t)
  launch(t, { "F18" })
  t.answer("order", "refuel")
  raiding.attack(t, "strike bombing 2628", 0, 0)
  t.equal(support.lookups(t, "attack-roll"), { { 0, 0, "58-71", 3 } })
  t.answer("order", "done")
  t.equal(pieces.get("F18").at, "2612")
end)

for _, order in ipairs({ { "refuel", "extended-range" }, { "extended-range", "refuel" } }) do
  test.case(("24.7: %s and then %s add 16"):format(unpack(order)), function(t)
    launch(t, { "F18" })
    t.answer("order", order[1])
    t.answer("order", order[2])
    t.equal(state.now.activation.allowance, 40)
  end)
end

for _, case in ipairs({ { 1, 1, false }, { 1, 3, false }, { 3, 4, true } }) do
  test.case(("24.7: after one in turn %d, a refuelling in turn %d"):format(unpack(case)), function(t)
    t.position({}, { turn = case[1] })
    launch(t, { "F18" })
    t.answer("order", "refuel")
    t.answer("order", "done")
    t.position({ { "A6", at = "2612", carrier = "Rsvlt" } }, { turn = case[2] })
    support.activate(t, { "A6" })
    if case[3] then
      t.answer("order", "refuel")
    else
      t.refused("order", "refuel", "24.7", "today")
    end
  end)
end

test.case("24.7: each side has its own", function(t)
  launch(t, { "F18" })
  t.answer("order", "refuel")
  t.answer("order", "done")
  raiding.launch(t, "3905", { "T26" })
  t.answer("order", "refuel")
  t.equal(state.now.activation.allowance, 88)
end)

test.case("24.7: a stack with an EW unit can refuel", function(t)
  launch(t, { "A6", "EA6" })
  t.answer("order", "refuel")
  t.equal(state.now.activation.allowance, 38 + 8)
end)

test.case("24.7: a stack with another type of aircraft cannot refuel", function(t)
  launch(t, { "F18", "S3" })
  t.refused("order", "refuel", "24.7", "Only a stack")
end)

for _, case in ipairs({
  { "an attack unit 9 hexes away bars it", { "T26", at = "2621" }, false },
  { "an interceptor 10 hexes away leaves a way out", { "M23", at = "2622" }, true },
  { "a reconnaissance unit does not count", { "T95D", at = "2615" }, true },
  { "a unit on a mission does not count", { "M23", at = "2615", mission = "interception", zone = "NS" }, true },
}) do
  test.case("24.7: " .. case[1], function(t)
    launch(t, { "F18" }, { case[2] })
    t.equal(support.offers(t, "refuel"), case[3])
  end)
end

local function is_shaded()
  return collections.find(display.overlays(), function(overlay)
    return overlay.title:find("refuel") and table.find(overlay.places, "2622")
  end) ~= nil
end

test.case("24.7: the tenth hex must be clear of the enemy, but not the eleventh", function(t)
  launch(t, { "F18" }, { { "M23", at = "2632" } })
  t.answer("order", "refuel")
  t.answer("order", { "2621" })
  t.refused("order", { "2622" }, "24.7", "must first fly 10 hexes")
  t.is_true(is_shaded())
  t.answer("order", { "2620" })
  t.is_true(not is_shaded())
  t.answer("order", { "2622" })
end)

test.case("24.7: a strike goes the long way round, and is not offered if that is too far", function(t)
  local enemies = { { "M23", at = "2630" }, { "Otchy", at = "2626", detected = "local" } }
  launch(t, { "F18" }, enemies) -- 2619 is the last clear hex, so the run wastes two or three
  t.answer("order", "refuel")
  t.is_true(not support.offers(t, "strike bombing 2628"))
  raiding.attack(t, "strike bombing 2626", 0, 0)
  for index = 1, 10 do
    t.is_true(board.distance(state.now.activation.path[index], "2630") > 10)
  end
  t.answer("order", "done")
  t.equal(pieces.get("F18").at, "2612")
end)

test.case("24.7: a flight that turns back goes home, though home is near the enemy", function(t)
  launch(t, { "F18" }, { { "M23", at = "2622" } })
  t.answer("order", "refuel")
  t.answer("order", { "2611" })
  t.answer("order", "done")
  t.equal({ pieces.get("F18").at, #t.events("move")[2].path }, { "2612", 1 })
end)

for _, case in ipairs({
  { "keeps its tanker for a target in range", "2624", 60, 0 },
  { "refuels rather than fly at half strength", "2628", 60, 1 },
  { "does both for a target 20 away", "2632", 30, 1 },
  { "keeps its tanker when nothing would reach", "2633", nil, 0 },
}) do
  test.case("the captain " .. case[1], function(t)
    battle.position(t, battle.carrier("2612", { "F18" }), battle.targets(case[2], { "Osmtr" }))
    raiding.captain_attacks(t, "nato", "air")
    local attack = t.events("attack")[1]
    t.equal(attack and tonumber(attack.text:match("(%d+)%.$")), case[3])
    t.equal(state.now.refuelled.nato, case[4])
  end)
end
