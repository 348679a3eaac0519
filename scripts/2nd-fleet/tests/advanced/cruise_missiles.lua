--- 24.1, with ammunition kept and ports open to attack.
-- option: cruise-missiles=true
-- option: airfield-attacks=true
local cruise = require("fleet.combat.cruise")
local counters = require("fleet.counters")
local test = require("lib.test")
local units = require("lib.units")

test.case(
  "24.1: US vessels with SSM range 5 and Soviet submarines with range 6 have one shot, and no others",
  function(t)
    for _, unit in ipairs(units.all()) do
      local piece = t.position({ { unit.id, at = "2414" } })
      local kind = counters.kind(piece)
      local armed = unit.nation == "US" and kind ~= "air" and unit.ssm_range == 5
        or unit.nation == "SO" and kind == "submarine" and unit.ssm_range == 6
      t.equal({ cruise.shots_left(piece), cruise.strength(piece) }, armed and { 1, 60 } or { 0, 0 }, unit.id)
    end
  end
)
