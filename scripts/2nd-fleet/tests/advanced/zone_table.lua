-- option: season=july-august
-- option: weather=true
--- 17.0, 25.2: the Zone Table.
local test = require("lib.test")
local zone_table = require("fleet.advanced.zone_table")
local zones = require("fleet.strategic.zones")

test.case("17.0 example: a 0 is the Labrador Sea and the Barents Sea", function(t)
  t.dice(0)
  t.run(function()
    local ids, roll, cell = zone_table.roll()
    t.equal({ ids, roll.total, cell.source }, { { "BS", "LS" }, 0, "printed" })
  end)
end)

test.case("every zone comes up on two or three rolls", function(t)
  t.dice(0, 1, 2, 3, 4, 5, 6, 7, 8, 9)
  t.run(function()
    local counts = {}
    for _ = 0, 9 do
      for _, id in ipairs((zone_table.roll())) do
        counts[id] = (counts[id] or 0) + 1
      end
    end
    for _, zone in ipairs(zones.all) do
      t.is_true(counts[zone.id] == 2 or counts[zone.id] == 3, zone.name)
    end
  end)
end)
