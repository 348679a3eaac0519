-- option: season=march-april
-- option: weather=true
--- 17.0. Column 28 is open sea: in the Barents Sea zone down to 2809, then in the Norwegian Sea. Knox has an allowance of 4.
local acting = require("fleet.tests.support.acting")
local conditions = require("fleet.advanced.conditions")
local detection = require("fleet.detection")
local environment = require("fleet.tests.support.environment")
local pieces = require("lib.pieces")
local state = require("lib.state")
local support = require("fleet.tests.support")
local test = require("lib.test")

local weather = environment.weather

test.case("17.0: a clear day needs no second roll, and ends yesterday's weather", function(t)
  weather(t, "storm", "NS")
  t.dice(0)
  t.step("weather")
  t.equal(state.now.weather, { kind = "clear", zones = {} })
end)

for _, case in ipairs({
  { "a squall costs 2 a hex", "squall", "NS", "2812", "2814", "2815" },
  { "a storm costs 4 a hex", "storm", "NS", "2812", "2813", "2814" },
  { "a squall in drift ice costs 4", "squall", "SV", "2608", "2607", "2606" },
  { "so does a storm in drift ice", "storm", "SV", "2608", "2607", "2606" },
  { "a ship that has moved may lack the points to enter a storm", "storm", "NS", "2808", "2809", "2810" },
  { "a ship pays from the first hex of a squall", "squall", "NS", "2807", "2810", "2811" },
}) do
  test.case("17.0: " .. case[1], function(t)
    weather(t, case[2], case[3])
    acting.start(t, { { "Knox", at = case[4] } })
    t.is_true(t.why(case[6]), "the next hex is out of reach")
    t.answer("order", { case[5] })
    t.equal(pieces.get("Knox").at, case[5])
  end)
end

test.case("17.0: a ship leaves a storm at no cost", function(t)
  weather(t, "storm", "BS")
  acting.start(t, { { "Knox", at = "2809" } })
  environment.gets_to(t, "2813", "2814", "5.1")
end)

test.case("17.0: a ship with 2 points can still move one hex in a storm", function(t)
  weather(t, "storm", "NS")
  acting.start(t, { { "Knox", at = "2812", damaged = true } })
  environment.gets_to(t, "2813", "2814", "17.0")
end)

test.case("17.0: submarines are not slowed", function(t)
  weather(t, "storm", "NS")
  acting.start(t, { { "Pogy", at = "2812" } })
  environment.gets_to(t, "2815", "2816", "5.1")
end)

test.case("17.0: a ship in a squall has no Extended Zone, but one outside sees into it", function(t)
  weather(t, "squall", "NS")
  local inside, outside = t.position({ { "Knox", at = "2811" }, { "Tula", at = "2809" } })
  t.step("local-detection")
  t.equal({ inside.detected, outside.detected }, { "local", false })
end)

test.case("17.0: no zone reaches into a storm or out of it", function(t)
  weather(t, "storm", "NS")
  local inside, outside = t.position({ { "Knox", at = "2810" }, { "Tula", at = "2809" } })
  t.step("local-detection")
  t.equal({ inside.detected, outside.detected }, { false, false })
  t.run(function()
    detection.after_attack({ outside })
  end)
  t.equal(outside.detected, false)
  t.equal(table.find(environment.overlay("Soviet detection zones, against ships").places, "2810"), nil)
end)

test.case("17.0: a storm takes the markers off those in it", function(t)
  local ship, submarine, clear = t.position({
    { "Knox", at = "2812", detected = "strategic" },
    { "Don", at = "2818", detected = "local" },
    { "Tula", at = "2805", detected = "local" },
  })
  t.dice(9, 6)
  t.step("weather")
  t.equal({ ship.detected, submarine.detected, clear.detected }, { false, false, "local" })
end)

test.case("17.0: and off those that enter it, even at full speed", function(t)
  weather(t, "storm", "NS")
  acting.start(t, { { "Pogy", at = "2809" } })
  t.answer("order", "full-speed")
  t.equal(pieces.get("Pogy").detected, "strategic")
  t.answer("order", { "2812" })
  t.equal(pieces.get("Pogy").detected, false)
end)

test.case("17.0: a submarine at full speed is heard again once it is out of the storm", function(t)
  weather(t, "storm", "NS")
  acting.start(t, { { "Pogy", at = "2810" } })
  t.answer("order", "full-speed")
  t.equal(pieces.get("Pogy").detected, false)
  t.answer("order", { "2809" })
  t.equal(pieces.get("Pogy").detected, "strategic")
end)

test.case("17.0: a submarine that passes through a storm comes out with no marker", function(t)
  weather(t, "storm", "NS")
  acting.start(t, { { "Pogy", at = "2809", detected = "strategic" } })
  t.answer("order", { "2810", "2910" })
  t.equal({ pieces.get("Pogy").at, pieces.get("Pogy").detected }, { "2910", false })
end)

