--- 24.5, 17.0.
-- option: tattletales=true
-- option: season=may-june
-- option: weather=true
local board = require("lib.board")
local collections = require("lib.collections")
local support = require("fleet.tests.support")
local test = require("lib.test")
local zones = require("fleet.strategic.zones")

local function is_open_sea(place)
  return board.terrain(place) == "sea"
end

test.case("24.5: a ship in a storm has no marker, and gets one on leaving it", function(t)
  local function way_out(place)
    return collections.find(board.neighbours(place), function(beyond)
      return is_open_sea(beyond) and zones.of(beyond) ~= "NS"
    end)
  end
  local edge = collections.find(board.places({ regions = { "NS" }, only = { "sea" } }), way_out)
  local ship = t.position({ { "Knox", at = edge } }, { weather = { kind = "storm", zones = { "NS" } } })
  t.step("tattletales-cap")
  t.equal(ship.detected, false)
  support.activate(t, { "Knox" })
  t.answer("order", { way_out(edge) })
  t.equal(ship.detected, "strategic")
end)
