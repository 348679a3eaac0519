-- scenario: 2nd-fleet/05
-- option: logistics=true
-- mod: missile-magazines
--- The rosters take the place of other counts of the same missiles.
local logistics = require("fleet.tests.support.logistics")
local state = require("lib.state")
local test = require("lib.test")

test.case("20.4: a squadron that has had its one shot of 13.5 fires again from the carrier's boxes", function(t)
  t.position({ { "Rsvlt", at = "2612" } })
  logistics.attack(t, { { "F18", at = "2612", carrier = "Rsvlt", fired = true } }, { "Udloy" }, "ssm 2614")
  t.equal({ logistics.strengths(t), logistics.checked("Rsvlt") }, { { 40 }, { harpoon = 1 } })
end)

test.case("the missile-magazines mod does not stop a third salvo", function(t)
  local frunze = { { "Frnze", at = "2612" } }
  logistics.attack(t, frunze, { "Iowa" }, "ssm 2614")
  t.answer("intensity", { Frnze = "normal" })
  for _ = 1, 2 do
    t.run(function()
      state.update("activation", { attacks = {} })
    end)
    t.procedure("fleet.attack", { kind = "ssm", at = "2614" })
    t.answer("intensity", { Frnze = "normal" })
  end
  t.equal(logistics.checked("Frnze"), { ssm = 3 })
end)
