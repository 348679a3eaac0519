--- Victory conditions.
local base_points = require("fleet.special.base_points")
local scenario = require("lib.scenario")
local victory = require("lib.victory")

local TRANSPORTS = { side = "soviet", type = "AA" }
local ESCORTS = { "CG", "DD", "FF", "CO", "PC", "SN", "SS" }

--- The score for a Soviet win, and the width of a level. A week spreads the scores, and reinforcements favour the Allies.
local EVEN = scenario.options.reinforcements == "true" and 5 or 45
local STEP = scenario.options["long-game"] == "true" and 50 or 35

victory.declare({
  side = "soviet",
  conditions = {
    {
      text = "Each amphibious ship that lands in Ishikari Bay (1020, 1021)",
      who = TRANSPORTS,
      reached = { places = { "1020", "1021" } },
      points = 2,
      times = "victory_points",
    },
    {
      text = "Each amphibious ship that lands at Cape Soya (0918)",
      who = TRANSPORTS,
      reached = { places = { "0918" } },
      points = 1,
      times = "victory_points",
    },
    {
      text = "Each US carrier or battleship sunk",
      who = { side = "allied", type = { "CV", "BB" } },
      fate = "sunk",
      points = 40,
    },
    {
      text = "Each other Allied ship or submarine sunk",
      who = { side = "allied", type = ESCORTS },
      fate = "sunk",
      points = 6,
    },
    { text = "Each Allied air unit destroyed", who = { side = "allied" }, fate = "destroyed", points = 2 },
    { text = "Novorossiysk sunk", who = { id = "Nvrsk" }, fate = "sunk", points = -16 },
    {
      text = "Each other Soviet warship or submarine sunk",
      who = { side = "soviet", type = ESCORTS },
      fate = "sunk",
      points = -4,
    },
    { text = "Each Soviet air unit destroyed", who = { side = "soviet" }, fate = "destroyed", points = -2 },
  },
  levels = {
    { from = EVEN + 2 * STEP, name = "Decisive Soviet victory", winner = "soviet" },
    { from = EVEN + STEP, name = "Substantive Soviet victory", winner = "soviet" },
    { from = EVEN, name = "Marginal Soviet victory", winner = "soviet" },
    { from = EVEN - STEP, name = "Marginal Allied victory", winner = "allied" },
    { from = EVEN - 2 * STEP, name = "Substantive Allied victory", winner = "allied" },
    { name = "Decisive Allied victory", winner = "allied" },
  },
})

if scenario.options.reinforcements == "true" then
  victory.add({ text = "Minsk sunk", who = { id = "Minsk" }, fate = "sunk", points = -16 })
end

for _, row in ipairs({
  { result = "damage-1", name = "Damage 1", points = 4 },
  { result = "damage-2", name = "Damage 2", points = 8 },
  { result = "destroyed", name = "Destroyed", points = 16 },
}) do
  victory.add(base_points.condition({
    text = ("Each %s result against the airfield at Chitose (1121) or Misawa (1323)"):format(row.name),
    side = "allied",
    kind = "airfield",
    places = { "1121", "1323" },
    result = row.result,
    points = row.points,
  }))
  victory.add(base_points.condition({
    text = ("Each %s result against the airfield at Dolinsk (0716), Sovetskaya Gavan (0316) or Nikolayevka (0426)"):format(
      row.name
    ),
    side = "soviet",
    kind = "airfield",
    places = { "0716", "0316", "0426" },
    result = row.result,
    points = -row.points,
  }))
end
