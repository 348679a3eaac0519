-- scenario: 2nd-fleet/10
-- option: logistics=true
-- option: close-combat=true
--- 20.2: which type of SSM a ship fires, where the stock counters and rosters are not the only ones.
local combat = require("fleet.combat")
local loads = require("fleet.options.logistics.loads")
local logistics = require("fleet.tests.support.logistics")
local support = require("fleet.tests.support")
local test = require("lib.test")

--- A damaged Iowa whose counter an author has changed, and an attack by her on the next hex.
local function altered(t, ratings, variant)
  local iowa = t.position({ { "Iowa", at = "2613", damaged = true } })
  local ship = setmetatable({ unit = setmetatable(ratings, { __index = iowa.unit }) }, { __index = iowa })
  return ship, { kind = "ssm", variant = variant, by = "surface", from = "2613", at = "2614" }
end

test.case("20.2: the first type keeps its own strength when the second outranges it", function(t)
  local ship, attack = altered(t, { ssm_range_damaged = 1 })
  attack.loads = { Iowa = loads.open(ship, attack)[1] }
  t.equal({ attack.loads.Iowa.key, combat.contribution(attack, ship) }, { "normal", 6 })
end)

test.case("24.9: a ship that damage has left with no launcher fights with its guns, and spends no box", function(t)
  local ship, attack = altered(t, { class = "Knox", ssm_damaged = 0 }, "close")
  t.equal(loads.open(ship, attack), { { key = "normal", boxes = 0, percent = 100 } })
end)

test.case("24.9: either type gives the same strength, so the standing order keeps the Tomahawks", function(t)
  t.position({ { "Iowa", at = "2613" }, { "Udloy", at = "2614", detected = "local" } }, { turn = 2, segment = 1 })
  support.activate(t, { "Iowa" })
  t.dice(1)
  t.answer("order", "close 2614")
  t.any_dice()
  t.standing_order("intensity", "normal")
  t.equal({ logistics.strengths(t)[1], logistics.checked("Iowa") }, { 30, { second_ssm = 1 } })
end)
