--- The North Atlantic, for the Advanced Game. docs/advanced/environment.md says how the estimates are made.
local rules = require("lib.rules")
local theatre = require("fleet.advanced.theatre")

-- stylua: ignore start
rules.replace(theatre, "seasons", {
  rows = {
    --                    dark in the north  dark in the south  drift ice
    { "January-February", "AM PM Night",     "PM Night",        "pack" },
    { "March-April",      "PM Night",        "PM Night",        "drift" },
    { "May-June",         "Night",           "Night",           "drift" },
    { "July-August",      "none",            "none",            "sea" },
  },
  printed = "all",
})

rules.replace(theatre, "weather", {
  rows = {
    --   Jan-Feb   Mar-Apr   May-June  July-Aug
    { 0, "clear",  "clear",  "clear",  "clear" },
    { 1, "clear",  "clear",  "clear",  "clear" },
    { 2, "clear",  "clear",  "clear",  "clear" },
    { 3, "squall", "clear",  "clear",  "clear" },
    { 4, "squall", "clear",  "clear",  "clear" },
    { 5, "squall", "squall", "clear",  "clear" },
    { 6, "squall", "squall", "squall", "clear" },
    { 7, "storm",  "squall", "squall", "clear" },
    { 8, "storm",  "storm",  "squall", "squall" },
    { 9, "storm",  "storm",  "storm",  "squall" },
  },
  printed = { { 8, "July-August", "squall" } },
})

rules.replace(theatre, "zones", {
  rows = {
    { 0, "Labrador Sea + Barents Sea" },
    { 1, "Labrador Sea + North Atlantic" },
    { 2, "Labrador Sea + Iceland" },
    { 3, "North Atlantic + British Isles" },
    { 4, "North Atlantic + Iceland" },
    { 5, "Iceland + Greenland Sea" },
    { 6, "British Isles + Norwegian Sea" },
    { 7, "Norwegian Sea + Barents Sea" },
    { 8, "Greenland Sea + Svalbard" },
    { 9, "Svalbard + Norwegian Sea" },
  },
  printed = { { 0, "Zones", "Labrador Sea + Barents Sea" } },
})
-- stylua: ignore end

rules.replace(theatre, "southern_zones", { "Labrador Sea", "North Atlantic", "British Isles" })
rules.replace(theatre, "day_fighters", { side = "soviet", type = { "INT", "ATK" } })
rules.replace(theatre, "sosus_quarry", { side = "soviet" })
rules.replace(theatre, "shoals", { "coastal", "fiord" })
rules.replace(theatre, "hiders", { type = "SB" })
rules.replace(theatre, "coasts", { "coastal", "fiord" })
rules.replace(theatre, "minelayers", { side = "soviet" })

rules.replace(theatre, "sweeping", {
  coasts = {
    { region = "soviet-coast", name = "Soviet Union", roll = 2 },
    { region = "british-coast", name = "Great Britain", roll = 1 },
  },
  aerial = { who = { nation = "US", type = { "CV", "AA" } }, regions = { "norwegian-coast", "icelandic-coast" } },
  printed = "all",
})

rules.replace(theatre, "pack_ice", function()
  return "pack-ice"
end)
