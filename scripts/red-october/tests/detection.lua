--- Detecting Enemy Pieces, and the Combat step.
local state = require("lib.state")
local support = require("red-october.tests.support")
local test = require("lib.test")

local AT = "lofoten-basin"
local SUBMARINES = "Detecting Submarines"

local function position(t, nato, soviet, list)
  for _, entry in ipairs(list) do
    entry.at = entry.at or AT
  end
  return support.position(t, list, { markers = { nato = nato, soviet = soviet } })
end

-- The rulebook's example: NATO's 6 needs a 5 against a submarine, and the Soviets' 4 a 2. Against ships nothing is taken off.
for _, case in ipairs({
  { "Sturgeon", "Victor", "sonar", 5 },
  { "Krivak", "Sturgeon", "sonar", 2 },
  { "Krivak", "Knox", "radar", 4 },
}) do
  local searcher, quarry, face, needed = unpack(case)
  for roll = needed, needed + 1 do
    test.case(
      ("a %s's search for a %s %s on %d"):format(searcher, quarry, roll == needed and "succeeds" or "fails", roll),
      function(t)
        local nato = searcher == "Sturgeon"
        local _, target = position(t, nato and 1 or 0, nato and 0 or 1, { { searcher }, { quarry } })
        t.dice(roll)
        support.search(t, AT, { [searcher] = face })
        t.equal(target.detected, roll == needed)
        t.equal(state.now.markers, { nato = 0, soviet = 0 })
      end
    )
  end
end

test.case(
  "the rulebook's example: with more markers NATO plays four radar first, and the Soviets answer with three",
  function(t)
    local all = {
      position(
        t,
        5,
        3,
        { { "Knox", force = 2, station = "asw", count = 4 }, { "Backfire", airborne = true, count = 6 } }
      ),
    }
    support.search(t, AT, support.all({ unpack(all, 1, 4) }, "radar"))
    t.refused("answer-search", support.all({ unpack(all, 5, 8) }, "radar"), "Using Detection Markers", "only 3")
    t.dice(10, 10, 10, 10, 1, 10, 10)
    t.answer("answer-search", support.all({ unpack(all, 5, 7) }, "radar"))
    t.equal(state.now.played, {
      { side = "nato", at = AT, sonar = 0, radar = 4 },
      { side = "soviet", at = AT, sonar = 0, radar = 3 },
    })
    t.equal(support.asking(t), "soviet battle", "the fifth roll was the Soviets' first")
  end
)

test.case("the Soviets pick first on a tie, the sides alternate, and no space is searched twice", function(t)
  position(
    t,
    3,
    3,
    { { "Sturgeon" }, { "Victor", count = 2 }, { "Trafalgar", at = "andoya" }, { "Tango", at = "andoya" } }
  )
  t.dice(10)
  support.search(t, AT, { Victor = "sonar" })
  t.answer("answer-search", "none")
  t.equal({ support.asking(t), t.decision().options }, { "nato search-space", { "andoya", "pass" } })
  t.answer("search-space", "pass")
  t.equal({ support.asking(t), t.decision().options }, { "soviet search-space", { "andoya", "pass" } })
  t.answer("search-space", "pass")
  t.equal(support.asking(t), false)
end)

test.case("a side that picks a space must play a marker there, on something that it can find", function(t)
  position(t, 2, 0, { { "Sturgeon" }, { "Victor" } })
  t.step("combat")
  t.answer("search-space", AT)
  t.refused("search", {}, "Turn Steps", "at least one")
  t.refused("search", { Sturgeon = "radar" }, "Using Detection Markers", "nothing here")
end)

test.case("the rulebook's example: of eight helicopter ships, only the four in the ASW screen use sonar", function(t)
  local all = {
    position(t, 0, 8, {
      { "Kara", force = 2, station = "asw", count = 4 },
      { "Kresta", force = 2, station = "aa", count = 4 },
      { "Sturgeon" },
    }),
  }
  t.step("combat")
  t.answer("search-space", AT)
  t.equal(t.decision().offered, { "Kara", "Kara-2", "Kara-3", "Kara-4" })
  t.refused("search", support.all({ unpack(all, 1, 5) }, "sonar"), SUBMARINES, "ASW screen")
end)

