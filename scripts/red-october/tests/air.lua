--- Aircraft Movement, Air Bases, Aircraft Carriers, and the return to base.
local board = require("lib.board")
local state = require("lib.state")
local support = require("red-october.tests.support")
local test = require("lib.test")

local RULE = "Moving Air Squadrons"

for _, case in ipairs({
  { "MiG-29", 1, "murman-coast", "north-cape" },
  { "MiG-31", 4, "halten-bank", "storegga" },
  { "Bear", 8, "east-iceland", "faxa-bay" },
}) do
  local unit, range, last, beyond = unpack(case)
  test.case(("a %s flies %d and no farther"):format(unit, range), function(t)
    t.equal({ board.distance("kola", last), board.distance("kola", beyond) }, { range, range + 1 })
    local squadron = support.position(t, { { unit, at = "kola" } })
    support.air_movement(t, "soviet")
    t.answer("move-squadrons", { squadron })
    t.refused("fly", { beyond }, RULE)
    t.answer("fly", { last })
    t.equal({ squadron.at, squadron.airborne }, { last, true })
  end)
end

test.case("squadrons keep out of Sweden, ports and enemy air bases, but may fly over an enemy carrier", function(t)
  local bear = support.position(t, { { "Bear", at = "kola" }, { "Nimitz", at = "lofoten" } })
  support.air_movement(t, "soviet")
  t.answer("move-squadrons", { bear })
  t.refused("fly", { "sweden" }, "Hidden Movement Map")
  t.refused("fly", { "severomorsk" }, "Ports")
  t.refused("fly", { "norway" }, RULE, "enemy air base")
  t.answer("fly", { "lofoten" })
end)

test.case("the rulebook's example: once the enemy has had a go, no more squadrons join those in a space", function(t)
  local all = { support.position(t, { { "Backfire", at = "kola", count = 11 }, { "F-15", at = "iceland" } }) }
  support.air_movement(t, "soviet")
  support.fly(t, { unpack(all, 1, 6) }, "andoya")
  support.fly(t, { unpack(all, 7, 10) }, "andoya")
  t.refused("move-squadrons", { all[1] }, RULE, "has flown")
  t.answer("move-squadrons", "done")
  t.equal(support.asking(t), "nato move-squadrons")
  t.answer("move-squadrons", "done")
  t.answer("move-squadrons", { all[11] })
  t.refused("fly", { "andoya" }, RULE, "cannot add")
  t.answer("fly", { "andoya", "lofoten" })
end)

test.case("a side that has passed may fly after the enemy has, and two passes running end the step", function(t)
  local bear, _, eagle =
    support.position(t, { { "Bear", at = "kola", count = 2 }, { "F-15", at = "iceland", count = 2 } })
  support.air_movement(t, "nato")
  t.answer("move-squadrons", "done")
  support.fly(t, { bear }, "andoya")
  t.answer("move-squadrons", "done")
  support.fly(t, { eagle })
  t.equal({ eagle.at, eagle.airborne }, { "iceland", true })
  for _, side in ipairs({ "nato", "soviet", "nato" }) do
    t.equal(support.asking(t), side .. " move-squadrons")
    t.answer("move-squadrons", "done")
  end
  t.equal(support.asking(t), false)
end)

test.case("squadrons fly together from one space, at the shortest range", function(t)
  local bear, fighter, other =
    support.position(t, { { "Bear", at = "kola" }, { "MiG-29", at = "kola" }, { "Bear", at = "ingria" } })
  support.air_movement(t, "soviet")
  t.refused("move-squadrons", { bear, other }, RULE, "same space")
  t.answer("move-squadrons", { bear, fighter })
  t.refused("fly", { "north-cape" }, RULE)
  t.answer("fly", "cancel")
  t.equal({ bear.airborne, bear.moved }, { false, false })
end)

test.case("a carrier in port launches from the land around it, even with one hit", function(t)
  local _, harrier = support.position(t, {
    { "Invincible", at = "le-havre", hits = 1 },
    { "Sea Harrier", at = "le-havre", carrier = "Invincible" },
  })
  support.air_movement(t, "nato")
  support.fly(t, { harrier }, "bay-of-biscay")
  t.equal({ harrier.at, harrier.carrier }, { "bay-of-biscay", false })
end)

test.case("a squadron lands at any base in range that has room", function(t)
  local first, second = support.position(t, {
    { "F-15", at = "faeroe-ridge", airborne = true, home = "iceland", count = 2 },
    { "Nimrod", at = "faeroes" },
  })
  t.step("return-to-base")
  t.refused("land", { [first.id] = "virginia", [second.id] = "iceland" }, RULE, "out of its range")
  t.refused("land", { [first.id] = "kola", [second.id] = "iceland" }, "Air Bases", "no air base")
  t.refused("land", support.all({ first, second }, "faeroes"), "Air Bases", "room for only 1")
  t.refused("land", { [first.id] = "faeroes" }, "Air Bases", "needs a base")
  t.answer("land", { [first.id] = "faeroes", [second.id] = "iceland" })
  t.equal({ first.at, first.home, first.airborne, second.at }, { "faeroes", "faeroes", false, "iceland" })
end)

