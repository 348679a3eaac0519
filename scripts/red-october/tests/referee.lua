--- The referee. Iceland is a NATO air base, and Kola a Soviet one.
local bases = require("red-october.bases")
local referee = require("lib.referee")
local rulings = require("red-october.tests.support.rulings")
local state = require("lib.state")
local support = require("red-october.tests.support")
local test = require("lib.test")

local AT, NEXT = "rockall", "maury-channel"
local change, offers = rulings.change, rulings.offers

--- Sets up pieces in a turn step, by default Sea Movement.
local function position(t, list, phase)
  return support.position(t, list, { phase = phase or "sea" })
end

local function force(t, count)
  return position(t, { { "Knox", at = AT, force = 1, station = "asw", count = count } })
end

--- Nimitz, a squadron on its deck, and one that has flown from it.
local function carrier(t)
  return position(t, {
    { "Nimitz", at = AT },
    { "A-6", at = AT, carrier = "Nimitz" },
    { "F-14", at = AT, airborne = true, moved = true, home = "Nimitz" },
  }, "air")
end

local function moving(piece, place)
  return { act = "move", piece = piece, place = place }
end

for unit, flags in pairs({ Wisconsin = 2, Knox = 1, Sturgeon = 0, Convoy = 0 }) do
  test.case(("Effects of Hits: %s takes %d damage flags, and gives them back"):format(unit, flags), function(t)
    local ship = position(t, { { unit, at = AT } })
    for _ = 1, flags do
      change(t, ship, "damage")
    end
    t.equal({ ship.hits, ship.removed, offers(ship, "damage") }, { flags, false, false })
    for _ = 1, flags do
      change(t, ship, "repair")
    end
    t.equal({ ship.hits, offers(ship, "repair") }, { 0, false })
  end)
end

test.case("a ship is sunk and a squadron shot down", function(t)
  local ship, aboard, flying = carrier(t)
  t.equal({ offers(ship, "destroy"), offers(flying, "sink") }, { false, false })
  change(t, ship, "sink")
  t.equal({ ship.removed, aboard.removed, flying.removed }, { "sunk", "destroyed", false })
  change(t, flying, "destroy")
  t.equal(flying.removed, "destroyed")
end)

test.case("Convoys: merchant ships are sunk and given back one at a time", function(t)
  local convoy = position(t, { { "Convoy", at = AT } })
  t.equal({ offers(convoy, "sink"), offers(convoy, "refloat") }, { false, false })
  change(t, convoy, "sink-merchant")
  change(t, convoy, "sink-merchant")
  change(t, convoy, "refloat")
  t.equal({ convoy.merchants_lost, state.now.merchants_sunk }, { 1, 1 })
end)

test.case("a detected piece shows the enemy its face; a squadron on the ground cannot be detected", function(t)
  local knox, parked = position(t, { { "Knox", at = AT }, { "F-15", at = "iceland" } })
  change(t, knox, "detected")
  t.equal(t.seen("soviet", knox, "id"), "Knox")
  change(t, knox, "undetected")
  t.is_true(t.seen("soviet", knox, "id") ~= "Knox")
  t.equal({ knox.detected, offers(parked, "detected") }, { false, false })
end)

test.case("a task force has moved, or may move again, as one", function(t)
  local first, second = force(t, 2)
  local loose = position(t, { { "Perry", at = AT } })
  change(t, first, "moved")
  t.equal({ first.moved, second.moved, loose.moved }, { true, true, false })
  change(t, second, "ready")
  t.equal({ first.moved, second.moved }, { false, false })
  position(t, {}, "combat")
  t.equal(offers(first, "moved"), false)
end)

-- A ruling is made at the start of the open step. First Sea Movement can ask for a formation as it opens.
test.case("a ship that is marked as moved just before Sea Movement stays where it is", function(t)
  local knox = position(t, { { "Knox", at = AT }, { "Perry", at = NEXT } }, "initiative")
  change(t, knox, "moved")
  support.sea_movement(t, "nato")
  t.equal(t.decision().offered, { "Perry" })
end)

test.case("a piece may search again", function(t)
  local knox = position(t, { { "Knox", at = AT, searched = true } }, "combat")
  change(t, knox, "search-again")
  t.equal({ knox.searched, offers(knox, "search-again") }, { false, false })
end)

test.case("a squadron takes off only from Aircraft Movement on, and lands only at a base", function(t)
  local eagle = position(t, { { "F-15", at = "iceland" } })
  t.equal(offers(eagle, "take-off"), false)
  local _, aboard = carrier(t)
  change(t, aboard, "take-off")
  t.equal({ aboard.airborne, aboard.carrier, aboard.moved }, { true, false, true })
  change(t, aboard, "land")
  t.equal({ aboard.airborne, aboard.carrier }, { false, "Nimitz" })
  rulings.move(t, eagle, AT)
  t.equal({ eagle.airborne, offers(eagle, "land") }, { true, false })
end)

test.case("Task Forces: two loose ships form one under a free number, and a submarine stays out", function(t)
  force(t, 2)
  local perry, boat = position(t, { { "Perry", at = NEXT }, { "Sturgeon", at = NEXT } })
  t.equal(offers(perry, "form-force"), false)
  local adams = position(t, { { "Adams", at = NEXT } })
  change(t, perry, "form-force")
  t.equal({ perry.force, adams.force, boat.force, offers(boat, "join-force") }, { 2, 2, false, false })
  t.is_true(perry.station == "asw" or adams.station == "asw")
end)

test.case("Task Forces: a twelfth small ship may join, but not a thirteenth", function(t)
  force(t, 11)
  local twelfth, thirteenth = position(t, { { "Perry", at = AT, count = 2 } })
  change(t, twelfth, "join-force")
  t.equal({ twelfth.force, twelfth.station ~= false, offers(thirteenth, "join-force") }, { 1, true, false })
end)

