-- scenario: 2nd-fleet/10
-- option: strategy=world-war-3
-- option: preparedness=moderate
--- 18.0: assaults and the control of bases.
local air_cover = require("fleet.advanced.invasion.air_cover")
local base_damage = require("fleet.base_damage")
local conditions = require("fleet.advanced.conditions")
local display = require("lib.display")
local ground_forces = require("fleet.advanced.invasion.ground_forces")
local invasions = require("fleet.tests.support.invasions")
local state = require("lib.state")
local support = require("fleet.tests.support")
local test = require("lib.test")

local BODO, BANAK, LONGYEARBYEN, ANDOYA, ORLAND, PECHENGA = "3516", "3308", "2106", "3313", "3720", "3605"
local OFF_BODO = "3416"

test.case("28.3: each side rolls for commandos, and a 0 gives none", function(t)
  t.dice(7, 0)
  t.step("ground-markers")
  t.equal(state.now.ground_markers.soviet, { parachutes = 12, commandos = 7 })
  t.equal(state.now.ground_markers.nato, { parachutes = 6, commandos = 0 })
end)

test.case("18.2, the example: IJima and Ogden bring 4 marines in Bodo to 16, and cannot land again", function(t)
  local ijima = t.position({ { "IJima", at = OFF_BODO }, { "Ogden", at = OFF_BODO } })
  invasions.garrison(t, BODO, "nato", { marines = 4 })
  t.step("invasion")
  t.answer("assault", "marines " .. BODO)
  t.answer("marines", { "IJima", "Ogden" })
  t.equal(ground_forces.at(BODO, "nato").marines, 16)
  t.equal({ ijima.landed, ijima.at }, { true, OFF_BODO })
  t.equal(t.decision(), nil)
end)

test.case("18.2: a NATO ship may land from the base's own hex, and none from two hexes off", function(t)
  t.position({ { "Ogden", at = BODO }, { "IJima", at = "3316" } })
  t.step("invasion")
  t.answer("assault", "marines " .. BODO)
  t.equal(ground_forces.at(BODO, "nato").marines, 4)
end)

test.case("18.1: no marker goes in a Soviet base", function(t)
  invasions.give(t, "nato", 1)
  t.step("invasion")
  t.is_true(not support.offers(t, "parachutes " .. PECHENGA))
  t.equal({ t.why(PECHENGA) }, { "Ground forces go only in NATO bases.", "18.1" })
end)

for _, weather in ipairs({ "squall", "storm" }) do
  test.case("17.0: there is no assault in a " .. weather, function(t)
    t.position(
      { { "Beloy", at = OFF_BODO }, { "Mgnit", at = OFF_BODO } },
      { weather = { kind = weather, zones = { "NS" } } }
    )
    invasions.give(t, "soviet", 3, 3)
    t.step("invasion")
    for _, troops in ipairs({ "marines", "parachutes", "commandos" }) do
      t.is_true(not support.offers(t, troops .. " " .. BODO), troops)
    end
    t.equal(select(2, t.why(BODO)), "17.0")
    t.is_true(support.offers(t, "parachutes " .. BANAK), "the Barents Sea is clear")
  end)
end

test.case("18.3, the first example: with no NATO interceptor in range, no escort is needed", function(t)
  local s24 = t.position({ { "S24", at = PECHENGA }, { "M23", at = PECHENGA } })
  invasions.give(t, "soviet", 3)
  t.step("invasion")
  t.answer("assault", "parachutes " .. BANAK)
  t.answer("parachutes", "3")
  t.equal({ ground_forces.strength(BANAK, "soviet"), s24.mission }, { 24, false })
end)

test.case("18.3, the second example: an F16 covers Banak but not Longyearbyen, and 12 beats 8", function(t)
  local s24, m23, f16 = t.position({ { "S24", at = PECHENGA }, { "M23", at = PECHENGA }, { "F16", at = ANDOYA } })
  invasions.give(t, "soviet", 3)
  t.step("invasion")
  t.answer("assault", "parachutes " .. LONGYEARBYEN)
  t.answer("parachutes", "1")
  t.answer("assault", "parachutes " .. BANAK)
  t.answer("parachutes", "2")
  t.refused("parachute-escort", { "M23" }, "18.3", "anti-air 8")
  t.answer("parachute-escort", { "S24", "M23" })
  t.equal({ ground_forces.strength(BANAK, "soviet"), ground_forces.strength(LONGYEARBYEN, "soviet") }, { 16, 8 })
  t.equal({ s24.zone, s24.returned, m23.returned, f16.returned }, { "BS", true, true, false })
  support.segment(t, "soviet", "air")
  t.equal(t.decision(), nil, "the escorts cannot activate")
  t.step("mission-termination")
  t.answer("return")
  t.equal({ s24.mission, s24.at }, { false, PECHENGA })
end)

