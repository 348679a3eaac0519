--- 2.3: sides, types and counters. 2nd Fleet has the same tests, with its own results.
local counter = require("fleet.display.counter")
local counter_set = require("fleet.tests.support.counter_set")
local test = require("lib.test")

test.case("2.3: eight Allied nations face three", function(t)
  t.equal(counter_set.nations(), { allied = "AU CA CH JP PH SK TW US", soviet = "NK SO VN" })
end)

test.case("2.3: the types and ratings that only this game has", function(t)
  t.equal(counter_set.extras(), "CO OL MP SC FC BMB victory_points sea_skimmer long_range_aa")
end)

test.case("2.3: Chinese boats can be noisy too", function(t)
  t.equal(counter_set.nations("noisy"), { allied = "CH", soviet = "SO" })
end)

test.case("2.3: a P3 has two steps, like every counter", function(t)
  t.equal(counter_set.orion_after_one_loss(t), "damaged")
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
  t.equal({ rating(fresh, "attack"), rating(fresh, "range"), rating(damaged, "attack") }, { "50", "2", "50" })
end)
