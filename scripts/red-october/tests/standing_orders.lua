-- option: air-patrols=true
-- option: airbase-sams=true
-- option: amphibious-assault=true
-- option: damage-control=true
-- option: decoys=true
-- option: jamming=true
-- option: missile-defense=true
-- option: reaction-attacks=true
-- option: split-attacks=true
--- Which standing orders answer for a player who is away.
local collections = require("lib.collections")
local orders = require("lib.orders")
local test = require("lib.test")

local OWN_TURN = { "move-order", "sail", "move-squadrons", "place-decoy" }

-- These ask only sometimes, and so would tell what the pieces can do.
local TELLING = { "able", "single" }

test.case("by mail, a player is asked only about moving", function(t)
  local asked = {}
  for _, order in ipairs(orders.all()) do
    asked[#asked + 1] = (order.away or order.default or "ask") == "ask" and order.kind or nil
  end
  t.equal(asked, OWN_TURN)
end)

test.case("every order for a player who is away is on offer, and always answers", function(t)
  for _, order in ipairs(orders.all()) do
    local key = order.away or order.default or "ask"
    local offered = collections.find(order.choices or {}, function(choice)
      return choice.key == key
    end)
    t.is_true(offered or key == "ask" or key == "captain", order.kind .. " has no choice " .. key)
    t.is_true(not table.find(TELLING, key), order.kind .. " asks only sometimes")
  end
end)
