local pieces = require("lib.pieces")
local test = require("lib.test")

test.case("the captain gives the long run from the south to a Los Angeles, not a Permit", function(t)
  t.step("setup")
  t.captain()
  local southern = {}
  for _, id in ipairs({ "Spfld", "Brmtn", "Svsds", "Dace", "Gfish" }) do
    local boat = pieces.get(id)
    southern[#southern + 1] = boat.at:sub(3) == "22" and boat.unit.defense or nil
  end
  t.equal(southern, { 8 })
end)
