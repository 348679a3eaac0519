--- Patches a cell of every table that an option or a special rule defines.
local tables = require("lib.tables")

local optional = {}

local ALWAYS = {
  "air-ratios",
  "air-to-air",
  "base-damage",
  "carrier-cap",
  "combat",
  "mission-eligibility",
  "submarine-detection",
  "zone-range",
}

--- By table, a row and a column that both games have, and a value that neither has there.
local PATCHES = {
  ["air-nuclear"] = { "US", "SSM", 3 },
  ["air-replacement"] = { 0, "points", 9 },
  ["air-ssms"] = { "Harpoon", "Range", 7 },
  ["armistice"] = { 0, "Start", "Advance" },
  ["first-use"] = { "soviet", "Penalty", 5 },
  ["minesweeping"] = { "Any other coast", "Highest roll", 4 },
  ["nuclear-multiples"] = { "multiple", "1-4", 9 },
  ["random-events"] = { 0, "Event", "No effect" },
  ["reinforcement"] = { 0, "soviet", 9 },
  ["roster-carriers"] = { "Nimitz", "BOMB", 30 },
  ["roster-ships"] = { "Knox", "Fuel", 30 },
  ["roster-submarines"] = { "Kilo", "TORP", 30 },
  ["roster-supply"] = { "Amga", "AP", 30 },
  ["special-events"] = { 0, "Event", "No effect" },
  ["time-of-year"] = { "July-August", "Dark in the north", "AM" },
  ["weather"] = { 0, "May-June", "storm" },
  ["zone"] = { 0, "Zones", "none" },
}

for id, patch in pairs(PATCHES) do
  tables.patch(id, unpack(patch))
end

--- By id, what each table but those of the Basic Game holds in its patched cell; false if it has no patch.
function optional.found()
  local found = {}
  for _, chart in ipairs(tables.all()) do
    local id = chart.definition.id
    local patch = PATCHES[id]
    if not table.find(ALWAYS, id) then
      found[id] = patch ~= nil and tables.cell(id, patch[1], patch[2]).value
    end
  end
  return found
end

--- The same, were every table defined but those named.
function optional.all_but(...)
  local expected = {}
  for id, patch in pairs(PATCHES) do
    expected[id] = not table.find({ ... }, id) and patch[3] or nil
  end
  return expected
end

return optional
