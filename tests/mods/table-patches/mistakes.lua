--- Tries patches while the mod loads, and keeps the reason for each that is refused.
local scenario = require("lib.scenario")
local tables = require("lib.tables")

local refusals = { wether = tostring(select(2, pcall(tables.patch, "wether", 0, "May-June", "storm"))) }

local ATTEMPTS = {
  { "SSM", "unlim" },
  { "ASW", true },
  { "AAA", "aaa" },
  { "Fuel", -1 },
  { "Port only", 2 },
  { "Nuclear", 3 },
  { "Nuclear", "asw bomb" },
  { "Fuel", "unlim" },
  { "Port only", true },
  { "Nuclear", "ssm aaa" },
  { "ASW", 9 },
}

for _, attempt in ipairs(scenario.options.logistics == "true" and ATTEMPTS or {}) do
  local column, value = attempt[1], attempt[2]
  local old = tables.cell("roster-ships", "Perry", column).value
  local is_taken, why = pcall(tables.patch, "roster-ships", "Perry", column, value)
  refusals[column .. " " .. tostring(value)] = not is_taken and tostring(why)
  tables.patch("roster-ships", "Perry", column, old)
end

return refusals
