--- North Atlantic Convoy: ten spaces in five turns leave the convoy no time for a halt.
local pieces = require("lib.pieces")
local support = require("red-october.tests.support")
local test = require("lib.test")

--- The convoy and four escorts in New York on turn 1, then any other pieces.
local function position(t, ...)
  local made = {
    support.position(t, {
      { "Convoy", at = "new-york", force = 1, station = "aa" },
      { "Knox", at = "new-york", force = 1, station = "asw", count = 4 },
      ...,
    }),
  }
  support.markers(t, 0, 4)
  return unpack(made)
end

test.case("the convoy leaves its task force to pass a submarine that it cannot go round", function(t)
  local convoy = position(t, { "Victor", at = "new-york-bight" })
  support.sea_movement(t, "nato")
  support.unopposed(t)
  t.equal({ convoy.at, convoy.force }, { "scotian-shelf", false })
end)

test.case("it keeps its escort when the submarine lies where the move ends anyway", function(t)
  local convoy = position(t, { "Victor", at = "scotian-shelf" })
  support.sea_movement(t, "nato")
  support.unopposed(t)
  t.equal({ convoy.at, convoy.force }, { "scotian-shelf", 1 })
end)

test.case("a submarine makes for the strait where a halt would make the convoy late", function(t)
  local boat = select(6, position(t, { "Victor", at = "bermuda" }))
  support.sea_movement(t, "soviet")
  t.captain()
  t.equal(boat.at, "new-york-bight")
end)

test.case("there it fires at an escort, whose damage halts the task force", function(t)
  local convoy = position(t, { "Victor", at = "new-york-bight" })
  support.sea_movement(t, "nato")
  support.sail(t, pieces.at("new-york"), "scotian-shelf")
  t.dice(1, 3)
  t.captain()
  t.equal({ convoy.at, convoy.merchants_lost }, { "new-york-bight", 0 })
end)
