local pieces = require("lib.pieces")
local test = require("lib.test")

test.case("the captain sends a Los Angeles through the picket, and a Permit round its northern end", function(t)
  t.step("setup")
  t.captain()
  t.equal({ pieces.at("2013")[1].unit.defense, pieces.at("2001")[1].unit.defense }, { 8, 6 })
end)
