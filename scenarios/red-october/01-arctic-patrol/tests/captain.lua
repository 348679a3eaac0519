--- Arctic Patrol: the captain's submarines score only where they end the game.
local support = require("red-october.tests.support")
local test = require("lib.test")

--- Where a submarine 5 spaces from Kola goes, when there is an enemy in the next space, 6 from Kola.
local function foray(t, turn)
  local boat = support.position(t, {
    { "Los Angeles", at = "voring-plateau" },
    { "Tango", at = "norway-basin", moved = true },
  }, { first = "soviet", turn = turn })
  support.markers(t, 6, 6)
  t.step("second-sea-movement")
  support.unopposed(t)
  return boat.at
end

test.case("a submarine leaves its goal for a fight that favours it", function(t)
  t.equal(foray(t, 2), "norway-basin")
end)

test.case("on the last turn it stays where it scores", function(t)
  t.equal(foray(t, 20), "voring-plateau")
end)

--- Whether a Soviet piece takes on three submarines that hear it far better than it hears them.
local function attacks(t, unit)
  local piece = support.position(t, {
    { unit, at = "rockall" },
    { "Los Angeles", at = "shetland", count = 3, moved = true },
  }, { first = "nato" })
  support.markers(t, 6, 6)
  t.step("second-sea-movement")
  support.unopposed(t)
  return piece.at == "shetland"
end

test.case("a ship whose loss scores nothing attacks what does score, at any odds", function(t)
  t.equal(attacks(t, "Kara"), true)
end)

test.case("a submarine, whose loss scores, keeps away", function(t)
  t.equal(attacks(t, "Tango"), false)
end)
