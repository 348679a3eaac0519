-- option: logistics=true
-- option: extended-range=true
--- 20.2 to 20.4. Strengths are worked by hand from the counters, and boxes from the rosters.
local battle = require("2nd-fleet.tests.support.battle")
local conditions = require("fleet.advanced.conditions")
local counters = require("fleet.counters")
local detection = require("fleet.detection")
local logistics = require("fleet.tests.support.logistics")
local pieces = require("lib.pieces")
local ssm = require("fleet.combat.ssm")
local support = require("fleet.tests.support")
local test = require("lib.test")

local checked = logistics.checked

test.case("20.2: normal, intensive and maximum attacks mix in one stack, each rounded down", function(t)
  local force = { { "Frnze", at = "2612", damaged = true }, { "Tula", at = "2612" }, { "Osmtr", at = "2612" } }
  logistics.attack(t, force, { "Knox" }, "ssm 2614")
  t.answer("intensity", { Frnze = "intensive", Tula = "maximum", Osmtr = "normal" })
  t.equal(logistics.strengths(t), { 16 + 36 + 12 })
  t.equal({ checked("Frnze"), checked("Tula"), checked("Osmtr") }, { { ssm = 2 }, { ssm = 3 }, { ssm = 1 } })
end)

test.case("20.2: a maximum attack needs three boxes", function(t)
  logistics.attack(t, { { "Osmtr", at = "2612" } }, { "Knox" }, "ssm 2614")
  t.refused("intensity", { Osmtr = "maximum" }, "20.2", "too few boxes")
end)

test.case("20.7: the last box goes without a question, and the log says that the ship is dry", function(t)
  logistics.attack(t, { { "Osmtr", at = "2612", checked = { ssm = 1 } } }, { "Knox" }, "ssm 2614")
  t.equal(logistics.strengths(t), { 12 })
  t.equal(battle.logged(t, "ran-dry"), { "Osmtr is out of SSMs.", "20.7" })
end)

test.case("20.2: a ship with no SSM box left cannot fire", function(t)
  t.position({ { "Osmtr", at = "2613", checked = { ssm = 2 } }, { "Knox", at = "2614", detected = "local" } })
  support.activate(t, { "Osmtr" })
  battle.refuses(t, "ssm 2614", "2614", "20.7", "out of SSMs")
end)

test.case("20.2: the second type of SSM has its own values and boxes", function(t)
  logistics.attack(t, { { "Iowa", at = "2612" } }, { "Udloy" }, "ssm 2614")
  t.answer("intensity", { Iowa = "second intensive" })
  t.equal(logistics.strengths(t), { 12 })
  t.equal(checked("Iowa"), { second_ssm = 2 })
end)

test.case("20.2: the second type does not reach as far as the first", function(t)
  logistics.attack(t, { { "Iowa", at = "2611" } }, { "Udloy" }, "ssm 2614")
  t.refused("intensity", { Iowa = "second normal" }, "20.2", "reach")
end)

test.case("20.2: with the first type gone, a ship has only the second's range", function(t)
  t.position({ { "Iowa", at = "2611", checked = { ssm = 4 } }, { "Udloy", at = "2614", detected = "local" } })
  support.activate(t, { "Iowa" })
  battle.refuses(t, "ssm 2614", "2614", "10.4", "reaches 2")
end)

test.case("20.2: a ship's ASW attack takes an ASW box, and cannot be intensive", function(t)
  logistics.attack(t, { { "Knox", at = "2613" } }, { "Mgnit" }, "asw Mgnit")
  t.equal({ logistics.strengths(t), checked("Knox") }, { { 4 }, { asw = 1 } })
end)

test.case("20.3: a submarine's ASW attack takes a TORP box", function(t)
  logistics.attack(t, { { "NpNws", at = "2613" } }, { "Mgnit" }, "asw Mgnit")
  t.equal({ logistics.strengths(t), checked("NpNws") }, { { 9 }, { torpedo = 1 } })
end)

test.case("20.3: a maximum torpedo attack; the screen spends nothing, and an empty ship is no part of it", function(t)
  t.position({ { "Rdgrs", at = "2614", checked = { asw = 7 } }, { "Pogy", at = "2614", checked = { torpedo = 5 } } })
  logistics.attack(t, { { "VFgnr", at = "2613" } }, { "Knox" }, "torpedo 2614")
  t.answer("intensity", { VFgnr = "maximum" })
  logistics.finish(t)
  t.equal({ logistics.strengths(t), checked("VFgnr"), checked("Knox") }, { { 44 }, { torpedo = 3 }, {} })
  t.equal(support.defense_strength(t), 4)
end)

