local aims = require("fleet.captain.aims")
local board = require("lib.board")
local raiding = require("fleet.tests.support.raiding")
local stakes = require("fleet.advice.stakes")
local test = require("lib.test")

local BOMBERS = { { "T26", at = "3705" }, { "T16C", at = "3806" } }

test.case("15.4: the loss of a ship of assault value 8 costs 4, and of a Soviet cruiser 2", function(t)
  local transport, cruiser = t.position({ { "BWood", at = "2933" }, { "Tula", at = "3016" } })
  t.equal({ stakes.loss(transport), stakes.loss(cruiser) }, { 4, 2 })
end)

test.case("the captain's convoy makes for the north unopposed, and for a nearer beach under bombers", function(t)
  local transport = t.position({ { "BWood", at = "3328" } })
  t.is_true(board.is("3311", aims.destination({ transport }).area))
  t.position(BOMBERS)
  t.is_true(not board.is("3311", aims.destination({ transport }).area))
end)

for _, is_attacked in ipairs({ true, false }) do
  test.case(
    ("the captain's convoy %s another"):format(is_attacked and "under attack joins" or "at peace leaves"),
    function(t)
      local transport = t.position({ { "BWood", at = "3326" }, { "Ogden", at = "3226", acted = true, group = 1 } })
      t.position(is_attacked and BOMBERS or {})
      raiding.captain_attacks(t, "nato", "surface")
      t.equal(transport.at == "3226", is_attacked)
    end
  )
end
