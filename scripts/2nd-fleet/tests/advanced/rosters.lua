-- scenario: 2nd-fleet/south-atlantic
-- option: logistics=true
--- 20.1: the rosters' printed cells, and the boxes of units that an author adds.
local roster = require("fleet.options.logistics.roster")
local tables = require("lib.tables")
local test = require("lib.test")
local units = require("lib.units")

local function boxes(id, ...)
  local found = {}
  for index, kind in ipairs({ ... }) do
    found[index] = roster.boxes(units.get(id), kind)
  end
  return found
end

test.case("Iowa's unlimited fuel is printed, and her SSM boxes are estimated", function(t)
  t.equal(tables.cell("roster-ships", "Iowa", "Fuel").source, "printed")
  t.equal(tables.cell("roster-ships", "Iowa", "SSM").source, "estimated")
end)

test.case("a new class takes its boxes from its ratings", function(t)
  -- County: SSM 4, ASW 3, area anti-air 1, Defense 3. Brooklyn has none of these weapons, and Defense 5.
  t.equal(boxes("Antrm", "ssm", "asw", "aaa", "fuel"), { 1, 4, 3, 5 })
  t.equal(boxes("Blgno", "ssm", "asw", "aaa", "fuel"), { 0, 0, 0, 7 })
  t.equal(boxes("Herms", "bomb", "harpoon", "fuel"), { 6, 3, 8 })
end)

test.case("a new ship of a stock class takes its row, and boxes for any weapon that the class lacks", function(t)
  t.equal(boxes("Cvtry", "ssm", "aaa"), { 0, 2 })
  t.equal(boxes("Hrcls", "ssm", "aaa"), { 1, 2 })
end)
