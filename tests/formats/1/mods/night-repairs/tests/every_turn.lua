-- game: 2nd-fleet
-- option: repairs-every-turn=true
local test = require("lib.test")

test.case("a carrier is repaired on a 6, in the morning", function(t)
  local carrier = t.position({ { "Rsvlt", at = "2612", damaged = true } })
  t.dice(6)
  t.step("night-repairs")
  t.equal(carrier.damaged, false)
end)
