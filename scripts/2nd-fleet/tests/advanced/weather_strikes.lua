-- option: season=july-august
-- option: weather=true
-- option: airfield-attacks=true
-- option: extended-range=true
--- 17.0: strikes into and around a storm in the Norwegian Sea. The nearest clear hexes are 2 from Andoya (3313) and 5
--- from Bodo (3516). The T26's missiles have strength 72 and range 4, the T16C's 50 and 2, and the BUC's 40 and 2.
local acting = require("fleet.tests.support.acting")
local collections = require("lib.collections")
local conditions = require("fleet.advanced.conditions")
local environment = require("fleet.tests.support.environment")
local long_flights = require("fleet.options.long_flights")
local pieces = require("lib.pieces")
local state = require("lib.state")
local strikes = require("fleet.action.strikes")
local support = require("fleet.tests.support")
local test = require("lib.test")

local function launch(t, stacks)
  environment.weather(t, "storm", "NS")
  acting.start(t, stacks)
end

--- Flies a strike, and gives the weather at its launch hex and its strength.
local function fly(t, key)
  t.any_dice()
  support.order(t, key)
  local attack = t.events("attack")[1]
  return { conditions.weather(state.now.activation.at), tonumber(attack.text:match("strength (%d+)")) }
end

test.case("17.0: a strike on a base in a storm fires from outside it", function(t)
  launch(t, { { "T26", at = "3705" } })
  t.equal(fly(t, "strike ssm airfield 3313"), { "clear", 72 })
  t.answer("order", "done")
  t.equal(pieces.get("T26").at, "3705")
end)

test.case("17.0: it goes close enough for every unit to fire", function(t)
  launch(t, { { "T26 T16C", at = "3705" } })
  t.equal(fly(t, "strike ssm airfield 3313"), { "clear", 72 + 50 })
end)

test.case("17.0: bombs cannot reach such a base, nor missiles one that is deep in the storm", function(t)
  launch(t, { { "T26", at = "3705" } })
  t.equal(
    { support.offers(t, "strike bombing airfield 3313"), support.offers(t, "strike ssm airfield 3516") },
    { false, false }
  )
  acting.barred(t, "3516", "17.0", "storm")
end)

test.case("17.0: aircraft that are in range, but in the storm, fly out of it to fire", function(t)
  launch(t, { { "T26", at = "3705" }, { "Knox", at = "2809", detected = "local" } })
  t.answer("order", { "2811" })
  t.is_true(not support.offers(t, "ssm 2809"))
  t.equal(fly(t, "strike ssm 2809"), { "clear", 72 })
end)

test.case("17.0: there is no strike on an undetected ship at the storm's edge", function(t)
  launch(t, { { "T26", at = "3705" }, { "Knox", at = "2809" } })
  t.is_true(not support.offers(t, "strike ssm 2809"))
end)

-- The BUC flies 40. From 2831 it could fire at 2809 from 2811 and return, were that not in the storm.
for kind, is_one_way in pairs({ squall = false, storm = true }) do
  test.case(("17.0: whether a %s over the only launch hex in range makes a strike one-way"):format(kind), function(t)
    environment.weather(t, kind, "NS")
    acting.start(t, { { "BUC", at = "2831" }, { "Tula", at = "2809", detected = "local" } })
    local activation = state.now.activation
    local strike = { attack = { at = "2809" }, range = 2 }
    t.equal(strikes.is_one_way(activation, strike --[[@as Strike]]), is_one_way)
    t.equal(#strikes.possible(activation, { "2831" }), is_one_way and 0 or 1)
  end)
end

test.case("17.0, 24.7: a longer flight allows for the way past the storm: 22 out and 22 back", function(t)
  launch(t, { { "BUC", at = "2831" }, { "Tula", at = "2809", detected = "local" } })
  local plan = long_flights.plan(state.now.activation, function(_, choices)
    return collections.find(choices, function(choice)
      return choice.attack.kind == "ssm"
    end)
  end)
  t.equal(plan, { key = "extended-range", shortfall = 44 - 40 })
end)
