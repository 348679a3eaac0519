local bases = require("fleet.bases")
local test = require("lib.test")

local function phase(t, turn, list, ...)
  for _, entry in ipairs(list) do
    entry.at, entry.damaged = entry.at or "2612", true
  end
  local first, second = t.position(list, { turn = turn })
  t.dice(...)
  t.step("night-repairs")
  return first, second
end

test.case("each side rolls, the Soviets first: 7 repairs and 6 does not", function(t)
  local frunze, knox = phase(t, 3, { { "Frnze" }, { "Knox", at = "3018" } }, 7, 6)
  t.equal({ frunze.damaged, knox.damaged }, { false, true })
end)

test.case("4 is enough in port", function(t)
  t.equal(phase(t, 3, { { "Frnze", at = bases.places("soviet", "port")[1] } }, 4).damaged, false)
end)

test.case("there is no attempt by day", function(t)
  t.equal(phase(t, 2, { { "Frnze" } }).damaged, true)
end)

test.case("aircraft are not repaired", function(t)
  t.equal(phase(t, 3, { { "T16C" } }).damaged, true)
end)

test.case("a side repairs only the one that it picks", function(t)
  local knox, cruiser = phase(t, 3, { { "Knox" }, { "BHill" } }, 9)
  t.answer("emergency-repair", { knox })
  t.equal({ knox.damaged, cruiser.damaged }, { false, true })
end)

test.case("the captain picks the cruiser before the frigate", function(t)
  local knox, cruiser = phase(t, 3, { { "Knox" }, { "BHill" } }, 9)
  t.captain()
  t.equal({ knox.damaged, cruiser.damaged }, { true, false })
end)
