--- 2nd Fleet's optional rules 24.5, 24.7 and 24.9, beside this game's own.
-- option: close-combat=true
-- option: extended-range=true
-- option: mid-air-refuelling=true
-- option: tattletales=true
local battle = require("fleet.tests.support.battle")
local pieces = require("lib.pieces")
local raiding = require("fleet.tests.support.raiding")
local state = require("lib.state")
local test = require("lib.test")

test.case("24.5: it is the Allied ships that are shadowed", function(t)
  local allied, soviet = t.position({ { "Knox", at = "2412" }, { "Osmtr", at = "3018" } })
  t.step("tattletales-cap")
  t.equal({ allied.detected, soviet.detected }, { "strategic", false })
end)

test.case("24.7: a bomber flies farther as an attack unit would", function(t)
  raiding.launch(t, "2612", { "T16G" })
  t.answer("order", "extended-range")
  t.answer("order", "refuel")
  t.equal(state.now.activation.allowance, pieces.get("T16G").unit.move + 16)
end)

test.case("24.9, 10.4: a roll picks the half of the stack that close combat finds", function(t)
  battle.position(t, battle.targets("2615", { "Knox", "BHill", "Kirk" }))
  raiding.launch(t, "2614", { "Osmtr" })
  t.dice(1, 0)
  t.answer("order", "close 2615")
  t.answer("stack-order", { "Knox", "BHill", "Kirk" })
  t.equal(t.decision().offered, { "Knox", "BHill" })
end)
