--- The captain's doctrine where no victory condition bears on it. Expected values are worked by hand.
local board = require("lib.board")
local chart = require("red-october.captain.chart")
local skies = require("red-october.captain.skies")
local support = require("red-october.tests.support")
local test = require("lib.test")

test.case("distances are by sea: Severomorsk is 18 spaces from New York, and 17 from the space off it", function(t)
  t.equal(chart.from("severomorsk")["new-york"], 18)
  t.equal(chart.distances({ places = { "new-york" }, range = 1, only = { "sea" } }).severomorsk, 17)
end)

test.case("bombers endanger a ship within their 8 spaces, and no farther", function(t)
  local knox = support.position(t, { { "Knox", at = "rockall" }, { "Backfire", at = "kola", count = 6 } })
  local danger = skies.danger({ knox })
  -- Six average squadrons score two hits, of which one ship is charged with one.
  t.equal({ danger("rockall"), danger("maury-channel") }, { 6, 0 })
end)

test.case("a ship with nothing to do leaves the bombers' range", function(t)
  local knox = support.position(t, { { "Knox", at = "rockall" }, { "Backfire", at = "kola", count = 6 } })
  support.sea_movement(t, "nato")
  t.captain()
  t.is_true(board.distance(knox.at, "kola") > 8)
end)

test.case("a lone ship that moves first gets out of reach of three submarines", function(t)
  local grisha = support.position(t, { { "Grisha", at = "rockall" }, { "Los Angeles", at = "shetland", count = 3 } })
  support.markers(t, 6, 6)
  support.sea_movement(t, "soviet")
  t.captain()
  t.is_true(chart.from("shetland")[grisha.at] > 3)
end)

test.case("three submarines take on two that one would leave alone", function(t)
  -- One boat expects to sink 6 points' worth and to lose as much; three expect 18 against 7.
  local a, b, c = support.position(t, {
    { "Los Angeles", at = "rockall", count = 3 },
    { "Victor", at = "shetland", count = 2, moved = true },
  }, { first = "soviet" })
  support.markers(t, 6, 6)
  t.step("second-sea-movement")
  support.unopposed(t)
  t.equal({ a.at, b.at, c.at }, { "shetland", "shetland", "shetland" })
end)
