-- option: sosus=true
-- option: season=july-august
-- option: weather=true
--- 19.0. 3013 and 3113 are SOSUS hexes. The estimated table finds a quiet Soviet SN, such as Volga, on a 3 or less.
local acting = require("fleet.tests.support.acting")
local environment = require("fleet.tests.support.environment")
local pieces = require("lib.pieces")
local test = require("lib.test")

for roll, marker in pairs({ [5] = "strategic", [6] = false }) do
  test.case(("19.2: 2 comes off a roll of %d, and the submarine moves on"):format(roll), function(t)
    acting.start(t, { { "Volga", at = "3012" } })
    t.dice(roll)
    t.answer("order", { "3013", "3014" })
    t.equal({ pieces.get("Volga").detected, pieces.get("Volga").at }, { marker, "3014" })
  end)
end

test.case("19.2: each SOSUS hex entered has a roll, and a Local marker is flipped", function(t)
  acting.start(t, { { "Volga", at = "3012", detected = "local" } })
  t.dice(9, 0)
  t.answer("order", { "3013", "3113" })
  t.equal({ #t.events("search"), pieces.get("Volga").detected }, { 2, "strategic" })
end)

for name, stack in pairs({
  ["a submarine with a Strategic marker"] = { "Volga", at = "3012", detected = "strategic" },
  ["a Soviet ship"] = { "Tula", at = "3012" },
  ["a NATO submarine"] = { "Pogy", at = "3012" },
}) do
  test.case("19.1: there is no roll for " .. name, function(t)
    acting.start(t, { stack })
    t.answer("order", { "3013" })
    t.equal(t.events("search"), {})
  end)
end

test.case("19.2: nor for leaving a SOSUS hex, or for one entered after the boat is found", function(t)
  acting.start(t, { { "Volga", at = "3013" } })
  t.dice(0)
  t.answer("order", { "3012", "3013", "3113" })
  t.equal(#t.events("search"), 1)
end)

test.case("17.0: nor in a storm", function(t)
  environment.weather(t, "storm", "NS")
  acting.start(t, { { "Volga", at = "3012" } })
  t.answer("order", { "3013" })
  t.equal(t.events("search"), {})
end)

test.case("19.2: a Soviet submarine within three hexes keeps its Strategic marker", function(t)
  local near, far, ship, friend = t.position({
    { "Volga", at = "3016", detected = "strategic" },
    { "Don", at = "3017", detected = "strategic" },
    { "Tula", at = "3013", detected = "strategic" },
    { "Pogy", at = "3113", detected = "strategic" },
  })
  t.step("strategic-removal")
  t.equal({ near.detected, far.detected, ship.detected, friend.detected }, { "strategic", false, false, false })
end)

test.case("19.2: it does not keep a Local one", function(t)
  local submarine = t.position({ { "Volga", at = "3013", detected = "local" } })
  t.step("local-removal")
  t.equal(submarine.detected, false)
end)

test.case("the chart shows SOSUS, but not the mountains of another option", function(t)
  t.is_true(table.find(environment.overlay("SOSUS").places, "3013"))
  t.equal(environment.overlay("Sub-oceanic mountains"), nil)
end)
