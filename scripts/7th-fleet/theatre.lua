--- The western Pacific, for the Advanced Game. Its chapters are lost, so all of this is our reconstruction;
--- docs/advanced/environment.md gives the method.
local rules = require("lib.rules")
local scenario = require("lib.scenario")
local theatre = require("fleet.advanced.theatre")
local units = require("lib.units")

-- stylua: ignore start
rules.replace(theatre, "seasons", {
  rows = {
    --                    dark in the north  dark in the south  drift ice
    { "January-February", "PM Night",        "Night",           "drift" },
    { "March-April",      "PM Night",        "Night",           "drift" },
    { "May-June",         "Night",           "Night",           "sea" },
    { "July-August",      "Night",           "Night",           "sea" },
  },
})

-- Winter has the gales of the monsoon, and summer the typhoons.
rules.replace(theatre, "weather", {
  rows = {
    --   Jan-Feb   Mar-Apr   May-June  July-Aug
    { 0, "clear",  "clear",  "clear",  "clear" },
    { 1, "clear",  "clear",  "clear",  "clear" },
    { 2, "clear",  "clear",  "clear",  "clear" },
    { 3, "clear",  "clear",  "clear",  "clear" },
    { 4, "squall", "clear",  "clear",  "clear" },
    { 5, "squall", "clear",  "clear",  "clear" },
    { 6, "squall", "squall", "clear",  "clear" },
    { 7, "squall", "squall", "squall", "squall" },
    { 8, "storm",  "squall", "squall", "storm" },
    { 9, "storm",  "storm",  "storm",  "storm" },
  },
})

rules.replace(theatre, "zones", {
  rows = {
    { 0, "Sea of Okhotsk + Northwest Pacific + North Pacific" },
    { 1, "Sea of Okhotsk + Hokkaido + Sea of Japan" },
    { 2, "Hokkaido + Northwest Pacific + North Pacific" },
    { 3, "Sea of Japan + Japan + East China Sea" },
    { 4, "Japan + Bonin Islands + Northwest Pacific" },
    { 5, "North Pacific + Central Pacific" },
    { 6, "Bonin Islands + Central Pacific + Marianas" },
    { 7, "Marianas + South Pacific + Philippines" },
    { 8, "East China Sea + Formosa + South China Sea" },
    { 9, "Formosa + Philippines + South China Sea" },
  },
})
-- stylua: ignore end

rules.replace(theatre, "southern_zones", {
  "Japan",
  "East China Sea",
  "Bonin Islands",
  "Central Pacific",
  "Marianas",
  "Formosa",
  "South China Sea",
  "Philippines",
  "South Pacific",
})
rules.replace(theatre, "day_fighters", { side = "soviet", type = { "INT", "ATK" } })
rules.replace(theatre, "sosus_quarry", { side = "soviet" })
rules.replace(theatre, "shoals", { "coastal", "restricted", "shallow" })
rules.replace(theatre, "coasts", { "coastal", "restricted" })
rules.replace(theatre, "minelayers", { side = "soviet" })

rules.replace(theatre, "sweeping", {
  coasts = {
    { region = "soviet-coast", name = "Soviet Union", roll = 2 },
    { region = "japanese-coast", name = "Japan", roll = 1 },
  },
  aerial = { who = { nation = "US", type = { "CV", "AA" } }, regions = { "allied-coast" } },
})

-- The same types as in 2nd Fleet.
for _, id in ipairs(scenario.options.season ~= "off" and { "F14", "A6", "S3", "EA6", "E2" } or {}) do
  units.patch(id, { all_weather = true }, "estimated")
end
