--- War in the Atlantic: the referee and the convoys.
local convoys = require("scenario.convoys")
local rulings = require("red-october.tests.support.rulings")
local state = require("lib.state")
local support = require("red-october.tests.support")
local test = require("lib.test")

test.case("a convoy that is brought back from Le Havre has delivered nothing", function(t)
  local convoy = support.position(t, { { "Convoy", at = "western-approaches", merchants_lost = 2 } })
  t.step("turn-start")
  support.sea_movement(t, "nato")
  support.sail(t, { convoy }, "le-havre")
  t.equal(state.now.merchants_delivered, convoys.merchants - 2)
  rulings.restore(t, convoy, "biscay-plain")
  t.equal({ state.now.merchants_delivered, convoy.merchants_lost }, { 0, 2 })
end)

test.case("a convoy that was wiped out comes back with its last ship", function(t)
  local lost = convoys.merchants - 1
  local convoy = support.position(t, {
    { "Convoy", at = "rockall", merchants_lost = lost },
    { "Convoy", at = "norfolk" },
  }, { phase = "sea", merchants_sunk = lost })
  rulings.change(t, convoy, "sink-merchant")
  t.is_true(convoy.removed)
  rulings.restore(t, convoy, "rockall")
  t.equal({ convoy.merchants_lost, state.now.merchants_sunk }, { lost, lost })
end)
