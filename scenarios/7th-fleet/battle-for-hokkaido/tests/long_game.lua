-- option: long-game=true
--- A week of war, with none of the phases that need it.
local scenarios = require("fleet.tests.support.scenarios")
local solitaire = require("fleet.strategic.solitaire")
local special = require("lib.special")
local test = require("lib.test")

test.case("the game ends after turn 21, and the briefing says so", function(t)
  t.position({}, { turn = 20 })
  t.step("turn-end")
  t.equal(t.result(), nil)
  t.step("turn-end")
  t.is_true(t.result())
  t.is_true(special.sentences()[1]:find("21 turns"))
end)

test.case("7.1: in the Advanced Game, the first ten rolls of the solitaire routine stop nobody", function(t)
  t.equal(solitaire.safe_rolls, 10)
end)

test.case("the bounds of each level", function(t)
  scenarios.levels(t, {
    { 145, 400, "Decisive Soviet" },
    { 95, 144, "Substantive Soviet" },
    { 45, 94, "Marginal Soviet" },
    { -5, 44, "Marginal Allied" },
    { -55, -6, "Substantive Allied" },
    { -300, -56, "Decisive Allied" },
  })
end)
