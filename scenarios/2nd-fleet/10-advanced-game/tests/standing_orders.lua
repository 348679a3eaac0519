-- option: logistics=true
-- option: nuclear-weapons=true
-- option: deep-mode=true
-- option: mines=true
-- option: close-combat=true
-- option: variable-targeting=true
--- Which standing orders answer for a player who is away.
local collections = require("lib.collections")
local orders = require("lib.orders")
local test = require("lib.test")

---@return table<string, string> keys by kind
local function away()
  local keys = {}
  for _, order in ipairs(orders.all()) do
    keys[order.kind] = order.away or order.default or "ask"
  end
  return keys
end

test.case("by mail, a player is asked only to set up, plan and act", function(t)
  local asked = {}
  for kind, key in pairs(away()) do
    asked[#asked + 1] = key == "ask" and kind or nil
  end
  table.sort(asked)
  t.equal(asked, {
    "assault",
    "cap",
    "deep-mode",
    "groups",
    "missions",
    "next-mission",
    "next-to-deploy",
    "parachute-escort",
  })
end)

test.case("every order for a player who is away is on offer", function(t)
  for _, order in ipairs(orders.all()) do
    local key = away()[order.kind]
    local offered = collections.find(order.choices or {}, function(choice)
      return choice.key == key
    end)
    t.is_true(offered or key == "ask" or key == "captain", order.kind .. " has no choice " .. key)
  end
end)

test.case("by mail, no default that asks only sometimes is kept, and nobody goes nuclear first", function(t)
  local keys = away()
  for _, order in ipairs(orders.all()) do
    local is_telling = table.find({ "return", "relocate", "replenish", "submarine-mines" }, order.kind)
    t.is_true(not is_telling or keys[order.kind] ~= order.default, order.kind)
  end
  t.equal({ keys["nuclear-attack"], keys["nuclear-defense"] }, { "reply", "reply" })
end)