test.case("a squadron with no base in range is destroyed", function(t)
  local fighter = support.position(t, { { "MiG-29", at = "north-cape", airborne = true } })
  t.step("return-to-base")
  t.equal(fighter.removed, "destroyed")
end)

test.case("a carrier takes only the types and numbers of its air group", function(t)
  local _, first, second, third, eagle = support.position(t, {
    { "Nimitz", at = "shetland" },
    { "F-14", at = "shetland", airborne = true, count = 3 },
    { "F-15", at = "shetland", airborne = true },
  })
  t.step("return-to-base")
  local answer = support.all({ first, second, third, eagle }, "Nimitz")
  t.refused("land", answer, "Aircraft Carriers", "does not carry")
  answer[eagle.id] = "great-britain"
  t.refused("land", answer, "Aircraft Carriers", "room for only 2 F-14")
  answer[third.id] = "great-britain"
  t.answer("land", answer)
  t.equal({ first.carrier, third.carrier, third.at }, { "Nimitz", false, "great-britain" })
end)

test.case("nothing lands on a damaged carrier", function(t)
  support.position(t, { { "Nimitz", at = "shetland", hits = 1 }, { "F-14", at = "shetland", airborne = true } })
  t.step("return-to-base")
  t.refused("land", { ["F-14"] = "Nimitz" }, "Effects of Hits on Ships")
end)

test.case("the suggested landing gives up a squadron's own base to one that can reach no other", function(t)
  local nimrod, harrier = support.position(t, {
    { "Nimrod", at = "faeroe-ridge", airborne = true, home = "faeroes" },
    { "Sea Harrier", at = "faeroe-ridge", airborne = true },
    { "F-15", at = "faeroes" },
  })
  t.step("return-to-base")
  t.is_true(t.standing_order("land", "usual"))
  t.equal({ harrier.at, nimrod.removed }, { "faeroes", false })
end)

test.case("when there is room for only some, the owner chooses which are lost", function(t)
  local first, second = support.position(t, {
    { "Sea Harrier", at = "faeroe-ridge", airborne = true, count = 2 },
    { "F-15", at = "faeroes" },
  })
  t.step("return-to-base")
  t.equal(t.standing_order("land", "usual"), false)
  t.answer("land", { [second.id] = "faeroes" })
  t.equal({ first.removed, second.at }, { "destroyed", "faeroes" })
end)

test.case("a captured base serves its captor and bars its old owner", function(t)
  local bear = support.position(t, { { "Bear", at = "faeroe-ridge", airborne = true }, { "F-15", at = "iceland" } })
  t.run(function()
    state.set("captured", { faeroes = "soviet" })
  end)
  support.air_movement(t, "nato")
  t.answer("move-squadrons", { "F-15" })
  t.refused("fly", { "faeroes" }, RULE, "enemy air base")
  t.answer("fly", "cancel")
  t.answer("move-squadrons", "done")
  t.answer("move-squadrons", "done")
  t.step("return-to-base")
  t.answer("land", { Bear = "faeroes" })
  t.equal(bear.at, "faeroes")
end)

test.case("once the enemy has run out of squadrons, a side is told that its go is the last", function(t)
  local bear, eagle, other = support.position(t, { { "Bear", at = "kola" }, { "F-15", at = "iceland", count = 2 } })
  support.air_movement(t, "soviet")
  t.equal(t.decision().prompt:find("last go"), nil)
  support.fly(t, { bear }, "andoya")
  t.is_true(t.decision().prompt:find("last go"))
  support.fly(t, { eagle })
  t.answer("move-squadrons", "done")
  t.equal({ support.asking(t), other.airborne }, { false, false })
end)

test.case("a squadron that is driven off with no base in range is destroyed", function(t)
  local _, harrier = support.position(t, {
    { "Krivak", at = "azores" },
    { "Sea Harrier", at = "azores", airborne = true, detected = true },
  })
  support.battle(t, "soviet", "azores")
  support.commit(t, { Krivak = "first" }, "second")
  t.dice(3)
  t.answer("attack", { Krivak = harrier.id })
  t.equal(harrier.removed, "destroyed")
end)

test.case("the standing order for one go passes only for a side that has had one", function(t)
  local bear, _, eagle =
    support.position(t, { { "Bear", at = "kola", count = 2 }, { "F-15", at = "iceland", count = 2 } })
  support.air_movement(t, "soviet")
  support.fly(t, { bear }, "andoya")
  t.equal(t.standing_order("move-squadrons", "once"), false, "the go is not over")
  t.answer("move-squadrons", "done")
  t.equal(t.standing_order("move-squadrons", "once"), false, "NATO has not flown")
  support.fly(t, { eagle })
  t.answer("move-squadrons", "done")
  t.is_true(t.standing_order("move-squadrons", "once"))
  t.is_true(t.standing_order("move-squadrons", "once"))
  t.equal(support.asking(t), false)
end)
