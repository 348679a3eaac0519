-- option: logistics=true
--- 20.5 to 20.7: fuel, and replenishment in port and at sea.
local base_damage = require("fleet.base_damage")
local battle = require("2nd-fleet.tests.support.battle")
local counters = require("fleet.counters")
local display = require("lib.display")
local logistics = require("fleet.tests.support.logistics")
local patrols = require("fleet.cap.patrols")
local pieces = require("lib.pieces")
local services = require("fleet.options.logistics.services")
local support = require("fleet.tests.support")
local test = require("lib.test")

local checked, ROSYTH, BERGEN, SEA = logistics.checked, "3834", "3926", "2612"

local function value(id, rating)
  return counters.value(pieces.get(id), rating)
end

test.case(
  "20.5: the Fuel Phase takes a box from all but nuclear ships, Iowa, US carriers and non-combatants",
  function(t)
    local exempt = { "Vrgna", "Iowa", "CrSea", "Cmden", "Austn", "Buyer", "Ula" }
    battle.position(t, battle.stack(SEA, { "Knox", "Invcl" }), battle.stack(SEA, exempt), { { "Kiev", at = "2618" } })
    t.step("fuel")
    t.equal({ checked("Knox"), checked("Invcl"), checked("Kiev") }, { { fuel = 1 }, { fuel = 1 }, { fuel = 1 } })
    for _, id in ipairs(exempt) do
      t.equal(checked(id), {}, id)
    end
  end
)

test.case("20.5: a ship that runs out moves one hex and loses 1 Defense", function(t)
  t.position({ { "Spnce", at = SEA, checked = { fuel = 7 } } })
  t.equal({ value("Spnce", "move"), value("Spnce", "defense") }, { 4, 4 })
  t.step("fuel")
  t.equal({ value("Spnce", "move"), value("Spnce", "defense") }, { 1, 3 })
  t.step("fuel")
  t.equal(checked("Spnce"), { fuel = 8 })
end)

test.case("20.6: the two penalties to Defense add up, but leave at least 1", function(t)
  t.position(battle.stack(SEA, { "Spnce", "Knox" }, { checked = { fuel = 8 }, replenishing = true }))
  t.equal({ value("Spnce", "defense"), value("Knox", "defense") }, { 2, 1 })
end)

test.case("20.6, the example in port: Rosyth takes Luce, Cnoly and one of the two supply ships", function(t)
  logistics.replenish(t, {
    { "Luce", at = ROSYTH, checked = { ssm = 1, asw = 1, aaa = 1, fuel = 1 } },
    { "Cnoly", at = ROSYTH, checked = { ssm = 2, second_ssm = 1, fuel = 3 } },
    { "Cmden", at = ROSYTH, checked = { ap = 2, fp = 2 } },
    { "Cnsto", at = ROSYTH, checked = { fp = 2 } },
  })
  t.refused("replenish", { "Luce", "Cnoly", "Cmden", "Cnsto" }, "20.6", "one replenishment ship")
  t.answer("replenish", { "Luce", "Cnoly", "Cmden" })
  t.equal({ checked("Luce"), checked("Cnoly"), checked("Cmden"), checked("Cnsto") }, { {}, {}, {}, { fp = 2 } })
end)

test.case("20.6: a port takes four units, and one carrier", function(t)
  local ships = { "Knox", "Tripe", "Bgley", "Page", "Invcl", "Iltrs" }
  logistics.replenish(t, battle.stack(ROSYTH, ships, { checked = { fuel = 1 } }))
  t.refused("replenish", { unpack(ships, 1, 5) }, "20.6", "at most 4")
  t.refused("replenish", { "Invcl", "Iltrs" }, "20.6", "one carrier")
  t.answer("replenish", { unpack(ships, 2, 5) })
  t.equal({ checked("Invcl"), checked("Knox") }, { {}, { fuel = 1 } })
end)

