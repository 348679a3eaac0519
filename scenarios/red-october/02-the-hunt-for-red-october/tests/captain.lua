--- The Hunt for Red October: the captain as hunter and as quarry. Distances are counted on the map.
local board = require("lib.board")
local chart = require("red-october.captain.chart")
local pieces = require("lib.pieces")
local support = require("red-october.tests.support")
local test = require("lib.test")

local function hunt(t, hunter, contact)
  local piece = support.position(t, { hunter }, { turn = 4, first = "nato", contact = contact })
  t.step("second-sea-movement")
  t.captain()
  return piece.at
end

test.case("a submarine holds the approaches while she is unhurt", function(t)
  t.is_true(board.is(hunt(t, { "Victor", at = "grand-banks" }, false), "approaches"))
end)

test.case("once she is hit, it goes one space on from last turn's contact", function(t)
  local contact = { at = "milne-seamounts", turn = 3, damaged = true }
  t.equal(hunt(t, { "Victor", at = "new-york-bight" }, contact), "grand-banks")
end)

--- How far from New York she stops in each of twelve tries, from 8 spaces away, with a ship that could follow.
local function stops(t, turn)
  local boat = support.position(t, {
    { "Red October", side = "nato", at = "rockall" },
    { "Kara", at = "azores" },
  }, { turn = turn, first = "nato" })
  local nearest, farthest = math.huge, 0
  for _ = 1, 12 do
    t.run(function()
      pieces.set(boat, "at", "rockall")
    end)
    t.step("first-sea-movement")
    t.captain()
    local to_go = chart.from("new-york")[boat.at]
    nearest, farthest = math.min(nearest, to_go), math.max(farthest, to_go)
  end
  return nearest, farthest
end

test.case("with time in hand she sometimes stops short, by up to two spaces", function(t)
  local nearest, farthest = stops(t, 2)
  t.is_true(nearest < farthest and farthest <= 7)
end)

test.case("with none she makes her full three spaces", function(t)
  t.equal({ stops(t, 8) }, { 5, 5 })
end)
