-- game: 2nd-fleet
--- What the enemy sees after the referee has acted. Bodo (3516) is a NATO airfield.
local fog = require("fog-of-war.tests.support")
local rulings = require("fleet.tests.support.rulings")
local test = require("lib.test")

local SEA, FAR, BODO = "2815", "2612", "3516"

test.case("an air unit is seen once it is put ashore, and unseen again on an unseen carrier", function(t)
  local _, tomcat = fog.position(t, { { "Rsvlt", at = SEA }, { "F14", at = SEA, carrier = "Rsvlt" } })
  rulings.move(t, tomcat, BODO)
  t.is_true(fog.is_seen(t, "F14"))
  rulings.move(t, tomcat, SEA)
  t.equal(fog.is_seen(t, "F14"), false)
end)

test.case("a ship is seen while the referee has it detected, and no longer", function(t)
  local knox = fog.position(t, { { "Knox", at = SEA } })
  rulings.change(t, knox, "local")
  t.is_true(fog.is_seen(t, "Knox"))
  rulings.change(t, knox, "undetected")
  t.equal(fog.is_seen(t, "Knox"), false)
end)

test.case("an unseen ship that is moved leaves its contact behind", function(t)
  local knox = fog.position(t, { { "Knox", at = SEA } })
  rulings.move(t, knox, FAR)
  t.equal({ fog.is_seen(t, "Knox"), fog.plot("soviet") }, { false, { "Knox 2815 T1" } })
end)

test.case("a ship that is added or brought back is a contact, with its air units out of sight", function(t)
  local ship = fog.position(t, { { "Rsvlt", at = SEA }, { "F14", at = SEA, carrier = "Rsvlt" } })
  rulings.change(t, ship, "sink")
  rulings.restore(t, ship, FAR)
  rulings.add(t, "Knox", SEA)
  t.equal({ fog.is_seen(t, "Rsvlt"), fog.is_seen(t, "F14"), fog.is_seen(t, "Knox") }, { false, false, false })
  t.equal(#fog.plot("soviet"), 2)
end)