test.case("a ship with no helicopter uses no sonar in a screen that has one", function(t)
  position(
    t,
    0,
    8,
    { { "Kara", force = 1, station = "asw" }, { "Krivak", force = 1, station = "asw" }, { "Sturgeon" } }
  )
  t.step("combat")
  t.answer("search-space", AT)
  t.refused("search", { Krivak = "sonar" }, SUBMARINES, "helicopter")
end)

test.case("a screen with no helicopter plays one sonar marker, and loose ships need none", function(t)
  position(t, 0, 8, { { "Krivak", force = 1, station = "asw", count = 2 }, { "Grisha", count = 2 }, { "Sturgeon" } })
  t.step("combat")
  t.answer("search-space", AT)
  t.refused("search", support.all({ "Krivak", "Krivak-2" }, "sonar"), SUBMARINES, "only one")
  t.dice(10, 10, 10)
  t.answer("search", support.all({ "Krivak", "Grisha", "Grisha-2" }, "sonar"))
end)

test.case("only ASW squadrons use sonar, and a convoy never searches", function(t)
  position(t, 4, 0, { { "Nimrod", airborne = true }, { "F-15", airborne = true }, { "Convoy" }, { "Victor" } })
  t.step("combat")
  t.answer("search-space", AT)
  t.equal(t.decision().offered, { "Nimrod" })
  t.refused("search", { ["F-15"] = "sonar" }, SUBMARINES, "ASW aircraft")
  t.refused("search", { Convoy = "sonar" }, "How to Conduct a Search", "no detection rating")
end)

test.case("squadrons on deck neither search nor are found", function(t)
  position(t, 2, 0, { { "Nimitz" }, { "Hawkeye", carrier = "Nimitz" }, { "Kiev" }, { "Forger", carrier = "Kiev" } })
  t.dice(1)
  t.step("combat")
  t.answer("search-space", AT)
  t.equal(t.decision().offered, { "Nimitz" })
  t.answer("search", { Nimitz = "radar" })
  t.equal(t.events("detected")[1].text, "The NATO side detects Kiev.")
end)

