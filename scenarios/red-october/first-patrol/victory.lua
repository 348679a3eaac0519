--- First Patrol: NATO cannot win without the convoy, since the Soviets have only five vessels to sink.
local state = require("lib.state")
local victory = require("lib.victory")

local VESSELS = { "surface", "submarine" }

victory.declare({
  side = "nato",
  conditions = {
    { text = "The convoy reaches Lofoten", who = { id = "Convoy" }, exits = { places = { "lofoten" } }, points = 10 },
    {
      text = "Each Soviet ship or submarine sunk",
      who = { side = "soviet", kind = VESSELS },
      fate = "sunk",
      points = 1,
    },
    {
      text = "Each merchant ship sunk costs 1",
      score = function()
        return -state.now.merchants_sunk
      end,
    },
    {
      text = "Each NATO warship or submarine sunk",
      who = { side = "nato", kind = VESSELS, convoy = false },
      fate = "sunk",
      points = -2,
    },
  },
  levels = {
    { from = 6, name = "NATO victory", winner = "nato" },
    { name = "Soviet victory", winner = "soviet" },
  },
})
