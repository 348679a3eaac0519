-- scenario: 2nd-fleet/10
-- option: b-1=true
--- 24.2. The markers stand at the ends of their tracks, so the only roll is the B-1's.
local bases = require("fleet.bases")
local control = require("fleet.advanced.control")
local missions = require("fleet.strategic.missions")
local pieces = require("lib.pieces")
local relocation = require("fleet.advanced.invasion.relocation")
local test = require("lib.test")

local LATE = { turn = 4, reinforcement_box = { nato = 40, soviet = 40 } }

test.case("the B-1 comes to Keflavik on the first 0, and only once", function(t)
  t.position({}, LATE)
  t.dice(1)
  t.step("reinforcements")
  t.equal(pieces.all(), {})
  t.dice(0)
  t.step("reinforcements")
  t.equal(pieces.get("B1").at, "1831")
  t.step("reinforcements")
  t.equal(pieces.all(), { "B1" })
end)

test.case("it lands nowhere else, and flies no strategic mission", function(t)
  local bomber = t.position({ { "B1", at = "1831" } })
  t.equal(bases.landings({ bomber }), { "1831" })
  t.is_true(missions.restrictions:refusal(bomber, "reconnaissance"):find("Keflavik"))
end)

test.case("it cannot relocate, and is destroyed when Keflavik falls", function(t)
  local bomber = t.position({ { "B1", at = "1831" }, { "F15", at = "1831" } })
  t.equal(relocation.able("1831"), { "F15" })
  t.run(function()
    control.capture("1831", "assault")
  end)
  t.equal(bomber.removed, "destroyed")
end)

test.case("it does not come to a Keflavik that has fallen", function(t)
  t.position({}, LATE)
  t.run(function()
    control.capture("1831", "assault")
  end)
  t.dice(0)
  t.step("reinforcements")
  t.equal(pieces.all(), {})
end)

test.case("if it overfills Keflavik, another unit makes room", function(t)
  local full = { "F15", at = "1831" }
  local first = t.position({ full, full, full, full }, LATE)
  t.dice(0)
  t.step("reinforcements")
  t.step("overstacking")
  t.equal(pieces.get("B1").at, "1831")
  t.is_true(first.at and first.at ~= "1831")
end)
