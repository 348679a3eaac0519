local raiding = require("fleet.tests.support.raiding")
local test = require("lib.test")

for _, is_bare in ipairs({ true, false }) do
  test.case(
    ("the captain's Harrier carrier %s"):format(is_bare and "covers Orland" or "leaves Orland to its F-16s"),
    function(t)
      local carrier = t.position({ { "Iltrs", at = "3419" } })
      t.position({
        { "HAR", at = "3419", carrier = "Iltrs" },
        { "F16", at = "3313" },
        { "F16", at = is_bare and "3308" or "3720" },
        { "T16C", at = "3806" },
      })
      raiding.captain_attacks(t, "nato", "surface")
      t.equal(carrier.at == "3720", is_bare)
    end
  )
end
