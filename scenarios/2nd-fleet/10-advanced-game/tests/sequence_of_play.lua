-- option: logistics=true
-- option: deep-mode=true
-- option: mines=true
--- 3.0, 28.3: the order of the phases, with every one in play.
local phases = require("fleet.tests.support.phases")
local test = require("lib.test")

test.case("3.0: the phases from A to Q, in the rulebook's order", function(t)
  t.equal(
    phases.under("strategic-cycle"),
    "political-events weather reinforcements submarine-mode strategic-air invasion"
  )
  t.equal(phases.under("strategic-air"), "allocation interception bounce mining strategic-detection")
  t.equal(
    phases.under("activity-cycle"),
    "cap minesweeping replenishment local-detection action local-removal cap-landing"
  )
  t.equal(phases.under("terminal-cycle"), "fuel repair mission-termination strategic-removal")
end)

test.case("3.0 F: the Soviet side invades, NATO answers, and only then is control settled", function(t)
  t.position({ { "Beloy", at = "3211" }, { "Krsky", at = "3211" }, { "Ogden", at = "3311" } })
  t.step("invasion")
  t.equal(t.decision().side, "soviet")
  t.answer("assault", "marines 3311")
  t.answer("marines", { "Beloy", "Krsky" }) -- 8 against Tromso's 4
  t.equal(t.decision().side, "nato")
  t.answer("assault", "marines 3311")
  t.equal(t.events("base-control"), {})
end)
