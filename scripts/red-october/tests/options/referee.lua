-- option: air-patrols=true
-- option: decoys=true
--- The referee, and the optional rules.
local rulings = require("red-october.tests.support.rulings")
local support = require("red-october.tests.support")
local test = require("lib.test")

local AT, NEXT = "rockall", "maury-channel"

--- A squadron that escorts a task force, and the two ships of that force.
local function escort(t)
  return support.position(t, {
    { "P-3C Orion", at = AT, airborne = true, patrol = "escort", escorting = 1 },
    { "Knox", at = AT, force = 1, station = "asw", count = 2 },
  }, { phase = "sea" })
end

test.case("an escort that is moved away from its task force follows it no longer", function(t)
  local orion = escort(t)
  rulings.move(t, orion, AT)
  t.equal(orion.escorting, 1)
  rulings.move(t, orion, NEXT)
  t.equal({ orion.escorting, orion.airborne }, { false, true })
end)

for name, act in pairs({ leaves = { rulings.change, "leave-force" }, ["is sunk"] = { rulings.change, "sink" } }) do
  test.case("an escort is released when one of its two ships " .. name, function(t)
    local orion, knox = escort(t)
    act[1](t, knox, act[2])
    t.equal(orion.escorting, false)
  end)
end

test.case("a patrol ends when it is landed", function(t)
  local orion = escort(t)
  rulings.move(t, orion, "iceland")
  rulings.change(t, orion, "land")
  t.equal({ orion.airborne, orion.patrol }, { false, false })
end)

test.case("a patrol that was shot down comes back as an ordinary squadron", function(t)
  local orion = escort(t)
  rulings.change(t, orion, "destroy")
  rulings.restore(t, orion, "iceland")
  t.equal({ orion.airborne, orion.patrol, orion.escorting }, { false, false, false })
end)

test.case("a decoy cannot be sunk, only taken out", function(t)
  local decoy = support.position(t, { { "NATO decoy", at = AT } }, { phase = "sea" })
  t.equal(rulings.offers(decoy, "sink"), false)
  rulings.remove(t, decoy)
  t.equal(decoy.removed, "withdrawn")
end)
