--- 2.3: sides, types and counters. 7th Fleet has the same tests, with its own results.
local counter = require("fleet.display.counter")
local counter_set = require("fleet.tests.support.counter_set")
local test = require("lib.test")

test.case("2.3: six NATO nations face the Soviet Union", function(t)
  t.equal(counter_set.nations(), { nato = "CA NE NO UK US WG", soviet = "SO" })
end)

test.case("2.3: the types and ratings that only this game has", function(t)
  t.equal(counter_set.extras(), "SB ST CR amphibious")
end)

test.case("2.3: only Soviet boats are noisy", function(t)
  t.equal(counter_set.nations("noisy"), { soviet = "SO" })
end)

test.case("2.3: a P3 has one step", function(t)
  t.equal(counter_set.orion_after_one_loss(t), "destroyed")
end)

test.case("2.3: an A6's card gives its special SSM, on either face", function(t)
  local fresh, damaged = t.position({ { "A6" }, { "A6", damaged = true } })
  local function rating(piece, name)
    for _, row in ipairs(counter.card(piece)) do
      if row.name == "Special SSM " .. name then
        return row.value
      end
    end
  end
  t.equal({ rating(fresh, "attack"), rating(fresh, "range"), rating(damaged, "attack") }, { "40", "2", "20" })
end)
