-- mod: fog-of-war
-- option: season=january-february
-- option: weather=true
-- option: sosus=true
-- option: deep-mode=true
-- option: mines=true
--- The rules on the environment keep the secrets of the fog of war.
local acting = require("fleet.tests.support.acting")
local pieces = require("lib.pieces")
local support = require("fleet.tests.support")
local test = require("lib.test")

--- Vessels with no marker go out of sight as a turn starts.
local function hidden(t, stacks)
  acting.place(t, stacks)
  t.step("turn-start")
end

test.case("a vain SOSUS roll is told to nobody, and a good one shows the submarine", function(t)
  hidden(t, { { "Volga", at = "3012" } })
  support.activate(t, { "Volga" })
  t.dice(9, 0)
  t.answer("order", { "3013", "3113" })
  t.equal({ #t.events("search", "nato"), t.seen("nato", pieces.get("Volga"), "at") }, { 1, "3113" })
end)

test.case("a storm takes a ship off the enemy's chart", function(t)
  hidden(t, { { "Knox", at = "2815", detected = "strategic" } })
  t.dice(9, 6)
  t.step("weather")
  t.equal(t.seen("soviet", pieces.get("Knox"), "at"), nil)
end)

test.case("an unseen submarine goes deep unseen", function(t)
  hidden(t, { { "Volga", at = "2815" } })
  t.step("submarine-mode")
  t.answer("deep-mode", { "Volga" })
  t.equal({ #t.events("depth", "soviet"), #t.events("depth", "nato") }, { 1, 0 })
end)

test.case("the enemy is not asked to pick among unseen ships: the mine takes the best", function(t)
  hidden(t, { { "Knox Rsvlt", at = "3516" } })
  t.position({}, { mines = { ["3516"] = 1 } })
  support.activate(t, { "Knox", "Rsvlt" })
  t.dice(0, 9)
  t.answer("order", { "3416" })
  t.equal({ support.condition("Rsvlt"), support.condition("Knox") }, { "damaged", "fresh" })
  t.equal({ t.events("mine-roll", "soviet"), t.events("note", "soviet") }, { {}, {} })
end)

test.case("16.2: a deep submarine cannot enter drift ice that has frozen", function(t)
  acting.start(t, { { "Volga", at = "2608", deep = true } })
  t.refused("order", { "2607" }, "22.2", "pack ice")
end)

test.case("16.2: a submarine cannot go deep in drift ice that has frozen", function(t)
  hidden(t, { { "Volga", at = "2607" } })
  t.step("submarine-mode")
  t.equal(t.decision(), nil)
end)
