-- scenario: 2nd-fleet/10
-- option: strategy=defensive
-- option: logistics=true
-- option: deep-mode=true
--- The referee in the Advanced Game. 3313 is shallow, and 1501 is pack ice.
local control = require("fleet.advanced.control")
local cargo = require("fleet.advanced.scoring.cargo")
local collections = require("lib.collections")
local rulings = require("fleet.tests.support.rulings")
local support = require("fleet.tests.support")
local test = require("lib.test")
local victory = require("lib.victory")

local SEA, FAR, SHALLOW, ICE, BODO, OFF_BODO = "2815", "2612", "3313", "1501", "3516", "3416"
local change, offers = rulings.change, rulings.offers

test.case("20.1: ammunition and fuel are refilled apart", function(t)
  local ship = t.position({ { "Osmtr", at = SEA, checked = { ssm = 2, aaa = 1, fuel = 3 } } })
  change(t, ship, "rearm")
  t.equal({ ship.checked, offers(ship, "rearm") }, { { fuel = 3 }, false })
  change(t, ship, "refuel")
  t.equal({ ship.checked, offers(ship, "refuel") }, { {}, false })
end)

test.case("20.6: a supply ship's Fuel Points count as fuel, and its Ammunition Points as ammunition", function(t)
  local ship = t.position({ { "Cmden", at = SEA, checked = { ap = 2, fp = 2 } } })
  change(t, ship, "refuel")
  t.equal(ship.checked, { ap = 2 })
  change(t, ship, "rearm")
  t.equal(ship.checked, {})
end)

test.case("22.1: a boat goes deep and comes up, unless it is too slow or in shallow water", function(t)
  local volga, slow, inshore, ship = t.position({
    { "Volga", at = SEA },
    { "Mgnit", at = SEA },
    { "Don", at = SHALLOW },
    { "Tula", at = SEA },
  })
  t.equal({ offers(slow, "deep"), offers(inshore, "deep"), offers(ship, "deep") }, { false, false, false })
  change(t, volga, "deep")
  t.is_true(volga.deep)
  change(t, volga, "shallow")
  t.equal({ volga.deep, offers(volga, "shallow") }, { false, false })
end)

for place, deep in pairs({ [FAR] = true, [SHALLOW] = false, [ICE] = false }) do
  test.case(("22.1: a deep boat that is put in %s %s"):format(place, deep and "stays deep" or "comes up"), function(t)
    local moved, lost = t.position({ { "Volga", at = SEA, deep = true }, { "Don", at = SEA, deep = true } })
    rulings.move(t, moved, place)
    change(t, lost, "sink")
    rulings.restore(t, lost, place)
    t.equal({ moved.deep, lost.deep }, { deep, deep })
  end)
end

test.case("18.2: an assault ship gets its marines back", function(t)
  local ship = t.position({ { "IJima", at = SEA, landed = true } })
  change(t, ship, "re-embark")
  t.equal({ ship.landed, offers(ship, "re-embark") }, { false, false })
end)

test.case("28.5: a ship that is brought back after unloading gives up its points and its berth", function(t)
  local ldnev = t.position({ { "Ldnev", at = OFF_BODO }, { "Yauza", at = OFF_BODO } })
  t.run(function()
    control.capture(BODO, "assault")
  end)
  local function has_berth()
    return collections.find(cargo.destinations(ldnev), function(destination)
      return destination.at == BODO
    end) ~= nil
  end
  local before = victory.score()
  support.activate(t, { "Ldnev", "Yauza" })
  support.order(t, { BODO })
  local both = victory.score() - before
  t.equal({ ldnev.removed, both > 0, has_berth() }, { "arrived", true, false })
  rulings.restore(t, ldnev, OFF_BODO)
  t.equal({ victory.score() - before, has_berth() }, { both / 2, true })
end)

test.case("28.5: a sunk ship stops counting once it is back, and one that is taken out never counts", function(t)
  local ship = t.position({ { "Inpdn", at = SEA } })
  local before = victory.score()
  change(t, ship, "sink")
  t.is_true(victory.score() > before)
  rulings.restore(t, ship, SEA)
  t.equal(victory.score(), before)
  rulings.remove(t, ship)
  t.equal(victory.score(), before)
end)
