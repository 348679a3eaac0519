-- option: airfield-attacks=true
-- option: cruise-missiles=true
--- The referee. Andoya and Bodo are NATO airfields, and Pechenga is a Soviet one.
local base_damage = require("fleet.base_damage")
local damage = require("fleet.damage")
local groups = require("fleet.groups")
local referee = require("lib.referee")
local rulings = require("fleet.tests.support.rulings")
local sequence = require("lib.sequence")
local state = require("lib.state")
local support = require("fleet.tests.support")
local test = require("lib.test")

local SEA, FAR, ANDOYA, BODO, PECHENGA, ICE, LAND = "2815", "2612", "3313", "3516", "3605", "1501", "3714"
local change, offers = rulings.change, rulings.offers

--- Ships under Group marker 1. Four or more are a Task Force.
local function group(t, ...)
  local list = {}
  for index, id in ipairs({ ... }) do
    list[index] = { id, at = SEA, group = 1, task_force = select("#", ...) >= 4 }
  end
  return t.position(list)
end

--- A carrier, an air unit on its deck, and one on CAP.
local function carrier(t)
  return t.position({
    { "Rsvlt", at = SEA },
    { "A6", at = SEA, carrier = "Rsvlt" },
    { "F14", at = SEA, carrier = "Rsvlt", cap = true },
  })
end

local function moving(piece, place)
  return { act = "move", piece = piece, place = place }
end

test.case("11.2: damage flips a counter once, and repair flips it back", function(t)
  local knox = t.position({ { "Knox", at = SEA } })
  t.equal(offers(knox, "repair"), false)
  change(t, knox, "damage")
  t.equal({ support.condition("Knox"), offers(knox, "damage") }, { "damaged", false })
  change(t, knox, "repair")
  t.equal(support.condition("Knox"), "fresh")
end)

