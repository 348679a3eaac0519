local raiding = require("fleet.tests.support.raiding")
local test = require("lib.test")

test.case("the captain's Intrepid stays with the ferries, though alone she could reach Gamvik", function(t)
  -- Together they land 12 at Banak, for 24. Parted they would score 12, and half of 16 for want of an escort.
  local intrepid, elk = t.position({
    { "Intpd", at = "3120" },
    { "Elk", at = "3120" },
    { "Nrlnd", at = "3120" },
    { "York", at = "3120" },
    { "Boxer", at = "3120" },
  })
  t.procedure("fleet.segment", { side = "nato" })
  t.captain()
  t.is_true(elk.at ~= "3120")
  t.equal(intrepid.at, elk.at)
end)

test.case("the captain's escort joins the convoy", function(t)
  local escort = t.position({ { "York", at = "2617" }, { "Ogden", at = "2614", acted = true } })
  raiding.captain_attacks(t, "nato", "surface")
  t.equal(escort.at, "2614")
end)
