-- option: long-game=true
-- option: political-events=true
-- option: reinforcements=true
-- option: air-replacement=true
-- option: season=may-june
-- option: weather=true
-- option: deep-mode=true
-- option: mines=true
-- option: logistics=true
--- The long game with every phase of 3.0. An armistice roll of 3 is a Random Event, and one of 9 an advance.
local counters = require("fleet.counters")
local cruise = require("fleet.combat.cruise")
local damage = require("fleet.damage")
local invasions = require("fleet.tests.support.invasions")
local phases = require("fleet.tests.support.phases")
local pieces = require("lib.pieces")
local scenarios = require("fleet.tests.support.scenarios")
local state = require("lib.state")
local test = require("lib.test")
local victory = require("lib.victory")

test.case("3.0: the phases from A to Q, in the rulebook's order", function(t)
  t.equal(phases.under("strategic-cycle"), "political-events weather reinforcements submarine-mode strategic-air")
  t.equal(phases.under("strategic-air"), "allocation interception bounce mining strategic-detection")
  t.equal(
    phases.under("activity-cycle"),
    "cap minesweeping replenishment local-detection action local-removal cap-landing"
  )
  t.equal(phases.under("terminal-cycle"), "fuel repair mission-termination air-replacement strategic-removal")
end)

test.case("3.0 A: at an advance, each beach gives 5 points to the side that holds it", function(t)
  invasions.politics(t, 4, 9)
  t.equal((victory.score()), -10)
  t.equal(scenarios.landing(t, "Rogov", "0920", "1020"), { 32, "arrived" })
  invasions.politics(t, 7, 9)
  t.equal((victory.score()), -10 + 32 + 5 - 5)
end)

test.case("3.0 A: random events enhance and delay reinforcements", function(t)
  invasions.politics(t, 4, 3, 4, 0)
  invasions.politics(t, 7, 3, 7, 1)
  t.equal({ state.now.enhanced, state.now.delayed }, { { allied = true }, { soviet = 10 } })
end)

local function call_all(t)
  for wave = 1, 20 do
    for _, side in ipairs({ "allied", "soviet" }) do
      t.procedure("fleet.wave", { side = side, wave = wave })
    end
  end
end

test.case("every reinforcement but the transport scores when it is lost, and Minsk as Novorossiysk does", function(t)
  call_all(t)
  local points, free = {}, {}
  for _, is_air in ipairs({ true, false }) do
    for _, piece in ipairs(pieces.all()) do
      if (counters.kind(piece) == "air") == is_air then
        local before = victory.score()
        t.run(function()
          damage.destroy(piece)
        end)
        points[piece.id] = victory.score() - before
        free[#free + 1] = points[piece.id] == 0 and piece.id or nil
      end
    end
  end
  t.equal({ free, points.Minsk, points.Nimtz }, { { "Allg2" }, -16, 40 })
end)

test.case("10.5: every reinforcement with cruise missiles has two shots", function(t)
  call_all(t)
  local armed = {}
  for _, piece in ipairs(pieces.all()) do
    armed[piece.id] = piece.unit.cruise and cruise.shots(piece) or nil
  end
  t.equal(armed, { Antie = 2, Lena = 2 })
end)

test.case("the bounds of each level, with reinforcements", function(t)
  scenarios.levels(t, {
    { 105, 400, "Decisive Soviet" },
    { 55, 104, "Substantive Soviet" },
    { 5, 54, "Marginal Soviet" },
    { -45, 4, "Marginal Allied" },
    { -95, -46, "Substantive Allied" },
    { -300, -96, "Decisive Allied" },
  })
end)
