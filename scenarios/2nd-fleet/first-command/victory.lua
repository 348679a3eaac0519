--- Victory conditions. The lessons quote these points.
local victory = require("lib.victory")

victory.declare({
  side = "nato",
  conditions = {
    { text = "Each Soviet amphibious ship sunk", who = { side = "soviet", type = "AA" }, fate = "sunk", points = 3 },
    {
      text = "Each other Soviet ship or submarine sunk",
      who = { side = "soviet", type = { "DD", "SN" } },
      fate = "sunk",
      points = 2,
    },
    {
      text = "Each Soviet amphibious ship that lands at Bodo (3516)",
      who = { side = "soviet", type = "AA" },
      exits = { places = { "3516" } },
      points = -4,
    },
    { text = "The NATO carrier sunk", who = { side = "nato", type = "CV" }, fate = "sunk", points = -8 },
    {
      text = "Each other NATO ship or submarine sunk",
      who = { side = "nato", type = { "DD", "SS" } },
      fate = "sunk",
      points = -3,
    },
  },
  levels = {
    { from = 12, name = "Decisive NATO victory", winner = "nato" },
    { from = 5, name = "Marginal NATO victory", winner = "nato" },
    { from = 0, name = "Marginal Soviet victory", winner = "soviet" },
    { name = "Decisive Soviet victory", winner = "soviet" },
  },
})