test.case("18.3: an escort that only equals the cover is not enough", function(t)
  t.position({ { "S27", at = PECHENGA }, { "F16", at = ANDOYA } }) -- 8 each
  invasions.give(t, "soviet", 1)
  t.step("invasion")
  t.is_true(not support.offers(t, "parachutes " .. BANAK))
  t.is_true(t.why(BANAK):find("anti-air 8", 1, true))
end)

test.case("18.3: a carrier's interceptors cover, but not those on a mission or a damaged airfield", function(t)
  t.position({
    { "Rsvlt", at = "2108" },
    { "F18", at = "2108", carrier = "Rsvlt" }, -- 2 from Longyearbyen; it reaches 12, and Bodo is 15 away
    { "F16", at = BODO, mission = "interception", zone = "NS" },
    { "F16", at = ORLAND },
  }, { base_damage = { airfield = { [ORLAND] = 1 }, port = {} } })
  invasions.give(t, "soviet", 1)
  t.step("invasion")
  t.is_true(not support.offers(t, "parachutes " .. LONGYEARBYEN))
  t.is_true(support.offers(t, "parachutes " .. BODO))
end)

test.case("18.3: one escort serves a second drop on the same base, but not another base", function(t)
  t.position({ { "S24", at = PECHENGA }, { "M23", at = PECHENGA }, { "F16", at = ANDOYA } })
  invasions.give(t, "soviet", 2)
  t.step("invasion")
  t.answer("assault", "parachutes " .. BANAK)
  t.answer("parachutes", "1")
  t.answer("parachute-escort")
  t.equal({ support.offers(t, "parachutes " .. BANAK), support.offers(t, "parachutes 3311") }, { true, false })
end)

test.case("18.4: a submarine lands one Commando marker in a phase, and another the next day", function(t)
  t.position({ { "Mgnit", at = OFF_BODO } })
  invasions.give(t, "soviet", 0, 3)
  for day, turn in ipairs({ 1, 4 }) do
    t.position({}, { turn = turn })
    t.step("invasion")
    t.answer("assault", "commandos " .. BODO)
    t.equal({ t.decision() == nil, ground_forces.strength(BODO, "soviet") }, { true, day })
  end
  t.equal(ground_forces.in_hand("soviet", "commandos"), 1)
end)

test.case("18.5, the example: 32 against 16 takes Bodo, and destroys it with its aircraft", function(t)
  local f16, knox = t.position({ { "F16", at = BODO }, { "Knox", at = BODO } })
  invasions.garrison(t, BODO, "soviet", { marines = 6, parachutes = 3, commandos = 1 })
  invasions.garrison(t, BODO, "nato", { marines = 4, parachutes = 1, commandos = 1 })
  t.step("control")
  t.equal(conditions.controller(BODO), "nato", "31 is not twice 16")
  invasions.garrison(t, BODO, "soviet", { commandos = 1 })
  t.step("control")
  t.equal(conditions.controller(BODO), "soviet")
  t.equal({ base_damage.level({ at = BODO, kind = "airfield" }), f16.removed, knox.at }, { 3, "destroyed", BODO })
  t.equal(state.now.base_hits, {}, "a capture is no combat result")
end)

test.case("18.5: a base can be retaken, but stays destroyed", function(t)
  invasions.garrison(t, BODO, "soviet", { marines = 6 })
  t.step("control")
  t.equal(ground_forces.needed(BODO, "nato"), 1)
  invasions.garrison(t, BODO, "nato", { commandos = 1 })
  t.step("control")
  t.equal({ conditions.controller(BODO), base_damage.level({ at = BODO, kind = "airfield" }) }, { "nato", 3 })
end)

test.case("18.5: Soviet ships cannot end a move in a base that they have taken, but NATO's can", function(t)
  t.position({ { "Beloy", at = OFF_BODO }, { "Knox", at = "3517" } })
  invasions.garrison(t, BODO, "soviet", { marines = 6 })
  t.step("control")
  support.activate(t, { "Beloy" })
  t.refused("order", { BODO }, "5.5")
  t.answer("order", "done")
  support.activate(t, { "Knox" })
  t.answer("order", { BODO })
end)

