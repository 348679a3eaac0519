-- option: tankers=true
--- War in the Atlantic: the captain's tankers, landings and search for the convoys.
local support = require("red-october.tests.support")
local test = require("lib.test")

local function fly(t, list, variables)
  local made = { support.position(t, list, variables) }
  support.markers(t, 0, 16)
  support.air_movement(t, "soviet")
  t.captain()
  return unpack(made)
end

test.case("a tanker takes two bombers to a ship 12 spaces from Kola", function(t)
  local first, second = fly(t, {
    { "Backfire", at = "kola", count = 2 },
    { "Soviet tanker", at = "kola" },
    { "Knox", at = "grand-banks" },
  })
  t.equal({ first.at, second.at }, { "grand-banks", "grand-banks" })
end)

test.case("squadrons fly over a landing, though they have nothing to attack", function(t)
  local bear = fly(t, { { "Bear", at = "kola" }, { "Ivan Rogov", at = "halten-bank" } })
  t.equal(bear.at, "halten-bank")
end)

test.case("bombers go for a ship on the convoy route before its like off it", function(t)
  local bomber = fly(t, {
    { "Backfire", at = "kola" },
    { "Knox", at = "storegga" },
    { "Knox", at = "western-approaches" },
  }, { turn = 4 })
  t.equal(bomber.at, "western-approaches")
end)
