-- scenario: 2nd-fleet/05
-- option: logistics=true
-- option: nuclear-weapons=true
--- 21.3 in a scenario that has no strategy to score it.
local battle = require("2nd-fleet.tests.support.battle")
local events = require("lib.events")
local logistics = require("fleet.tests.support.logistics")
local pieces = require("lib.pieces")
local release = require("fleet.options.nuclear-weapons.release")
local support = require("fleet.tests.support")
local tables = require("lib.tables")
local test = require("lib.test")
local victory = require("lib.victory")

for side, soviet_gain in pairs({ soviet = -60, nato = 70 }) do
  test.case(("21.3: first use by %s is worth %d to the Soviets, once"):format(side, soviet_gain), function(t)
    local before = victory.score()
    t.run(function()
      release.use(side)
      release.use("nato")
      release.use("soviet")
    end)
    t.equal(victory.score() - before, victory.terms().side == "soviet" and soviet_gain or -soviet_gain)
    t.equal(#t.events("victory-points"), 1)
  end)
end

test.case("21.3: the question warns of the price", function(t)
  t.position({}, { turn = 4 })
  logistics.attack(t, { { "Knox", at = "2613" } }, { "Mgnit" }, "asw Mgnit")
  t.equal(
    t.decision().prompt:match("first use: (.*)"),
    "it costs you 70 victory points; the enemy may use them freely; the Dutch leave the war."
  )
end)

test.case("21.3: Dutch ships that arrive after NATO's first use leave too", function(t)
  local arrivals = { t.position(battle.stack("2612", { "Krtnr", "Knox" }), { first_use = "nato" }) }
  t.run(function()
    events.emit("deployed", { side = "nato", pieces = arrivals, at = "2612" })
  end)
  t.equal({ support.condition("Krtnr"), support.condition("Knox") }, { "withdrawn", "fresh" })
end)

test.case("6.2: a Task Force that the Dutch leave keeps its marker until its next segment", function(t)
  t.position(battle.stack("2612", { "Krtnr", "Knox", "Luce", "Byrd" }, { group = 1, task_force = true }))
  t.run(function()
    release.use("nato")
  end)
  t.equal({ support.condition("Krtnr"), pieces.get("Knox").task_force }, { "withdrawn", true })
end)

test.case("21.2, 21.3: the multiples and the penalties are printed, and the aircraft's bombs estimated", function(t)
  t.equal(tables.cell("nuclear-multiples", "multiple", "13+").source, "printed")
  t.equal(tables.cell("first-use", "nato", "Penalty").source, "printed")
  t.equal(tables.cell("air-nuclear", "US", "BOMB").source, "estimated")
end)
