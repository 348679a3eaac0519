-- option: deep-mode=true
-- option: sosus=true
-- option: airfield-attacks=true
-- option: cruise-missiles=true
--- 22.0. Volga moves 3 and has SSMs; Mgnit moves 1; CCher moves 2, or 1 when damaged. 2413 is a mountain hex.
local acting = require("fleet.tests.support.acting")
local detection = require("fleet.detection")
local environment = require("fleet.tests.support.environment")
local pieces = require("lib.pieces")
local support = require("fleet.tests.support")
local test = require("lib.test")

test.case("22.1: the Soviet player chooses first, among boats that are fast enough and in deep water", function(t)
  local volga, slow, cripple, inshore, iced, pogy = t.position({
    { "Volga", at = "2815" },
    { "Mgnit", at = "2816" },
    { "CCher", at = "2817", damaged = true },
    { "Don", at = "3313" },
    { "Oka", at = "1501" },
    { "Pogy", at = "2607" },
  })
  t.step("submarine-mode")
  t.equal(t.decision().offered, { "Volga" })
  acting.barred(t, slow, "22.1", "2 or more")
  acting.barred(t, cripple, "22.1", "2 or more")
  acting.barred(t, inshore, "22.1", "shallow")
  acting.barred(t, iced, "22.1", "pack ice")
  t.answer("deep-mode", { "Volga" })
  t.answer("deep-mode", "none")
  t.equal({ volga.deep, pogy.deep, environment.has_badge(volga, "DP") }, { true, false, true })
end)

for answer, deep in pairs({ keep = true, none = false }) do
  test.case(("22.1: '%s' for a boat that was damaged while deep"):format(answer), function(t)
    local cripple = t.position({ { "CCher", at = "2817", damaged = true, deep = true } })
    t.step("submarine-mode")
    t.answer("deep-mode", answer)
    t.equal(cripple.deep, deep)
  end)
end

test.case("the suggestion takes a missile boat deep, and leaves a hunter free", function(t)
  local boomer, hunter = t.position({ { "Ukrna", at = "2815" }, { "Volga", at = "2816", deep = true } })
  t.step("submarine-mode")
  t.answer("deep-mode")
  t.equal({ boomer.deep, hunter.deep }, { true, false })
end)

test.case("22.2: a deep submarine moves one hex, and never at full speed", function(t)
  acting.start(t, { { "Volga", at = "2815", deep = true } })
  t.refused("order", "full-speed", "22.2")
  environment.gets_to(t, "2816", "2817", "22.2")
end)

for from, to in pairs({ ["2709"] = "2708", ["2501"] = "2401" }) do
  test.case("22.2: it cannot enter coastal or pack ice hex " .. to, function(t)
    acting.start(t, { { "Volga", at = from, deep = true } })
    t.refused("order", { to }, "22.2")
  end)
end

test.case("22.2: ASW attacks on it roll at -1", function(t)
  acting.start(t, { { "Knox", at = "2815" }, { "Volga", at = "2816", deep = true, detected = "local" } })
  acting.attack(t, "asw Volga", 5)
  t.equal(t.events("attack-roll")[1].roll.total, 4)
end)

test.case("22.2: its Torpedo value of 11 is halved to 5", function(t)
  acting.start(
    t,
    { { "ABlgn", at = "2815", deep = true, damaged = true }, { "Knox", at = "2816", detected = "local" } }
  )
  t.any_dice()
  support.order(t, "torpedo 2816")
  t.equal(t.events("attack")[1].text:match("strength %d+"), "strength 5")
end)

test.case("22.2: it fires no SSMs, but makes ASW attacks", function(t)
  acting.start(t, {
    { "Volga", at = "2815", deep = true },
    { "Knox", at = "2818", detected = "local" },
    { "Pogy", at = "2814", detected = "local" },
  })
  acting.barred(t, "2818", "22.2", "missiles")
  t.is_true(support.offers(t, "asw Pogy"))
end)

for _, deep in ipairs({ false, true }) do
  test.case(("22.2, 24.1: a %s boat's cruise missiles"):format(deep and "deep" or "shallow"), function(t)
    acting.start(t, { { "Volga", at = "2815", deep = deep } })
    t.equal(support.offers(t, "cruise airfield 3516"), not deep)
  end)
end

test.case("22.2: its own ASW attack has its whole value of 5, and no modifier", function(t)
  acting.start(t, { { "Volga", at = "2815", deep = true }, { "Pogy", at = "2814", detected = "local" } })
  acting.attack(t, "asw Pogy", 5)
  t.equal(
    { t.events("attack")[1].text:match("strength %d+"), t.events("attack-roll")[1].roll.total },
    { "strength 5", 5 }
  )
end)

test.case("22.1, 22.2: a fiord is a coastal hex", function(t)
  acting.start(t, { { "Volga", at = "3416", deep = true } })
  t.refused("order", { "3516" }, "22.2", "shallow")
end)

test.case("22.2: searches add 2, or 4 over mountains; SOSUS still takes off its 2", function(t)
  local deep, shallow = t.position({ { "Volga", at = "2815", deep = true }, { "Don", at = "2413" } })
  local function modifier(submarine, place, cause)
    return (select(2, detection.modifiers:terms(submarine, { at = place, cause = cause })))
  end
  t.equal(
    { modifier(deep, "2815", "air"), modifier(deep, "2413", "air"), modifier(shallow, "2413", "air") },
    { 2, 4, 0 }
  )
  t.equal({ modifier(deep, "3013", "sosus"), modifier(deep, "2413", "sosus") }, { 0, 2 })
  t.is_true(table.find(environment.overlay("Sub-oceanic mountains").places, "2413"))
end)

test.case("22.2: local detection is as usual", function(t)
  t.position({ { "Volga", at = "2815", deep = true }, { "Knox", at = "2816" }, { "Cnoly", at = "2816" } })
  t.step("local-detection")
  t.equal(pieces.get("Volga").detected, "local")
end)
