--- Special rules, numbered as in the briefing.
local areas = require("fleet.special.areas")
local missiles = require("fleet.special.missiles")
local scenario = require("lib.scenario")

areas.arrival("special rule 1", {
  area = { places = { "0918", "1020", "1021" } }, -- Cape Soya and Ishikari Bay
  who = { side = "soviet", type = "AA" },
})

missiles.cruise(
  "special rule 2",
  { who = { id = { "Msour", "BHill", "LBech", "Fife", "SJuan", "Amur", "Bars" } }, shots = 2 }
)
missiles.pool("special rule 3", { who = { id = { "A6", "F18" } }, shots = 4, strength = 50, range = 2 })

if scenario.options["long-game"] == "true" then
  require("scenario.long_game")
end
