-- game: 2nd-fleet
-- option: season=march-april
local test = require("lib.test")

test.case("with a time of year, a dark PM turn takes 2 off too", function(t)
  t.position({ { "P3", at = "3313" }, { "Mgnit", at = "3013", detected = "local" } }, { turn = 2 })
  t.procedure("fleet.activate", { side = "nato", kind = "air" })
  t.answer("activate", { "P3" })
  t.dice(5)
  t.answer("order", "strike asw Mgnit")
  t.equal(t.events("attack-roll")[1].roll.total, 3)
end)
