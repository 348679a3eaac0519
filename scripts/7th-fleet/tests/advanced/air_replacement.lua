-- scenario: 7th-fleet/battle-for-hokkaido
-- option: long-game=true
-- option: air-replacement=true
--- 3.0 P. The Air Replacement Table gives 1 point on a 0, and 3 on a 3.
local damage = require("fleet.damage")
local pieces = require("lib.pieces")
local state = require("lib.state")
local test = require("lib.test")

---@param t Tester
---@param piece Piece
local function destroy(t, piece)
  t.run(function()
    damage.destroy(piece)
  end)
end

for turn, is_held in pairs({ ["6"] = false, ["9"] = true, ["18"] = true, ["21"] = false }) do
  test.case(("the phase is %s on turn %s"):format(is_held and "held" or "not held", turn), function(t)
    t.position({}, { turn = tonumber(turn) })
    t.any_dice()
    t.step("terminal-cycle")
    t.equal(#t.events("replacement-roll"), is_held and 2 or 0)
  end)
end

test.case("a point restores a damaged unit, and two replace a destroyed one", function(t)
  local lost, worn = t.position({ { "F16", at = "1323" }, { "F1", at = "1121", damaged = true } }, { turn = 9 })
  destroy(t, lost)
  t.dice(3, 0)
  t.step("air-replacement")
  t.answer("air-replacement", "F16")
  t.answer("replacement-base")
  t.answer("air-replacement", "F1")
  t.equal({ pieces.get("F16-2").at, pieces.get("F16-2").damaged, worn.damaged }, { "1323", false, false })
  t.equal({ lost.removed, t.decision() }, { "destroyed" })
end)

test.case("one point does not replace a unit of two steps", function(t)
  local lost = t.position({ { "F16", at = "1323" }, { "F1", at = "1121", damaged = true } }, { turn = 9 })
  destroy(t, lost)
  t.dice(0, 0)
  t.step("air-replacement")
  t.refused("air-replacement", "F16", "3.0", "too few")
end)

test.case("a carrier's squadron returns to her once, and only while she floats", function(t)
  local _, midway, tomcat = t.position({
    { "Vnson", at = "2825" },
    { "Midway", at = "2130" },
    { "F14", at = "2825", carrier = "Vnson" },
    { "A6", at = "2130", carrier = "Midway" },
  }, { turn = 9 })
  destroy(t, tomcat)
  destroy(t, midway)
  t.dice(9, 0)
  t.step("air-replacement")
  t.refused("air-replacement", "A6", "3.0", "carrier")
  t.answer("air-replacement", "F14")
  t.equal({ pieces.get("F14-2").at, pieces.get("F14-2").carrier }, { "2825", "Vnson" })
  t.equal(t.decision(), nil)
end)

test.case("the long game goes on after turn 7", function(t)
  t.position({}, { turn = 7 })
  t.step("turn-end")
  t.equal(state.now.turn, 8)
end)
