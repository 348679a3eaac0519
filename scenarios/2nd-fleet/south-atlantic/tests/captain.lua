local aims = require("fleet.captain.aims")
local raiding = require("fleet.tests.support.raiding")
local test = require("lib.test")

test.case("the captain adds up the landing and the turns that it could hold the beach", function(t)
  local transport = t.position({ { "Intpd", at = "1811" } }, { turn = 6 })
  t.equal(aims.destination({ transport }).expected, 4 + 3 * 2)
end)

for at, contests in pairs({ ["1911"] = true, ["2710"] = false }) do
  test.case(
    ("with transports at %s the captain %s the beach"):format(at, contests and "contests" or "ignores"),
    function(t)
      local cruiser = t.position({ { "Blgno", at = "1513" }, { "Intpd", at = at } })
      raiding.captain_attacks(t, "soviet", "surface")
      t.equal(cruiser.at == "1712", contests)
    end
  )
end