test.case("20.6: each port has four berths of its own, and refills carriers and submarines whole", function(t)
  t.position(battle.stack("3736", { "Knox", "Tripe", "Bgley", "Page" }, { checked = { fuel = 1 } }))
  logistics.replenish(t, {
    { "Invcl", at = ROSYTH, checked = { asw = 1, aaa = 1, bomb = 3, sea_eagle = 2, fuel = 1 } },
    { "NpNws", at = ROSYTH, checked = { ssm = 2, second_ssm = 1, torpedo = 3 } },
  })
  t.answer("replenish", { "Knox", "Tripe", "Bgley", "Page", "Invcl", "NpNws" })
  t.equal({ checked("Page"), checked("Invcl"), checked("NpNws") }, { {}, {}, {} })
end)

test.case("20.6: the limit in Norwegian ports binds only NATO, should a scenario give one to the Soviets", function(t)
  local soviet, british = t.position(battle.stack(BERGEN, { "Udloy", "York" }))
  t.equal({ services.port_arms(soviet), services.port_arms(british) }, { true, false })
end)

test.case("20.6: a Norwegian port arms only Norwegians, and they use no other", function(t)
  local used = { ssm = 1, fuel = 2 }
  t.position({ { "Nrvik", at = ROSYTH, checked = used } })
  logistics.replenish(t, battle.stack(BERGEN, { "Knox", "Bergn" }, { checked = used }))
  battle.explains(t, pieces.get("Nrvik"), "20.6", "only Norwegian ports")
  t.answer("replenish", { "Knox", "Bergn" })
  t.equal({ checked("Knox"), checked("Bergn") }, { { ssm = 1 }, {} })
end)

test.case("14.1, 20.6: neither a damaged port nor an enemy's replenishes", function(t)
  t.run(function()
    base_damage.inflict({ at = ROSYTH, kind = "port" }, 1)
  end)
  logistics.replenish(t, {
    { "Knox", at = ROSYTH, checked = { fuel = 1 } },
    { "Tripe", at = "3805", checked = { fuel = 1 } },
    { "Bgley", at = BERGEN, checked = { fuel = 1 } },
  })
  t.equal(t.decision().offered, { "Bgley" })
  battle.explains(t, pieces.get("Knox"), "14.1", "damaged")
  battle.explains(t, pieces.get("Tripe"), "20.6", "friendly port")
end)

local EXAMPLE = {
  { "Rsvlt", at = SEA, checked = { bomb = 2, asw = 1, harpoon = 2 } },
  { "NpNws", at = SEA, checked = { ssm = 1, torpedo = 2 } },
  { "Byrd", at = SEA, checked = { ssm = 1, asw = 1, aaa = 1, fuel = 3 } },
  { "Cmden", at = SEA },
  { "Dixon", at = SEA },
}

local function is_as_in_the_example(t)
  t.equal({ checked("Rsvlt"), checked("NpNws"), checked("Byrd") }, { { bomb = 1 }, {}, {} })
  t.equal({ checked("Cmden"), checked("Dixon") }, { { ap = 3, fp = 1 }, { ap = 1 } })
end

test.case("20.6, the example at sea, order by order", function(t)
  logistics.replenish(t, EXAMPLE)
  t.answer("replenish", "itemise")
  for _, order in ipairs({ "fuel Byrd", "ammunition Byrd", "bomb Rsvlt", "ammunition Rsvlt" }) do
    t.answer("replenish-item", order .. " Cmden")
  end
  t.equal(t.decision().options, { "ammunition NpNws Dixon", "done" })
  t.answer("replenish-item", "ammunition NpNws Dixon")
  is_as_in_the_example(t)
end)

test.case("20.6, the example at sea, by naming the three ships", function(t)
  logistics.replenish(t, EXAMPLE)
  t.answer("replenish", { "Rsvlt", "NpNws", "Byrd" })
  is_as_in_the_example(t)
end)

--- The orders on offer for a unit and a supply ship in one hex.
local function orders(t, unit, used, supplier, given)
  logistics.replenish(t, { { unit, at = SEA, checked = used }, { supplier, at = SEA, checked = given } })
  if not t.decision() then
    return "none"
  end
  t.answer("replenish", "itemise")
  return table.concat(t.decision().options, ", ")
end