for name, act in pairs({
  leaves = { change, "leave-force" },
  ["is sunk"] = { change, "sink" },
  ["is moved"] = { rulings.move, NEXT },
  ["is taken out"] = { rulings.remove },
}) do
  test.case("Task Forces: one of two ships is dissolved when a ship " .. name, function(t)
    local first, second = force(t, 2)
    act[1](t, first, act[2])
    t.equal({ first.force, second.force, second.station, second.at }, { false, false, false, AT })
  end)
end

test.case("a carrier that is moved turns its back, and takes only the squadrons aboard", function(t)
  local ship, aboard, flying = carrier(t)
  change(t, ship, "detected")
  rulings.move(t, ship, NEXT)
  t.equal({ ship.detected, aboard.at, flying.at }, { false, NEXT, AT })
end)

test.case("a squadron that is moved to a base makes it its home, and one in the air stays up", function(t)
  local _, aboard, flying = carrier(t)
  rulings.move(t, aboard, "iceland")
  rulings.move(t, flying, "iceland")
  t.equal({ aboard.home, aboard.carrier, aboard.airborne, flying.airborne }, { "iceland", false, false, true })
end)

test.case("a carrier is taken out with the squadrons aboard, none as a loss, and comes back with them", function(t)
  local ship, aboard, flying = carrier(t)
  rulings.remove(t, ship)
  t.equal({ ship.removed, aboard.removed, flying.removed }, { "withdrawn", "withdrawn", false })
  rulings.restore(t, ship, NEXT)
  t.equal({ aboard.at, aboard.carrier, t.seen("soviet", aboard, "at") }, { NEXT, "Nimitz" })
end)

test.case("a sunk carrier comes back with what sank with it, but not with what was shot down", function(t)
  local ship, aboard, flying = carrier(t)
  change(t, flying, "destroy")
  change(t, ship, "sink")
  rulings.restore(t, ship, NEXT)
  t.equal({ aboard.carrier, flying.removed }, { "Nimitz", "destroyed" })
end)

test.case("Effects of Hits: a carrier with two damage flags comes back with an empty deck", function(t)
  local ship, aboard = carrier(t)
  for _, id in ipairs({ "damage", "damage", "sink" }) do
    change(t, ship, id)
  end
  rulings.restore(t, ship, AT)
  t.equal({ ship.hits, aboard.removed }, { 2, "destroyed" })
end)

test.case("a ship comes back face down and free to move and search", function(t)
  local knox = position(t, { { "Knox", at = AT, moved = true, searched = true, targeted = true, pending = 1 } })
  change(t, knox, "sink")
  rulings.restore(t, knox, NEXT)
  t.equal({ knox.moved, knox.searched, knox.targeted, knox.pending }, { false, false, false, 0 })
  t.is_true(t.seen("soviet", knox, "id") ~= "Knox")
end)

test.case("Aircraft Carriers: Kiev is added face down, with its squadron of Forgers", function(t)
  position(t, {})
  local kiev = rulings.add(t, "Kiev", AT)
  t.equal(bases.aboard(kiev), { "Forger" })
  t.is_true(t.seen("nato", kiev, "id") ~= "Kiev")
end)

test.case("nothing is done during set-up, or to a reinforcement that is being placed", function(t)
  local knox, waiting = support.position(t, { { "Knox", at = AT }, { "Perry" } })
  rulings.refused(t, moving(knox, NEXT), "setting up")
  position(t, {})
  rulings.refused(t, moving(waiting, NEXT), "not in position")
end)

test.case("ships keep off land, squadrons out of neutral countries, and units to their own side", function(t)
  local ship, _, flying = carrier(t)
  rulings.refused(t, moving(ship, "greenland-ice-cap"), "on land")
  rulings.refused(t, moving(flying, "sweden"), "neutral")
  rulings.refused(t, rulings.adding("Knox", AT, "soviet"), "other side")
  rulings.move(t, ship, "norfolk")
  t.equal(ship.at, "norfolk")
end)

test.case("before Aircraft Movement a squadron needs a base of its side that takes its type", function(t)
  local eagle = position(t, { { "F-15", at = "iceland" }, { "Nimitz", at = AT } })
  for _, place in ipairs({ NEXT, AT, "kola" }) do
    rulings.refused(t, moving(eagle, place), "needs an air base")
  end
  t.equal(rulings.add(t, "F-14", AT).carrier, "Nimitz")
end)

test.case("a ship that is under way can be damaged, but not moved", function(t)
  local knox = position(t, { { "Knox", at = AT } })
  t.run(function()
    state.set("voyage", { side = "nato", group = { knox }, at = AT, spent = 1 })
  end)
  rulings.refused(t, moving(knox, NEXT), "middle of its move")
  t.equal(referee.objection({ act = "change", piece = knox, change = "damage" }), nil)
end)

test.case("nothing enters or leaves a battle, or changes its detection, but damage may be changed", function(t)
  local knox, other = position(t, {
    { "Knox", at = AT, detected = true },
    { "Perry", at = NEXT },
    { "Kara", at = AT, detected = true },
  })
  support.battle(t, "nato", AT)
  rulings.refused(t, moving(knox, NEXT), "is not over")
  rulings.refused(t, moving(other, AT), "is not over")
  rulings.refused(t, rulings.adding("Adams", AT), "is not over")
  t.equal({ offers(knox, "undetected"), offers(other, "detected") }, { false, false })
  t.equal(referee.objection({ act = "change", piece = knox, change = "damage" }), nil)
  t.equal(referee.objection(moving(other, "faeroe-bank")), nil)
end)
