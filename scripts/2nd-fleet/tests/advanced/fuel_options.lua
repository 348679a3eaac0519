-- option: logistics=true
-- option: fuel-by-movement=true
-- option: high-speeds=true
--- The variant of 20.5, and 24.6.
local battle = require("fleet.tests.support.battle")
local counters = require("fleet.counters")
local logistics = require("fleet.tests.support.logistics")
local pieces = require("lib.pieces")
local support = require("fleet.tests.support")
local test = require("lib.test")

local checked = logistics.checked

test.case("20.5: only a ship that has moved more than one hex in a turn burns fuel, and only that night", function(t)
  t.position(battle.stack("2612", { "Knox", "Tripe", "Bgley" }))
  support.activate(t, { "Knox" })
  support.order(t, { "2614" })
  support.activate(t, { "Tripe" })
  support.order(t, { "2613" })
  t.step("fuel")
  t.step("fuel")
  t.equal({ checked("Knox"), checked("Tripe"), checked("Bgley") }, { { fuel = 1 }, {}, {} })
end)

local function start(t, ships, fields)
  t.position(battle.stack("2612", ships, fields))
  support.activate(t, ships)
end

test.case("24.6: one more hex, once, for a box besides the night's; a nuclear ship pays nothing", function(t)
  start(t, { "Spnce", "Vrgna" })
  t.refused("order", { "2617" }, "5.1")
  t.answer("order", "high-speed")
  t.is_true(not support.offers(t, "high-speed"))
  t.equal({ checked("Spnce"), checked("Vrgna") }, { { fuel = 1 }, {} })
  t.refused("order", { "2618" }, "5.1")
  support.order(t, { "2617" })
  t.equal(counters.value(pieces.get("Spnce"), "move"), 4)
  t.step("fuel")
  t.equal(checked("Spnce"), { fuel = 2 })
end)

test.case("24.6: the last box buys a whole move", function(t)
  start(t, { "Spnce" }, { checked = { fuel = 7 } })
  t.answer("order", "high-speed")
  support.order(t, { "2617" })
  t.equal(counters.value(pieces.get("Spnce"), "move"), 1)
end)

test.case("24.6: not with empty tanks", function(t)
  start(t, { "Spnce" }, { checked = { fuel = 8 } })
  t.refused("order", "high-speed", "24.6", "out of fuel")
end)

test.case("24.6: not with a frigate that sets the pace", function(t)
  start(t, { "Spnce", "Knox" })
  t.refused("order", "high-speed", "24.6", "Knox sets the pace")
end)

test.case("24.6: only the slowest ships pay", function(t)
  t.position({ { "Spnce", at = "2612", damaged = true }, { "Knox", at = "2612" }, { "Scott", at = "2612" } })
  support.activate(t, { "Spnce", "Knox", "Scott" })
  t.answer("order", "high-speed")
  support.order(t, { "2615" })
  t.equal({ checked("Spnce"), checked("Scott") }, { { fuel = 1 }, {} })
end)

for ship, offered in pairs({ Moldr = true, Kiev = true, ORvdt = true, Iowa = true, York = false, Silny = false }) do
  test.case(("24.6: %s %s make high speed"):format(ship, offered and "can" or "cannot"), function(t)
    start(t, { ship })
    t.equal(support.offers(t, "high-speed"), offered)
  end)
end
