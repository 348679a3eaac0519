-- scenario: 2nd-fleet/10
-- option: logistics=true
-- option: high-speeds=true
--- 20.6 with 6.2: a Group, some of whose ships are replenishing.
local battle = require("2nd-fleet.tests.support.battle")
local logistics = require("fleet.tests.support.logistics")
local pieces = require("lib.pieces")
local raiding = require("fleet.tests.support.raiding")
local support = require("fleet.tests.support")
local test = require("lib.test")

local SEA, ESCORTS = "2612", { "Spnce", "Scott" }

--- Knox replenishes, in the escorts' Group or beside it.
local function lie_to(t, group)
  t.position(battle.stack(SEA, ESCORTS, { group = 1 }), { turn = 2 })
  t.position({ { "Knox", at = SEA, group = group, replenishing = true } })
end

test.case("20.6: the rest of the Group activates together, and attacks", function(t)
  lie_to(t, 1)
  battle.position(t, battle.targets("2614", { "Udloy" }))
  support.segment(t, "nato", "surface")
  t.refused("activate", { "Spnce" }, "6.2", "all act together")
  t.answer("activate", ESCORTS)
  t.any_dice()
  support.order(t, "ssm 2614")
  t.answer("intensity", { Spnce = "normal", Scott = "normal" })
  t.equal({ logistics.strengths(t), logistics.checked("Knox") }, { { 8 + 8 }, {} })
end)

test.case("6.2: it cannot leave the ship behind, even at high speed", function(t)
  lie_to(t, 1)
  battle.position(t, battle.targets("2614", { "Udloy" }))
  support.activate(t, ESCORTS)
  t.refused("order", { "2613" }, "20.6", "waits for Knox")
  t.refused("order", "high-speed", "24.6", "gain nothing")
end)

test.case("6.2: it sails once it has detached the ship", function(t)
  lie_to(t, 1)
  t.procedure("fleet.activate", { side = "nato", kind = "surface", first = true })
  t.answer("activate", "regroup")
  t.answer("regroup", { Spnce = "2612 A", Scott = "2612 A" })
  t.answer("activate", ESCORTS)
  support.order(t, { "2616" })
  t.equal({ pieces.get("Scott").at, pieces.get("Knox").at }, { "2616", SEA })
end)

for _, group in ipairs({ false, 1 }) do
  local outcome = group and "keeps a replenishing ship in its Group" or "adds no replenishing ship to a Group"
  for _, who in ipairs({ "suggestion", "captain" }) do
    test.case(("the %s %s"):format(who, outcome), function(t)
      lie_to(t, group)
      t.procedure("fleet.segment", { side = "nato" })
      if t.decision().kind == "segment" then
        t.answer("segment", "surface")
      end
      if who == "captain" then
        t.captain("groups")
      else
        t.answer("groups")
      end
      t.equal({ pieces.get("Knox").group, pieces.get("Spnce").group }, { group, 1 })
    end)
  end
end

test.case("the captain fights with a Group that is waiting", function(t)
  lie_to(t, 1)
  battle.position(t, battle.targets("2614", { "Udloy" }))
  raiding.captain_attacks(t, "nato", "surface")
  t.equal({ t.events("attack")[1].rule, pieces.get("Spnce").at }, { "10.4", SEA })
end)