test.case("the rulebook's example: six squadrons search for one task force, and one success finds it all", function(t)
  local all = {
    position(
      t,
      0,
      6,
      { { "Backfire", airborne = true, count = 6 }, { "Knox", force = 1, station = "asw", count = 3 } }
    ),
  }
  t.dice(9, 1, 2, 9, 3, 9)
  support.search(t, AT, support.all({ unpack(all, 1, 6) }, "radar"))
  t.equal({ #t.events("search"), #t.events("detected") }, { 6, 1 })
  t.equal({ all[7].detected, all[8].detected, all[9].detected }, { true, true, true })
end)

test.case("a success finds the one back that the searcher points at", function(t)
  local _, victor, alfa = position(t, 1, 0, { { "Sturgeon" }, { "Victor" }, { "Alfa" } })
  local back = support.back(t, alfa, "id")
  t.dice(1)
  support.search(t, AT, { Sturgeon = "sonar" })
  t.equal(#t.decision().offered, 2)
  t.refused("point", { "Sturgeon" }, "How to Conduct a Search", "undetected enemy")
  t.answer("point", { back })
  t.equal({ victor.detected, alfa.detected }, { false, true })
end)

test.case(
  "radar looks for ships or squadrons; the white die counts the squadrons, and their owner picks them",
  function(t)
    local _, kara, bear, first, second = position(
      t,
      1,
      0,
      { { "Knox" }, { "Kara" }, { "Bear", airborne = true }, { "Backfire", airborne = true, count = 2 } }
    )
    support.search(t, AT, { Knox = "radar" })
    t.dice(1, 2)
    t.answer("radar", "air")
    t.equal(support.asking(t), "soviet reveal-squadrons")
    t.refused("reveal-squadrons", { bear }, "How to Conduct a Search", "exactly 2")
    t.answer("reveal-squadrons", { bear, second })
    t.equal({ kara.detected, bear.detected, first.detected, second.detected }, { false, true, false, true })
  end
)

test.case("a piece searches once in a step, and again in a later one", function(t)
  local knox = position(t, 5, 5, { { "Knox", at = "andoya" }, { "Victor" }, { "Tango", at = "voring-plateau" } })
  support.sea_movement(t, "nato")
  support.sail(t, { knox }, AT)
  t.answer("challenge", { Victor = "radar" })
  t.dice(10, 10)
  t.answer("answer-search", { Knox = "sonar" })
  t.answer("sail", { "voring-plateau" })
  t.answer("challenge", { Tango = "radar" })
  t.equal({ t.decision().offered, t.decision().options }, { {}, { "none" } })
  t.dice(10)
  t.answer("answer-search", "none")
  t.answer("sail", "stay")
  t.dice(10)
  support.search(t, "voring-plateau", { Knox = "sonar" })
  t.answer("answer-search", "none")
  t.equal(state.now.markers, { nato = 3, soviet = 3 })
end)

local function both_detected(t)
  local sturgeon, victor = position(t, 2, 1, { { "Sturgeon" }, { "Victor" } })
  support.search(t, AT, { Sturgeon = "sonar" })
  t.dice(1, 1)
  t.answer("answer-search", { Victor = "sonar" })
  return sturgeon, victor
end

test.case("the side that searched first attacks if it wants to", function(t)
  both_detected(t)
  t.answer("battle", "attack")
  t.equal(state.now.battle.attacker, "nato")
end)

test.case("if it does not, the other side may", function(t)
  both_detected(t)
  t.answer("battle", "hold")
  t.answer("battle", "attack")
  t.equal(state.now.battle.attacker, "soviet")
end)

test.case("if neither does, the detection lapses", function(t)
  local sturgeon, victor = both_detected(t)
  t.answer("battle", "hold")
  t.answer("battle", "hold")
  t.equal({ sturgeon.detected, victor.detected, state.now.exchange }, { false, false, false })
end)

test.case("squadrons over a port's land space find the ships in it", function(t)
  local _, knox = position(t, 0, 1, { { "Backfire", at = "france", airborne = true }, { "Knox", at = "le-havre" } })
  t.dice(1)
  support.search(t, "france", { Backfire = "radar" })
  t.equal(knox.detected, true)
  t.answer("battle", "hold")
  t.equal(knox.detected, false)
end)

test.case("ships in a port that an air base guards cannot be searched for", function(t)
  position(t, 0, 1, { { "Backfire", at = "virginia", airborne = true }, { "Knox", at = "norfolk" } })
  t.step("combat")
  t.equal(support.asking(t), false)
end)

test.case("a standing order searches where the firepower is, or passes", function(t)
  position(
    t,
    3,
    1,
    { { "Sturgeon", at = "andoya" }, { "Tango", at = "andoya" }, { "Sturgeon", count = 2 }, { "Victor" } }
  )
  t.step("combat")
  t.is_true(t.standing_order("search-space", "usual"))
  t.equal(t.decision().offered, { "Sturgeon-2", "Sturgeon-3" })
  t.dice(10)
  t.answer("search", { ["Sturgeon-2"] = "sonar" })
  t.answer("answer-search", "none")
  t.is_true(t.standing_order("search-space", "pass"))
  t.equal({ support.asking(t), state.now.markers }, { "nato search-space", { nato = 2, soviet = 1 } })
end)

test.case("the standing order to search passes where nothing can search", function(t)
  position(t, 1, 0, { { "F-15", airborne = true }, { "Victor" } })
  t.step("combat")
  t.is_true(t.standing_order("search-space", "usual"))
  t.equal({ support.asking(t), state.now.markers.nato }, { false, 1 })
end)

for _, case in ipairs({
  { "usual", "Victor", "sonar", true },
  { "usual", "Bear", "radar", false },
  { "hold", "Victor", "sonar", false },
}) do
  local key, quarry, face, fights = unpack(case)
  local searcher = face == "sonar" and "Sturgeon" or "Hawkeye"
  test.case(
    ("under the order '%s' a %s %s a %s"):format(key, searcher, fights and "attacks" or "spares", quarry),
    function(t)
      position(t, 1, 0, { { searcher, airborne = face == "radar" }, { quarry, airborne = face == "radar" } })
      t.dice(unpack(face == "radar" and { 1, 1 } or { 1 })) -- the second is for how many squadrons are found
      support.search(t, AT, { [searcher] = face })
      t.is_true(t.standing_order("battle", key))
      t.equal(t.decision() and t.decision().kind or false, fights and "commit")
    end
  )
end