test.case("20.3: a submarine fires either type of SSM, as heavily as a ship", function(t)
  logistics.attack(t, { { "NpNws", at = "2612" } }, { "Udloy" }, "ssm 2614")
  t.answer("intensity", { NpNws = "second normal" })
  logistics.finish(t)
  logistics.attack(t, { { "NpNws", at = "2612" } }, {}, "ssm 2614")
  t.answer("intensity", { ["NpNws-2"] = "maximum" })
  t.equal(logistics.strengths(t), { 4, 2 * pieces.get("NpNws").unit.ssm })
  t.equal({ checked("NpNws"), checked("NpNws-2") }, { { second_ssm = 1 }, { ssm = 3 } })
end)

test.case("20.3: a submarine with no torpedoes attacks neither ships nor submarines, but still detects", function(t)
  t.position({ { "Pogy", at = "2613", checked = { torpedo = 5, ssm = 1 } } })
  local boat =
    t.position({ { "Mgnit", at = "2614", detected = "local" }, { "Udloy", at = "2612", detected = "local" } })
  t.is_true(detection.is_watched(boat, "2614"))
  support.activate(t, { "Pogy" })
  battle.refuses(t, "asw Mgnit", "2614", "20.7", "out of torpedoes")
  battle.refuses(t, "torpedo 2612", "2612", "20.7", "out of torpedoes")
end)

test.case("20.2: a carrier checks off its own SSM, ASW and AAA boxes", function(t)
  logistics.attack(t, { { "Kiev", at = "2613" } }, { "Buyer", "Pogy" }, "ssm 2614")
  t.answer("intensity", { Kiev = "normal" })
  logistics.finish(t)
  support.order(t, "asw Pogy")
  logistics.finish(t)
  logistics.attack(t, { { "Knox", at = "2612" } }, {}, "ssm 2613")
  logistics.finish(t)
  t.equal(checked("Kiev"), { ssm = 1, asw = 1, aaa = 1 })
end)

