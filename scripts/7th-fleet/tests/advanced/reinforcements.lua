-- scenario: 7th-fleet/battle-for-hokkaido
-- option: long-game=true
-- option: reinforcements=true
-- option: heavy-wings=true
-- option: optional-deployment=true
--- The shared rules on setting up and reinforcing, under 7th Fleet's own.
local base_damage = require("fleet.base_damage")
local board = require("lib.board")
local counters = require("fleet.counters")
local pieces = require("lib.pieces")
local test = require("lib.test")

test.case("rolls of 0 and 1 bring each side to its second box", function(t)
  t.position({}, { turn = 4 })
  t.dice(0, 1)
  t.step("reinforcements")
  t.equal({ pieces.get("JP-F4").at, pieces.get("M29").at, #pieces.all() }, { "1828", "0313", 2 })
end)

test.case("5.4: a Japanese squadron is diverted only within Japan", function(t)
  t.run(function()
    base_damage.inflict({ at = "1828", kind = "airfield" }, 3)
  end)
  t.procedure("fleet.wave", { side = "allied", wave = 2 })
  t.is_true(#t.decision().offered > 1)
  for _, place in ipairs(t.decision().offered) do
    t.equal(board.site(place).tags.nation, "JP")
  end
end)

test.case("a carrier that arrives may have a heavy wing", function(t)
  t.procedure("fleet.wave", { side = "allied", wave = 14 })
  t.answer("air-wing", "heavy")
  t.equal(counters.count(pieces.at("4525"), "ATK"), 2)
end)

test.case("a ship that the victory conditions name cannot be exchanged", function(t)
  t.step("optional-deployment")
  t.answer("exchange-type", "done")
  t.equal(table.find(t.decision().options, "SO CV"), nil)
  t.is_true(table.find(t.decision().options, "SO DD"))
end)
