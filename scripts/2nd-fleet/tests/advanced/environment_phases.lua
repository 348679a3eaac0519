-- option: season=may-june
-- option: weather=true
-- option: deep-mode=true
-- option: mines=true
--- 3.0: when the phases for weather, deep mode and mines come.
local pieces = require("lib.pieces")
local state = require("lib.state")
local test = require("lib.test")

local STORM = { kind = "storm", zones = { "LS" } }

test.case("3.0: a morning has the weather, then deep mode, then mining before the searches, then sweeping", function(t)
  t.position({ { "Volga", at = "2815" }, { "T16G", at = "3705" }, { "T95D", at = "3705" }, { "Knox", at = "2820" } })
  t.any_dice()
  t.dice(0)
  t.step("turn")
  t.equal(t.events("note")[1].rule, "17.0")
  t.answer("deep-mode", "none")
  t.answer("missions", { T16G = "mining NS", T95D = "reconnaissance NS" })
  t.answer("lay-mine", "3516")
  t.equal(t.events("minesweeping"), {})
  t.answer("search", "none")
  t.equal(#t.events("minesweeping"), 1)
end)

for turn = 2, 3 do
  test.case(("3.0: turn %d keeps the weather and the Deep markers, and sweeps mines"):format(turn), function(t)
    t.position({ { "Volga", at = "2815", deep = true } }, { turn = turn, weather = STORM, mines = { ["3516"] = 4 } })
    t.any_dice()
    t.step("turn")
    t.equal(t.decision().kind, "activate")
    t.equal({ state.now.weather, pieces.get("Volga").deep, #t.events("minesweeping") }, { STORM, true, 1 })
  end)
end
