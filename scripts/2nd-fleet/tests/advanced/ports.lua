-- scenario: 2nd-fleet/10
-- option: logistics=true
--- 14.1: attacks on ports. Trondheim (3721) has no airfield, and its Close Anti-Air is 4.
local raiding = require("fleet.tests.support.raiding")
local special = require("lib.special")
local support = require("fleet.tests.support")
local test = require("lib.test")

local TRONDHEIM = "3721"

---@param t Tester
---@param from Place
---@param order string
---@return integer
local function defense_with_carrier(t, from, order)
  t.position({
    { "Rsvlt", at = TRONDHEIM },
    { "F14", at = TRONDHEIM, carrier = "Rsvlt", cap = true },
    { "F18", at = TRONDHEIM, carrier = "Rsvlt", cap = true },
  })
  raiding.launch(t, from, { "T26" })
  raiding.attack(t, order, 0, 0)
  return support.defense_strength(t)
end

test.case("14.1: a carrier's CAP over a port helps it against missiles, and the carrier does not", function(t)
  t.equal(defense_with_carrier(t, "3521", "ssm port " .. TRONDHEIM), 4 + 2 + 1)
end)

test.case("14.1: it adds nothing against bombs", function(t)
  t.equal(defense_with_carrier(t, TRONDHEIM, "bombing port " .. TRONDHEIM), 4)
end)

test.case("the library's rule opens the ports, and says so in the briefing", function(t)
  t.is_true(table.find(special.sentences(), "Both sides may attack ports."))
end)
