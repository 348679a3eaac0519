--- 13.3: NATO's points, and the levels of victory.
local scenarios = require("fleet.tests.support.scenarios")
local test = require("lib.test")

local VALUES = { BWood = 8, IJima = 8, Ogden = 4, Elk = 4, Intpd = 4, Nrlnd = 4, SLnct = 2, STris = 2, SBdvr = 2 }

test.case("13.3: a carrier costs 2, an escort 1, and an amphibious ship or an air unit nothing", function(t)
  local points = { Iltrs = -2, Invcl = -2 }
  for _, escort in ipairs({ "Lvrpl", "York", "Glsgw", "Brstl", "Actve", "Lndon", "Boxer", "Arrow", "Andrm" }) do
    points[escort] = -1
  end
  scenarios.losses(t, points)
end)

for _, case in ipairs({
  { "Tromso", "3211", "3311", 1 },
  { "Banak", "3208", "3308", 2 },
  { "Gamvik", "3306", "3406", 3 },
}) do
  local name, from, to, multiple = unpack(case)

  test.case(
    ("13.3: an amphibious ship at %s scores its value times %d, damaged or not"):format(name, multiple),
    function(t)
      for unit, value in pairs(VALUES) do
        t.equal(scenarios.landing(t, unit, from, to), { value * multiple, "arrived" }, unit)
        t.equal(scenarios.landing(t, unit, from, to, true), { value * multiple, "arrived" }, unit .. " damaged")
      end
    end
  )

  test.case(("13.3: an escort at %s leaves play for nothing"):format(name), function(t)
    t.equal(scenarios.landing(t, "York", from, to), { 0, "arrived" })
  end)
end

test.case("13.3: the Americans can reach Gamvik in time, and the British Banak", function(t)
  scenarios.set_up(t)
  t.is_true(scenarios.turns_to({ "Intpd", "Elk", "Nrlnd", "SLnct", "STris", "SBdvr" }, "3308") <= 7)
  t.is_true(scenarios.turns_to({ "BWood", "IJima", "Ogden" }, "3406") <= 7)
end)

test.case("13.3: the bounds of each level", function(t)
  scenarios.levels(t, {
    { 94, 114, "Decisive NATO" },
    { 70, 93, "Substantive NATO" },
    { 46, 69, "Marginal NATO" },
    { 30, 45, "Marginal Soviet" },
    { 20, 29, "Substantive Soviet" },
    { -13, 19, "Decisive Soviet" },
  })
end)