test.case("17.0: a squall takes off no marker, slows no submarine and stops no attack", function(t)
  weather(t, "squall", "NS")
  acting.start(t, { { "Pogy", at = "2812", detected = "strategic" }, { "Tula", at = "2816", detected = "local" } })
  t.answer("order", { "2815" })
  t.equal({ pieces.get("Pogy").detected, support.offers(t, "torpedo 2816") }, { "strategic", true })
end)

test.case("17.0: a force that sails into a storm cannot attack from it", function(t)
  weather(t, "storm", "NS")
  acting.start(t, { { "Tula", at = "2809" }, { "Knox", at = "2808", detected = "local" } })
  t.is_true(support.offers(t, "ssm 2808"))
  t.answer("order", { "2810" })
  t.is_true(not support.offers(t, "ssm 2808"))
end)

test.case("17.0: nothing attacks out of a storm", function(t)
  weather(t, "storm", "NS")
  acting.start(t, { { "Pogy", at = "2810" }, { "Tula", at = "2809", detected = "local" } })
  acting.barred(t, "2809", "17.0", "from a storm")
end)

test.case("17.0: nor a ship in one, whatever marker a scenario gives it", function(t)
  weather(t, "storm", "NS")
  acting.start(t, { { "Pogy", at = "2809" }, { "Tula", at = "2810", detected = "strategic" } })
  acting.barred(t, "2810", "17.0", "cannot be attacked")
end)

local AIRCRAFT = {
  { "F18 F14", at = "2815", carrier = "Rsvlt" },
  { "Rsvlt", at = "2815" },
  { "F16", at = "3516" },
  { "F15", at = "1831" },
}

for kind, flying in pairs({ squall = { "F14", "F16", "F15" }, storm = { "F15" } }) do
  for step, start in pairs({
    activate = function(t)
      support.segment(t, "nato", "air")
    end,
    cap = function(t)
      t.step("cap")
    end,
    missions = function(t)
      t.step("allocation")
    end,
  }) do
    test.case(("17.0: the aircraft that a %s leaves to '%s'"):format(kind, step), function(t)
      weather(t, kind, "NS")
      acting.place(t, AIRCRAFT)
      start(t)
      t.equal({ t.decision().kind, t.decision().offered }, { step, flying })
      t.is_true(environment.has_badge(pieces.get("F18"), "WX"))
    end)
  end
end

for kind, asked in pairs({ squall = "engage", storm = "order" }) do
  test.case(("17.0: whether CAP that has sailed into a %s can attack"):format(kind), function(t)
    weather(t, kind, "NS")
    local patrol = { "F14", at = "2810", carrier = "Rsvlt", cap = true }
    acting.start(t, { { "T26", at = "3705" }, { "Rsvlt", at = "2810" }, patrol })
    t.answer("order", { "2808" })
    t.equal(t.decision().kind, asked)
  end)
end

test.case("17.0: CAP outside a storm attacks a raid that is in it", function(t)
  weather(t, "storm", "NS")
  acting.start(t, { { "T26", at = "2809" }, { "F16", at = "3411", cap = true } })
  t.answer("order", { "2811", "3012" })
  t.equal({ t.decision().kind, conditions.weather(pieces.get("T26").at) }, { "engage", "storm" })
end)

test.case("17.0: a mission may go into a squall", function(t)
  weather(t, "squall", "NS")
  t.position({ { "T95D", at = "3705" } })
  t.step("allocation")
  t.answer("missions", { T95D = "reconnaissance NS" })
  t.equal(pieces.get("T95D").zone, "NS")
end)

test.case("17.0: no mission goes into a storm", function(t)
  weather(t, "storm", "NS")
  t.position({ { "T95D", at = "3705" } })
  t.step("allocation")
  t.refused("missions", { T95D = "reconnaissance NS" }, "17.0")
  t.answer("missions", { T95D = "reconnaissance IC" })
end)

test.case("17.0: aircraft fly through a storm at no cost", function(t)
  weather(t, "storm", "NS")
  acting.start(t, { { "M23", at = "3705" } }) -- 18 hexes: 9 out and 9 back
  t.answer("order", { "3714" })
  t.equal(pieces.get("M23").at, "3714")
end)

test.case("17.0: and may land in one", function(t)
  weather(t, "storm", "NS")
  acting.start(t, { { "F16", at = "3308" } })
  t.answer("order", { "3313" })
  t.answer("order", "done")
  t.equal({ pieces.get("F16").at, state.now.activation }, { "3313", false })
end)

test.case("a unit that a squall grounds in the dark is not said to have CAP and missions left", function(t)
  local _, hornet = t.position({ { "Rsvlt", at = "2815" }, { "F18", at = "2815", carrier = "Rsvlt" } }, { turn = 2 })
  weather(t, "squall", "NS")
  t.equal({ environment.has_badge(hornet, "WX"), environment.has_badge(hornet, "DK") }, { true, false })
end)

test.case("the chart and the display show the weather", function(t)
  weather(t, "storm", "NS", "BI")
  local places = environment.overlay("Storm").places
  t.is_true(table.find(places, "2810") and not table.find(places, "2809"))
  t.equal(environment.panel("Season and weather").boxes[1].title, "Storm: Norwegian Sea, British Isles")
end)
