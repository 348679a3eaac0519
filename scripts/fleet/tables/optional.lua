--- The tables that only an option or a special rule defines. A mod that patches one still loads without it.
local tables = require("lib.tables")

tables.reserve({
  "time-of-year",
  "weather",
  "zone",
  "roster-ships",
  "roster-carriers",
  "roster-submarines",
  "roster-supply",
  "air-ssms",
  "air-nuclear",
  "nuclear-multiples",
  "first-use",
  "minesweeping",
  "armistice",
  "random-events",
  "special-events",
  "reinforcement",
  "air-replacement",
})