test.case("20.2, 20.4: area anti-air takes a box against bombers, and those from an airfield spend nothing", function(t)
  logistics.attack(t, { { "S24", at = "2612" } }, { "Vncns" }, "strike bombing 2614")
  logistics.finish(t)
  t.equal({ checked("Vncns"), #t.events("spent") }, { { aaa = 1 }, 1 })
end)

test.case("20.2: a ship with no ASW weapons left cannot attack, but still detects", function(t)
  local _, boat =
    t.position({ { "Rdgrs", at = "2613", checked = { asw = 7 } }, { "Mgnit", at = "2614", detected = "local" } })
  t.is_true(detection.is_watched(boat, "2614"))
  support.activate(t, { "Rdgrs" })
  battle.refuses(t, "asw Mgnit", "2614", "20.7", "out of ASW")
end)

test.case("20.2: area anti-air takes a box in the hex and under the path; close anti-air takes none", function(t)
  t.position({ { "Scott", at = "2613" } })
  logistics.attack(t, { { "Osmtr", at = "2612", checked = { ssm = 1 } } }, { "Vncns", "Knox" }, "ssm 2614")
  logistics.finish(t)
  t.equal({ checked("Vncns"), checked("Scott"), checked("Knox") }, { { aaa = 1 }, { aaa = 1 }, {} })
end)

for used, strength in ipairs({ 3 + 2, 3 + 2, 2 }) do
  test.case(("20.2: with %d of 3 AAA boxes gone, Byrd defends with %d"):format(used, strength), function(t)
    t.position({ { "Byrd", at = "2614", detected = "local", checked = { aaa = used } } })
    logistics.attack(t, { { "Osmtr", at = "2612", checked = { ssm = 1 } } }, {}, "ssm 2614")
    t.equal(support.defense_strength(t), strength)
  end)
end

local function launch(t, used, aircraft, fields)
  t.position({ { "Rsvlt", at = "2613", checked = used }, { "Udloy", at = "2614", detected = "local" } })
  t.position(battle.stack("2613", aircraft, { carrier = "Rsvlt", damaged = fields and fields.damaged }))
  t.any_dice()
  support.activate(t, aircraft)
end

test.case("20.4: air units share their carrier's boxes of each type; damage halves a missile", function(t)
  launch(t, { harpoon = 3 }, { "F18", "A6" }, { damaged = true })
  support.order(t, "ssm 2614")
  t.refused("air-ssm", { F18 = "harpoon", A6 = "harpoon" }, "20.4", "too few Harpoons")
  t.answer("air-ssm")
  t.equal({ checked("Rsvlt"), logistics.strengths(t) }, { { harpoon = 4, maverick = 1 }, { 20 + 15 } })
end)

test.case("20.4: a British carrier's Harriers fire Sea Eagles", function(t)
  t.position({ { "Invcl", at = "2612" } })
  logistics.attack(t, { { "HAR", at = "2612", carrier = "Invcl" } }, { "Udloy" }, "ssm 2614")
  t.equal({ checked("Invcl"), logistics.strengths(t) }, { { sea_eagle = 1 }, { 40 } })
end)

test.case("20.4: an air unit with no special SSM fires none of its carrier's", function(t)
  launch(t, {}, { "F14", "EA6" })
  t.is_true(not support.offers(t, "ssm 2614"))
end)

test.case("20.4, 24.7: damage and extended range each halve a Harpoon", function(t)
  t.position({ { "Rsvlt", at = "2612" } })
  t.equal(
    ssm.strength((t.position({ { "F18", at = "2612", carrier = "Rsvlt", damaged = true, extended = true } }))),
    10
  )
end)

test.case("20.4: the last BOMB box arms one air unit", function(t)
  launch(t, { bomb = 11 }, { "F18", "A6" })
  t.answer("order", "strike bombing 2614")
  t.refused("attackers", { "F18", "A6" }, "20.4", "only 1 air unit")
  t.answer("attackers")
  logistics.finish(t)
  t.equal({ checked("Rsvlt"), logistics.strengths(t) }, { { bomb = 12 }, { 75 } })
  t.equal(#t.events("attack-roll"), 1)
end)

test.case("20.4: an empty carrier's aircraft neither bomb nor fire", function(t)
  launch(t, { bomb = 12, harpoon = 4, maverick = 4 }, { "A6" })
  battle.refuses(t, "strike bombing 2614", "2614", "20.7", "Rsvlt is out of")
  t.is_true(not support.offers(t, "ssm 2614"))
end)

test.case("20.4: a carrier aircraft's ASW attack is free", function(t)
  t.position({ { "Rsvlt", at = "2612" } })
  logistics.attack(t, { { "S3", at = "2612", carrier = "Rsvlt" } }, { "Mgnit" }, "strike asw Mgnit")
  t.equal({ logistics.strengths(t), checked("Rsvlt") }, { { 6 }, {} })
end)

test.case("20.1: no record is kept of missile boats, landing ships, cargo ships or aircraft", function(t)
  for _, piece in ipairs({ t.position(battle.stack("2612", { "Ukrna", "Beloy", "Irbit", "T26" })) }) do
    t.equal({ conditions.stock(piece, "torpedo"), conditions.stock(piece, "ssm"), conditions.stock(piece, "fuel") }, {})
  end
end)

test.case("other rules read and spend boxes through the conditions", function(t)
  local boat = t.position({ { "Mgnit", at = "2612" } })
  t.run(function()
    conditions.spend(boat, "torpedo", 3)
  end)
  t.equal({ conditions.stock(boat, "torpedo"), conditions.stock(boat, "ssm") }, { 3, 0 })
  t.equal(counters.value(boat, "torpedo"), 12)
end)

for order, strength in pairs({ normal = 22 + 12, maximum = 44 + 18 }) do
  test.case("the standing order for intensity: " .. order, function(t)
    logistics.attack(t, battle.stack("2612", { "Frnze", "Osmtr" }), { "Knox" }, "ssm 2614")
    t.standing_order("intensity", order)
    t.equal(logistics.strengths(t), { strength })
  end)
end

test.case("the odds follow the intensity chosen", function(t)
  -- Buyer has no defence roll, and is lost to a result of 2: from a roll of 3 at 12 points, and of 1 at 24.
  logistics.attack(t, { { "Kiev", at = "2613" } }, { "Buyer" }, "ssm 2614")
  t.equal({ t.odds({ Kiev = "normal" }).Buyer.sunk, t.odds({ Kiev = "maximum" }).Buyer.sunk }, { 700, 900 })
end)
