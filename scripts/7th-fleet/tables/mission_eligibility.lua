--- The Strategic Air Mission Eligibility Chart (7.1).
local charts = require("fleet.tables")

-- stylua: ignore
local rows = {
  --       interception  reconnaissance  tactical-coordination  mining
  { "INT",        "yes",          "yes",                  "no",   "no" },
  { "ATK",         "no",          "yes",                  "no",  "yes" },
  { "BMB",         "no",          "yes",                  "no",  "yes" },
  { "RCN",         "no",          "yes",                 "yes",  "yes" },
  { "EW",          "no",           "no",                  "no",   "no" },
  { "AEW",         "no",           "no",                  "no",   "no" },
}

charts.define("mission-eligibility", {
  note = "Which strategic missions each type of air unit may fly. Mining is an optional rule (23.0).",
  rows = rows,
  -- What 7.1 states or implies. This list only labels cells; play uses the grid above.
  printed = {
    { "INT", "interception", "yes" },
    { "INT", "reconnaissance", "yes" },
    { "INT", "tactical-coordination", "no" },
    { "INT", "mining", "no" },
    { "RCN", "interception", "no" },
    { "RCN", "reconnaissance", "yes" },
    { "RCN", "tactical-coordination", "yes" },
    { "RCN", "mining", "yes" },
  },
})
