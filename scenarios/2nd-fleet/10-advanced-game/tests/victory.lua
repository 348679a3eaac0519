-- option: length=long
-- option: strategy=defensive
--- 27.2, 28.5, 28.6.
local control = require("fleet.advanced.control")
local damage = require("fleet.damage")
local events = require("lib.events")
local invasions = require("fleet.tests.support.invasions")
local objectives = require("fleet.advice.objectives")
local pieces = require("lib.pieces")
local state = require("lib.state")
local strategy = require("fleet.advanced.politics.strategy")
local support = require("fleet.tests.support")
local campaign = require("scenario.tests.support")
local test = require("lib.test")
local victory = require("lib.victory")

local TROMSO, BODO, ORLAND, VAGO = "3311", "3516", "3720", "2930"
local LABRADOR, ATLANTIC, BRITISH, NORWEGIAN = "0645", "2144", "3040", "2917"

---@return integer
local function score()
  return (victory.score())
end

--- The points that have been earned for good.
---@return integer
local function earned()
  local total = 0
  for _, points in pairs(state.now.awarded) do
    total = total + points
  end
  return total
end

---@param t Tester
---@param ... Place
local function capture(t, ...)
  for _, place in ipairs({ ... }) do
    t.run(function()
      control.capture(place, "assault")
    end)
  end
end

--- Sails ships one hex into a base, and ends the segment.
---@param t Tester
---@param ids string[]
---@param place Place
local function sail(t, ids, place)
  support.activate(t, ids)
  t.answer("order", { place })
  while t.decision() do
    t.answer(t.decision().kind, "done")
  end
end

test.case("the example of Vago: 2, 4 and 6 points", function(t)
  capture(t, VAGO)
  invasions.politics(t, 4, 9)
  t.equal(earned(), 2)
  invasions.politics(t, 7, 9)
  t.equal(earned(), 6)
  invasions.politics(t, 10, 9)
  t.equal(t.result().score, 12)
end)

test.case("a base scores three times its value if turn 36 ends first", function(t)
  capture(t, VAGO)
  t.position({}, { turn = 36 })
  t.step("turn-end")
  t.equal(t.result().score, 6)
end)

test.case("the example of sea denial: 9 points, then 12, and a last round once", function(t)
  local diesel, nuclear, frunze, kiev = t.position({
    { "Mgnit", at = LABRADOR },
    { "VFgnr", at = NORWEGIAN },
    { "Frnze", at = BRITISH, group = 1, task_force = true },
    { "Kiev", at = BRITISH, group = 1, task_force = true },
    { "Tula", at = ATLANTIC, group = 2 }, -- a Task Group scores nothing
  })
  invasions.politics(t, 4, 9)
  t.equal(earned(), 9)
  t.position({ { "IKnev", at = LABRADOR } })
  t.run(function()
    pieces.set(diesel, "at", ATLANTIC)
    pieces.set(nuclear, "at", ATLANTIC)
    pieces.set(frunze, "at", NORWEGIAN)
    pieces.set(kiev, "at", NORWEGIAN)
  end)
  invasions.politics(t, 7, 9)
  t.equal(earned(), 21)
  invasions.politics(t, 10, 9)
  t.equal(t.result().score, 33)
end)

test.case("an SB, or a submarine in another zone, denies no sea", function(t)
  t.position({ { "Klsky", at = LABRADOR }, { "IKnev", at = "3103" } })
  invasions.politics(t, 4, 9)
  t.equal(score(), 0)
end)

test.case("any number of NATO cargo ships unload in one port, and none at an airfield", function(t)
  t.position({ { "Buyer", at = "3211" }, { "Bay", at = "3211" }, { "Eagle", at = "3211" }, { "Altar", at = "3416" } })
  sail(t, { "Buyer", "Bay", "Eagle" }, TROMSO)
  sail(t, { "Altar" }, BODO)
  t.equal({ score(), support.condition("Altar") }, { -36, "fresh" })
end)

test.case("the example of Soviet cargo: one in Tromso, two in Bodo and one in Orland make 37", function(t)
  t.position({
    { "Irbit", at = "3211" },
    { "Ldnev", at = "3416" },
    { "Yauza", at = "3416" },
    { "Irbit", at = "3620" },
    { "Ldnev", at = "3416" },
  })
  capture(t, TROMSO, BODO, ORLAND)
  local before = score()
  sail(t, { "Irbit" }, TROMSO)
  sail(t, { "Ldnev", "Yauza" }, BODO)
  sail(t, { "Irbit-2" }, ORLAND)
  t.equal({ score() - before, pieces.get("Yauza").removed }, { 37, "arrived" })
  support.activate(t, { "Ldnev-2" })
  t.refused("order", { BODO }, "5.5")
end)

for _, case in ipairs({
  { "that NATO controls", { "Irbit" }, "5.5" },
  { "with an escort", { "Irbit", "Tula" }, "5.5", BODO },
  { "three at once", { "Irbit", "Ldnev", "Yauza" }, "5.5", BODO },
  { "where a NATO ship lies", { "Irbit" }, "5.2", BODO, "Knox" },
}) do
  test.case("Soviet cargo ships cannot end in a base " .. case[1], function(t)
    for _, id in ipairs(case[2]) do
      t.position({ { id, at = "3416" } })
    end
    t.position({ case[5] and { case[5], at = BODO } })
    capture(t, case[4])
    support.activate(t, case[2])
    t.refused("order", { BODO }, case[3])
  end)
