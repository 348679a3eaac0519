--- Victory conditions.
local victory = require("lib.victory")

victory.declare({
  side = "nato",
  conditions = {
    {
      text = "Each amphibious ship that reaches San Carlos (1712)",
      who = { side = "nato", type = "AA" },
      visits = { places = { "1712" } },
      points = 1,
      times = "amphibious",
    },
    {
      text = "Each turn that amphibious ships hold San Carlos",
      who = { side = "nato", type = "AA" },
      holds = { places = { "1712" } },
      points = 2,
    },
    { text = "Each British carrier sunk", who = { side = "nato", type = "CV" }, fate = "sunk", points = -15 },
    { text = "Each British carrier damaged", who = { side = "nato", type = "CV" }, damaged = true, points = -6 },
    {
      text = "Each other British vessel sunk",
      who = { side = "nato", type = { "AA", "DD", "FF", "SN" } },
      fate = "sunk",
      points = -3,
    },
    {
      text = "The Argentine carrier or cruiser sunk",
      who = { side = "soviet", type = { "CV", "CL" } },
      fate = "sunk",
      points = 5,
    },
    {
      text = "Each other Argentine vessel sunk",
      who = { side = "soviet", type = { "DD", "FF", "SS" } },
      fate = "sunk",
      points = 2,
    },
    {
      text = "Each Argentine air unit destroyed",
      who = { side = "soviet", kind = "air" },
      fate = "destroyed",
      points = 1,
    },
  },
  levels = {
    { from = 30, name = "Decisive British victory", winner = "nato" },
    { from = 18, name = "Marginal British victory", winner = "nato" },
    { from = 4, name = "Marginal Argentine victory", winner = "soviet" },
    { name = "Decisive Argentine victory", winner = "soviet" },
  },
})