test.case("a vessel is sunk and an air unit destroyed, and nothing is offered for either afterwards", function(t)
  local pogy, falcon = t.position({ { "Pogy", at = SEA }, { "F16", at = ANDOYA } })
  t.equal({ offers(pogy, "destroy"), offers(falcon, "sink") }, { false, false })
  change(t, pogy, "sink")
  change(t, falcon, "destroy")
  t.equal({ pogy.removed, falcon.removed, #referee.changes(pogy) }, { "sunk", "destroyed", 0 })
end)

test.case("nothing is offered for a piece that is not on the map yet", function(t)
  t.equal(#referee.changes(t.position({ { "Knox" } })), 0)
end)

test.case("9.3: the ships of a hex are detected and lost together, and a submarine by itself", function(t)
  local knox, gary, pogy = t.position({ { "Knox", at = SEA }, { "Gary", at = SEA }, { "Pogy", at = SEA } })
  change(t, knox, "local")
  t.equal({ knox.detected, gary.detected, pogy.detected }, { "local", "local", false })
  change(t, gary, "strategic")
  t.equal({ knox.detected, offers(knox, "local") }, { "strategic", false })
  change(t, pogy, "local")
  change(t, knox, "undetected")
  t.equal({ knox.detected, gary.detected, pogy.detected }, { false, false, "local" })
  change(t, gary, "local")
  change(t, pogy, "undetected")
  t.equal({ gary.detected, pogy.detected }, { "local", false })
end)

test.case("9.2: an air unit takes no Detection marker", function(t)
  local falcon = t.position({ { "F16", at = ANDOYA } })
  t.equal({ offers(falcon, "local"), offers(falcon, "strategic") }, { false, false })
end)

test.case("6.2: a Group has acted, or may act again, as one; and only in the Action Phase", function(t)
  local knox, gary = group(t, "Knox", "Gary")
  t.equal(offers(knox, "acted"), false)
  local luce = t.position({ { "Luce", at = SEA } }, { segment = 1 })
  change(t, knox, "acted")
  t.equal({ knox.acted, gary.acted, luce.acted }, { true, true, false })
  change(t, gary, "ready")
  t.equal({ knox.acted, gary.acted }, { false, false })
end)

test.case("air units land from CAP and from missions, or come out of Return to Base", function(t)
  local falcon, orion = t.position({
    { "F16", at = ANDOYA, cap = true, returned = true },
    { "P3", at = ANDOYA, mission = "reconnaissance", zone = "NS", returned = true },
  })
  change(t, falcon, "resume")
  t.equal({ falcon.cap, falcon.returned }, { true, false })
  change(t, falcon, "land")
  change(t, orion, "land")
  t.equal({ falcon.cap, orion.mission, orion.zone, orion.returned }, { false, false, false, false })
  t.equal(offers(falcon, "land"), false)
end)

test.case("12.1: CAP cannot land on a carrier that has sunk", function(t)
  local ship, _, patrol = carrier(t)
  t.is_true(offers(patrol, "land"))
  change(t, ship, "sink")
  t.equal({ patrol.removed, offers(patrol, "land") }, { false, false })
end)

test.case("missile attacks are given back one at a time", function(t)
  local tula, iowa = t.position({ { "Tula", at = FAR, fired = true }, { "Iowa", at = SEA, cruise_fired = 2 } })
  change(t, tula, "reload")
  change(t, iowa, "reload")
  t.equal({ tula.fired, tula.cruise_fired, offers(tula, "reload"), iowa.cruise_fired }, { false, 0, false, 1 })
end)

test.case("6.2: a Group is formed of two combat ships, and a tanker is not one", function(t)
  local knox, tanker = t.position({ { "Knox", at = SEA }, { "Wlmet", at = SEA } })
  t.equal(offers(knox, "form-group"), false)
  t.position({ { "Gary", at = SEA } })
  change(t, knox, "form-group")
  t.equal({ groups.name(knox), groups.name(tanker) }, { "Task Group 1", "Task Group 1" })
end)

test.case("6.2: no Group is formed once all eight markers are in use", function(t)
  local knox = t.position({ { "Knox", at = SEA }, { "Gary", at = SEA } })
  for number = 1, 8 do
    t.is_true(offers(knox, "form-group"))
    t.position({ { "Luce", at = FAR, group = number }, { "Byrd", at = FAR, group = number } })
  end
  t.equal(offers(knox, "form-group"), false)
end)

test.case("6.2: a fourth combat ship makes a Task Force, until one leaves", function(t)
  local knox = group(t, "Knox", "Gary", "Luce")
  local byrd = t.position({ { "Byrd", at = SEA, acted = true } })
  change(t, byrd, "join-group")
  t.equal({ groups.name(knox), groups.name(byrd), byrd.acted }, { "Task Force 1", "Task Force 1", false })
  change(t, knox, "leave-group")
  t.equal({ knox.group, groups.name(byrd) }, { false, "Task Group 1" })
end)

for _, act in ipairs({ "move", "remove" }) do
  test.case(("6.2: to %s one ship of two disbands their Group"):format(act), function(t)
    local knox, gary = group(t, "Knox", "Gary")
    rulings[act](t, knox, act == "move" and FAR or nil)
    t.equal({ knox.group, gary.group, gary.at }, { false, false, SEA })
  end)
end

test.case("a ship that is put where it is stays in its Group", function(t)
  local knox = group(t, "Knox", "Gary")
  rulings.move(t, knox, SEA)
  t.equal(knox.group, 1)
end)

test.case("12.1: a carrier takes its air units and its CAP along", function(t)
  local ship, aboard, patrol = carrier(t)
  rulings.move(t, ship, FAR)
  t.equal({ ship.at, aboard.at, patrol.at, patrol.cap }, { FAR, FAR, FAR, true })
end)

test.case("an air unit lands where it is put: ashore, or on the emptiest carrier", function(t)
  local _, _, patrol = carrier(t)
  t.position({ { "Inpdn", at = SEA } })
  rulings.move(t, patrol, BODO)
  t.equal({ patrol.at, patrol.carrier, patrol.cap }, { BODO, false, false })
  rulings.move(t, patrol, SEA)
  t.equal(patrol.carrier, "Inpdn")
end)

test.case("with a carrier at an airfield, an air unit keeps to the kind of base that it had", function(t)
  local _, aboard = carrier(t)
  local falcon = t.position({ { "F16", at = ANDOYA }, { "Inpdn", at = BODO } })
  rulings.move(t, aboard, BODO)
  rulings.move(t, falcon, BODO)
  t.equal({ aboard.carrier, falcon.carrier }, { "Inpdn", false })
end)

test.case("a carrier is taken out with all its air units, none as a loss, and comes back with them", function(t)
  local ship, aboard, patrol = carrier(t)
  rulings.remove(t, ship)
  t.equal({ ship.removed, aboard.removed, patrol.removed }, { "withdrawn", "withdrawn", "withdrawn" })
  rulings.restore(t, ship, FAR)
  t.equal({ ship.at, aboard.at, patrol.at, patrol.carrier, patrol.cap }, { FAR, FAR, FAR, "Rsvlt", false })
end)

test.case("12.1: a sunk carrier comes back with what sank with it, but not with what was shot down", function(t)
  local ship, aboard, patrol = carrier(t)
  change(t, patrol, "destroy")
  change(t, ship, "sink")
  t.equal(aboard.removed, "destroyed")
  rulings.restore(t, ship, FAR)
  t.equal({ aboard.at, aboard.removed, patrol.removed }, { FAR, false, "destroyed" })
end)

test.case("12.1: CAP that outlived its carrier goes to where the carrier is brought back", function(t)
  local ship, _, patrol = carrier(t)
  change(t, ship, "sink")
  rulings.restore(t, ship, FAR)
  t.equal({ patrol.at, patrol.cap }, { FAR, true })
end)

test.case("a ship comes back with its damage, but with no Group or Detection marker", function(t)
  local knox = group(t, "Knox", "Gary", "Luce")
  change(t, knox, "local")
  change(t, knox, "damage")
  change(t, knox, "sink")
  rulings.restore(t, knox, FAR)
  t.equal({ knox.at, knox.damaged, knox.group, knox.detected }, { FAR, true, false, false })
end)

test.case("an air unit that is added at sea is aboard the carrier there", function(t)
  carrier(t)
  t.equal(rulings.add(t, "F18", SEA).carrier, "Rsvlt")
end)

test.case("a unit is added only for its own side", function(t)
  rulings.refused(t, rulings.adding("Knox", SEA, "soviet"), "other side")
end)

test.case("vessels keep off land and out of the enemy's hexes, and ships out of pack ice", function(t)
  local knox, pogy = t.position({ { "Knox", at = SEA }, { "Pogy", at = SEA }, { "Mgnit", at = FAR } })
  rulings.refused(t, moving(pogy, LAND), "on land")
  rulings.refused(t, moving(knox, FAR), "share a hex")
  rulings.refused(t, rulings.adding("Gary", FAR), "share a hex")
  rulings.refused(t, moving(knox, ICE), "pack ice")
  rulings.move(t, pogy, ICE)
  t.equal(pogy.at, ICE)
end)

test.case("an air unit needs a standing airfield or a carrier of its own side", function(t)
  local ruined = { base_damage = { airfield = { [BODO] = base_damage.destroyed }, port = {} } }
  local falcon = t.position({ { "F16", at = ANDOYA }, { "Knox", at = SEA }, { "Kiev", at = FAR } }, ruined)
  for _, place in ipairs({ SEA, FAR, PECHENGA, BODO }) do
    rulings.refused(t, moving(falcon, place), "needs an airfield")
  end
end)

test.case("a ship in the middle of its activation can be damaged, but not moved, sunk or regrouped", function(t)
  local knox, gary = t.position({ { "Knox", at = SEA }, { "Gary", at = SEA } })
  support.activate(t, { "Knox" })
  rulings.refused(t, moving(knox, FAR), "in the middle")
  rulings.refused(t, { act = "remove", piece = knox }, "in the middle")
  rulings.refused(t, { act = "change", piece = knox, change = "sink" }, "in the middle")
  t.equal(referee.objection({ act = "change", piece = knox, change = "damage" }), nil)
  t.equal({ offers(gary, "form-group"), referee.objection(moving(gary, FAR)) }, { false })
end)

-- A ruling is made at the start of the open step, so it can fall between an order to attack and the attack.
for name, ruling in pairs({
  ["its target is sunk"] = function(target)
    damage.destroy(target)
  end,
  ["its target is moved"] = function(target)
    referee.move(target, SEA)
  end,
}) do
  test.case("an attack is called off, and not used up, if " .. name, function(t)
    local target = t.position({ { "Knox", at = "2614", detected = "local" }, { "Osmtr", at = "2613" } })
    support.activate(t, { "Osmtr" })
    t.run(function()
      ruling(target)
      sequence.push("fleet.attack", { kind = "ssm", at = "2614" })
    end)
    t.equal({ #t.events("attack"), state.now.activation.attacks }, { 0, {} })
  end)
end

test.case("a carrier stays where it is while its air units are flying", function(t)
  local ship = carrier(t)
  support.activate(t, { "A6" })
  rulings.refused(t, moving(ship, FAR), "in the middle of an activation")
end)