end

test.case("the computer steers a Soviet cargo ship only for a captured port or airfield", function(t)
  local ship = t.position({ { "Irbit", at = "3013" } })
  capture(t, VAGO) -- a landing strip
  t.equal(objectives.of({ ship }), nil)
  capture(t, BODO)
  t.equal(objectives.of({ ship }), { places = { BODO } })
end)

for place, points in pairs({
  [TROMSO] = 12,
  ["3412"] = 12,
  ["3721"] = 10,
  ["3926"] = 8,
  ["3834"] = 6,
  ["3736"] = 6,
  ["1830"] = 3,
}) do
  test.case(("a NATO cargo ship in %s costs the Soviets %d"):format(place, points), function(t)
    local ship = t.position({ { "Buyer", at = place } })
    t.run(function()
      events.emit("moved", { force = { ship }, at = place })
    end)
    t.equal(score(), -points)
  end)
end

test.case("NATO cargo waits in a lost port until it is retaken, and then counts even if it is lost again", function(t)
  local ship = t.position({ { "Buyer", at = "3211" } })
  capture(t, TROMSO)
  sail(t, { "Buyer" }, TROMSO)
  t.equal(ship.removed, false)
  t.run(function()
    control.restore(TROMSO)
  end)
  capture(t, TROMSO)
  t.equal(score(), 3 * 2 - 12)
end)

for _, case in ipairs({
  { "Rsvlt", 25 },
  { "Iowa", 18 },
  { "Invcl", 10 },
  { "Ogden", 8 },
  { "Olypa", 8 },
  { "Vncns", 8 },
  { "Luce", 6 },
  { "Knox", 4 },
  { "Cmden", 4 },
  { "Ula", 4 },
  { "FAust", 4 },
  { "Dixon", 4 },
  { "Wlmet", 4 },
  { "F16", 4 },
  { "BUC", 4 },
  { "Ogden", 2, true },
  { "PCS1", 1 },
  { "Buyer", 0 },
  { "P3", 0 },
  { "Kiev", -10 },
  { "Frnze", -8 },
  { "Beloy", -8 },
  { "IKnev", -8 },
  { "Osmtr", -6 },
  { "ORvdt", -6 },
  { "Silny", -4 },
  { "Mgnit", -4 },
  { "Venta", -4 },
  { "Klykn", -4 },
  { "Gsnov", -4 },
  { "Chlkn", -4 },
  { "M23", -4 },
  { "T26", -4 },
  { "Beloy", -2, true },
  { "Irbit", 0 },
  { "Klsky", 0 },
}) do
  test.case(("losing %s%s scores %d"):format(case[1], case[3] and ", empty," or "", case[2]), function(t)
    local piece = t.position({ { case[1], at = "3103", landed = case[3] or false } })
    t.run(function()
      damage.destroy(piece)
    end)
    t.equal(score(), case[2])
  end)
end

test.case("an SB outside the Barents Sea scores 0, 1, 3 or 6 by the current strategy", function(t)
  t.position({ { "Klsky", at = NORWEGIAN }, { "Klsky", at = "3103" }, { "Klsky", at = BODO } })
  for boxes, points in ipairs({ 0, 1, 3, 6 }) do
    t.position({}, { escalation = boxes - 1 })
    t.equal(score(), points)
  end
end)

test.case("the first attack on an SB escalates and gives 15, hit or miss, and the second does neither", function(t)
  for aircraft, submarine in pairs({ P3 = "Klsky", NIM = "Ukrna" }) do
    t.position({ { aircraft, at = "3313" }, { submarine, at = "3013", detected = "local" } }, { turn = 2 })
    support.activate(t, { aircraft })
    t.dice(0)
    support.order(t, "strike asw " .. submarine)
    while t.decision() do
      t.answer(t.decision().kind, "done")
    end
  end
  t.equal({ #t.events("attack"), earned(), strategy.current() }, { 2, 15, 2 })
end)

test.case("the first attack on a Soviet base escalates and gives 15; the Soviets' own do not", function(t)
  for _, side in ipairs({ "soviet", "nato", "nato" }) do
    t.run(function()
      events.emit(
        "attack",
        { attack = { side = side, base = "airfield", kind = "bombing", by = "surface", attackers = {} } }
      )
    end)
    t.equal({ score(), strategy.current() }, side == "nato" and { 15, 2 } or { 0, 1 })
  end
end)

for side, outcome in pairs({ nato = { 70, 2 }, soviet = { -60, 1 } }) do
  test.case(("first use of nuclear weapons by %s scores %d"):format(side, outcome[1]), function(t)
    t.run(function()
      events.emit("first-use", { side = side })
    end)
    t.equal({ score(), strategy.current() }, outcome)
  end)
end

test.case("28.6: the levels are those of the original strategy, however it escalates", function(t)
  t.position({}, { escalation = 3 })
  campaign.levels(t, { 41, 21, 1, -20, -40 })
end)