test.case("18.1: aircraft may leave an invaded airfield, and land in its zone at night", function(t)
  local p3, nimrod = t.position({ { "P3", at = BODO }, { "NIM", at = BODO } })
  invasions.give(t, "soviet", 1)
  t.step("invasion")
  t.answer("assault", "parachutes " .. BODO)
  t.is_true(not t.standing_order("relocate", "usual"), "the base is falling, so the player is asked")
  t.answer("relocate", { "P3" })
  t.equal({ p3.removed, nimrod.removed }, { false, "destroyed" })
  t.step("mission-termination")
  t.refused("return", { P3 = BANAK }, "7.5")
  t.answer("return", { P3 = ORLAND })
  t.equal({ p3.at, p3.mission }, { ORLAND, false })
end)

test.case("18.1: relocated aircraft are lost if no airfield is left in the zone", function(t)
  local p3 = t.position({ { "P3", at = "1831" } }) -- Keflavik is the Iceland zone's only airfield
  invasions.give(t, "soviet", 1)
  t.step("invasion")
  t.answer("assault", "parachutes 1831")
  t.answer("relocate")
  t.equal(p3.removed, false)
  t.step("mission-termination")
  t.equal(p3.removed, "destroyed")
end)

test.case("the window shows both sums and the damage as one marker, and the markers in hand", function(t)
  invasions.garrison(t, BODO, "soviet", { parachutes = 1 })
  invasions.give(t, "nato", 2, 1)
  t.step("control")
  local markers, panel = {}, nil
  for _, overlay in ipairs(display.overlays()) do
    markers[#markers + 1] = overlay.marker
  end
  for _, shown in ipairs(display.panels()) do
    panel = shown.title == "Ground forces" and shown or panel
  end
  t.equal(markers, { "8:3 X" })
  t.equal(panel and panel.boxes[2].text, "2 Parachute markers  ·  1 Commando marker")
end)

test.case("18.2: the owner picks which ships land, and the others keep their marines", function(t)
  local ijima, ogden = t.position({ { "IJima", at = OFF_BODO }, { "Ogden", at = OFF_BODO } })
  t.step("invasion")
  t.answer("assault", "marines " .. BODO)
  t.answer("marines", { "Ogden" })
  t.answer("assault", "done")
  t.equal({ ground_forces.at(BODO, "nato").marines, ijima.landed, ogden.landed }, { 4, false, true })
  support.segment(t, "nato", "surface")
  t.is_true(table.find(t.decision().offered, "Ogden"), "it still moves and fights")
end)

test.case("18.3: NATO's drops need an escort too, which may come from a carrier", function(t)
  local _, tomcat = t.position({
    { "Rsvlt", at = "3013" },
    { "F14", at = "3013", carrier = "Rsvlt" }, -- 9 against 7
    { "M23", at = PECHENGA },
  })
  invasions.give(t, "nato", 1)
  t.step("invasion")
  t.answer("assault", "parachutes " .. BANAK)
  t.equal({ ground_forces.at(BANAK, "nato").parachutes, tomcat.mission }, { 1, "parachute-escort" })
  t.step("cap")
  t.equal(t.decision().offered, { "M23" }, "cover may still fly CAP")
  t.answer("cap", "none")
  t.equal(t.decision(), nil, "an escort may not")
  t.step("mission-termination")
  t.equal({ tomcat.mission, tomcat.at }, { false, "3013" })
end)

test.case("18.3: cover reaches half the movement allowance, and no farther", function(t)
  local f16 = t.position({ { "F16", at = ANDOYA } }) -- 20
  t.equal({ air_cover.is_in_range(f16, "3323"), air_cover.is_in_range(f16, "3324") }, { true, false })
end)

test.case("18.4: two submarines each land a marker, and NATO's may be in the base", function(t)
  t.position({ { "Ula", at = BODO }, { "Pogy", at = OFF_BODO }, { "Whale", at = "3316" } })
  invasions.give(t, "nato", 0, 5)
  t.step("invasion")
  t.answer("assault", "commandos " .. BODO)
  t.equal(t.decision().offered, { "Ula", "Pogy" })
  t.answer("commandos", { "Ula", "Pogy" })
  t.equal(ground_forces.strength(BODO, "nato"), 3 + 2)
end)

test.case("18.5: an invaded airfield works until it falls", function(t)
  t.position({ { "P3", at = BODO } })
  invasions.garrison(t, BODO, "soviet", { marines = 5 })
  t.step("control")
  support.segment(t, "nato", "air")
  t.equal(t.decision().offered, { "P3" })
end)

test.case("18.5: a mission from an airfield that falls lands at another in its zone", function(t)
  local p3 = t.position({ { "P3", at = BODO, mission = "reconnaissance", zone = "IC" } })
  invasions.garrison(t, BODO, "soviet", { marines = 6 })
  t.step("control")
  t.step("mission-termination")
  t.refused("return", { P3 = BODO }, "14.1")
  t.answer("return", { P3 = ORLAND })
  t.equal(p3.at, ORLAND)
end)
