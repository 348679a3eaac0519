--- Special rules, numbered as in the briefing.
local areas = require("fleet.special.areas")
local missiles = require("fleet.special.missiles")
local rules = require("lib.rules")
local scenario = require("lib.scenario")
local special = require("lib.special")

areas.arrival("special rule 1", {
  area = { places = { "0918", "1020", "1021" } }, -- Cape Soya and Ishikari Bay
  who = { side = "soviet", type = "AA" },
})

missiles.cruise(
  "special rule 2",
  { who = { id = { "Msour", "BHill", "LBech", "Fife", "SJuan", "Amur", "Bars" } }, shots = 2 }
)
missiles.pool("special rule 3", { who = { id = { "A6", "F18" } }, shots = 4, strength = 50, range = 2 })

-- The phases of 3.0 whose chapters are lost, as we have reconstructed them.
if scenario.options["long-game"] == "true" then
  rules.replace(scenario, "turns", 21)
end
if scenario.options["political-events"] == "true" then
  special.use("armistice", { events = "random" })
end
if scenario.options.reinforcements == "true" then
  special.use("reinforcements", { boxes = 20 })
end
if scenario.options["air-replacement"] == "true" then
  special.use("air-replacement", { days = 3 })
end
