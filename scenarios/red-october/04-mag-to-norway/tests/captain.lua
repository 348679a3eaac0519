--- MAG to Norway: the captain with, and against, a ship that decides the game.
local counters = require("red-october.counters")
local pieces = require("lib.pieces")
local support = require("red-october.tests.support")
local task_forces = require("red-october.task_forces")
local test = require("lib.test")

--- Saipan and four escorts in a space, then any other pieces.
local function position(t, at, variables, ...)
  return support.position(t, {
    { "Saipan", at = at, force = 1, station = "aa" },
    { "Knox", at = at, force = 1, station = "asw", count = 4 },
    ...,
  }, variables)
end

--- Plays NATO's move from Norfolk, with some submarines three spaces off.
local function sortie(t, turn, submarines)
  local saipan, knox = position(t, "norfolk", { turn = turn }, { "Victor", at = "sohm-plain", count = submarines })
  support.markers(t, 8, 0)
  support.sea_movement(t, "nato")
  t.captain()
  return saipan, knox
end

test.case("Saipan shelters from three submarines, while her escort goes after them", function(t)
  local saipan, knox = sortie(t, 1, 3)
  t.equal({ saipan.at, knox.at }, { "norfolk", "sohm-plain" })
end)

test.case("she sails past one", function(t)
  t.is_true(sortie(t, 1, 1).at ~= "norfolk")
end)

-- Norway is four moves away, and three turns are kept in hand: she must sail on turn 14.
test.case("on turn 13 her escort waits with her", function(t)
  local saipan, knox = sortie(t, 13, 3)
  t.equal({ saipan.at, knox.at }, { "norfolk", "norfolk" })
end)

test.case("on turn 14 they sail, whatever is in the way", function(t)
  local saipan, knox = sortie(t, 14, 3)
  t.is_true(saipan.at ~= "norfolk" and knox.at == saipan.at)
end)

test.case("she takes the carrier and twelve escorts, air defense ships first, and leaves a cripple", function(t)
  local saipan, nimitz, adams, cripple = support.position(t, {
    { "Saipan", at = "norfolk" },
    { "Nimitz", at = "norfolk" },
    { "Adams", at = "norfolk" },
    { "Ticonderoga", at = "norfolk", hits = 1 },
    { "Knox", at = "norfolk", count = 14 },
    { "Backfire", at = "kola" },
  })
  support.sea_movement(t, "nato")
  t.answer("move-ships", "organise norfolk")
  t.captain("formation")
  t.equal({ nimitz.force, adams.force, cripple.force }, { saipan.force, saipan.force, false })
  t.equal({ saipan.station, #task_forces.ships("nato", saipan.force) }, { "centre", 14 })
end)

--- Whether a submarine attacks a task force at a loss: it expects to sink 4 points' worth, and to lose 7.
local function attacks(t, saipan)
  local _, boat = support.position(t, {
    { "Saipan", at = saipan },
    { "Los Angeles", at = "shetland" },
    { "Kara", at = "lofoten", force = 1, station = "asw", count = 4, moved = true },
  }, { first = "soviet" })
  support.markers(t, 6, 6)
  t.step("second-sea-movement")
  t.captain()
  return boat.at == "lofoten"
end

test.case("while she shelters, her side fights at a loss to clear the way", function(t)
  t.equal(attacks(t, "norfolk"), true)
end)

test.case("once she is at sea it does not", function(t)
  t.equal(attacks(t, "bermuda"), false)
end)

--- Where an Orion flies when Saipan is in a space.
local function orion(t, at)
  local squadron = select(6, position(t, at, {}, { "P-3C Orion", at = "iceland" }, { "Backfire", at = "kola" }))
  support.markers(t, 8, 8)
  support.air_movement(t, "nato")
  t.captain("move-squadrons", "fly")
  return squadron.at
end

test.case("even patrol aircraft cover her 8 spaces from Kola", function(t)
  t.equal(orion(t, "rockall"), "rockall")
end)

test.case("at 9 spaces they are not needed", function(t)
  t.equal(orion(t, "maury-channel"), "iceland")
end)

--- A raid on Saipan's task force in which every piece is detected, as far as NATO's commitment.
local function raid(t, ...)
  local list = {
    { "Saipan", force = 1, station = "centre" },
    { "Adams", force = 1, station = "aa" },
    ...,
  }
  for _, entry in ipairs(list) do
    entry.at, entry.detected = "rockall", true
  end
  local made = { support.position(t, list) }
  support.battle(t, "soviet", "rockall")
  return unpack(made)
end

test.case("raiders wait for the second step, when they can reach her, and she fires first", function(t)
  local saipan, _, bomber = raid(t, { "Backfire", airborne = true })
  t.captain("commit")
  t.equal({ saipan.stance, bomber.stance }, { "first", "second" })
end)

test.case("her escort fires at the bomber that has yet to attack, not at the better one that has", function(t)
  local _, _, backfire, blinder = raid(t, { "Backfire", airborne = true }, { "Blinder", airborne = true })
  support.commit(t, { Blinder = "second", Saipan = "second" })
  t.answer("attack", "hold")
  t.dice(1, 10, 10)
  t.captain("attack")
  t.equal({ backfire.removed, blinder.removed }, { false, "destroyed" })
end)

--- Has the Soviet captain see a task force of two frigates, and then move a submarine that lies between it and another.
local function pursuit(t, change)
  local seen, _, _, _, boat = support.position(t, {
    { "Knox", at = "rockall", force = 1, station = "asw", count = 2, detected = true, moved = true },
    { "Perry", at = "lofoten", force = 2, station = "asw", count = 2, moved = true },
    { "Victor", at = "rockall" },
  }, { first = "nato" })
  support.battle(t, "soviet", "rockall")
  t.captain("commit")
  t.answer("attack", "hold")
  t.run(function()
    pieces.set(boat, "at", "shetland")
    change(seen)
  end)
  support.markers(t, 0, 4)
  t.step("second-sea-movement")
  t.captain()
  return boat.at
end

test.case("a task force that was seen without her is passed over for one that may hold her", function(t)
  t.equal(pursuit(t, function() end), "lofoten")
end)

test.case("one that has since grown is suspect again", function(t)
  local at = pursuit(t, function(seen)
    for _ = 1, 2 do
      counters.create("Knox", "nato", { at = seen.at, force = 1, station = "centre", moved = true })
    end
  end)
  t.equal(at, "rockall")
end)