for _, case in ipairs({
  { "British ammunition for a Dutch ship", "Krtnr", { ssm = 1 }, "FAust", "ammunition Krtnr FAust, done" },
  { "British ammunition for a Canadian ship", "Huron", { asw = 1 }, "FAust", "ammunition Huron FAust, done" },
  { "US ammunition for the German ship", "Moldr", { ssm = 1 }, "Cmden", "ammunition Moldr Cmden, done" },
  { "US fuel, but no ammunition, for a British ship", "York", { asw = 1, fuel = 1 }, "Cmden", "fuel York Cmden, done" },
  { "no starred SSMs at sea", "Iowa", { ssm = 1 }, "Cmden", "none" },
  { "the second type of SSM at sea", "Iowa", { second_ssm = 1 }, "Cmden", "ammunition Iowa Cmden, done" },
  { "no ammunition from an oiler", "Knox", { asw = 1 }, "Cnsto", "none" },
  { "no British ammunition for a US ship", "Knox", { asw = 1 }, "FAust", "none" },
  { "no US ammunition for a Canadian ship", "Huron", { asw = 1 }, "Cmden", "none" },
  { "no tender for a ship", "Knox", { asw = 1 }, "Dixon", "none" },
  { "only a tender for a submarine", "Pogy", { torpedo = 1 }, "Cmden", "none" },
  { "nothing at sea for a tender", "Dixon", { ap = 1 }, "Cmden", "none" },
  { "nothing from an empty ship", "Knox", { fuel = 1 }, "Cmden", "none", { fp = 12 } },
}) do
  test.case("20.6: " .. case[1], function(t)
    t.equal(orders(t, case[2], case[3], case[4], case[6]), case[5])
  end)
end

test.case("20.6: supply ships pass points to one another one for one", function(t)
  orders(t, "Mlwke", { ap = 2, fp = 2 }, "Cmden")
  t.answer("replenish-item", "fp Mlwke Cmden")
  t.answer("replenish-item", "ap Mlwke Cmden")
  t.equal({ checked("Mlwke"), checked("Cmden") }, { { ap = 1, fp = 1 }, { ap = 1, fp = 1 } })
end)

test.case("20.6: giver and receiver sit out one Action Phase; the carrier's aircraft may only patrol", function(t)
  t.position({ { "Knox", at = SEA }, { "Cmden", at = SEA }, { "Rsvlt", at = SEA, checked = { bomb = 1 } } })
  local fighter = t.position({ { "F14", at = SEA, carrier = "Rsvlt" } })
  t.step("replenishment")
  t.answer("replenish", { "Rsvlt" })
  t.equal({ value("Rsvlt", "defense"), value("Cmden", "defense"), value("Knox", "defense") }, { 8, 4, 2 })
  t.equal(patrols.restrictions:refusal(fighter), nil)
  support.segment(t, "nato", "air")
  t.equal(t.decision(), nil)
  support.segment(t, "nato", "surface")
  t.equal(t.decision().offered, { "Knox" })
  t.answer("activate", "done")
  t.any_dice()
  t.step("action")
  while t.decision() do
    t.answer(t.decision().kind, t.decision().kind == "activate" and "done" or nil)
  end
  t.equal(value("Rsvlt", "defense"), 9)
end)

test.case("20.7: the markers on counters", function(t)
  for used, marker in pairs({ ["0 0"] = "", ["4 0"] = "LOW", ["6 0"] = "OOF", ["0 1"] = "OOA", ["6 1"] = "F&A" }) do
    local boxes = { fuel = tonumber(used:sub(1, 1)), ssm = tonumber(used:sub(3)) }
    local badge = display.counter((t.position({ { "Knox", at = SEA, checked = boxes } }))).badges[1]
    t.equal(badge and badge.text or "", marker, used)
  end
end)

test.case("20.1: the roster is open to the enemy, and puts its warnings first", function(t)
  local _, knox =
    t.position({ { "Pogy", at = SEA }, { "Knox", at = SEA, checked = { fuel = 5 } }, { "Buyer", at = SEA } })
  local panels = display.panels()
  t.equal(panels[#panels].sheet, {
    headings = { "Unit", "Fuel", "SSM", "ASW", "Torp" },
    rows = {
      { piece = "Knox", cells = { "Knox", "1/6", "1/1", "5/5", "" }, warning = "Low on fuel." },
      { piece = "Pogy", cells = { "Pogy", "", "1/1", "", "5/5" } },
    },
  })
  t.equal(t.seen("soviet", knox, "checked"), { fuel = 5 })
end)
