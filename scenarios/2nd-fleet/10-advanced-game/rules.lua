--- 26.0, 28.0 to 28.4: how the Advanced Game sets up, opens and is reinforced.
local scenario = require("lib.scenario")
local special = require("lib.special")

local options = scenario.options

--- 26.0: where the Reinforcement markers start. Estimated, with the charts.
local START = { low = 0, moderate = 8, high = 16 }

special.use("alternating-set-up")
special.use("first-turn-restraint", { side = "nato" })
special.use("reinforcements", { boxes = 40, nato = START[options.preparedness], soviet = START[options.preparedness] })
special.use("either-reinforcement", { side = "nato", wave = 35, even = { id = "Inpdn" }, odd = { id = "Iowa" } })

if options.logistics == "true" then
  special.use("port-attacks") -- 14.0
else
  -- 20.4 counts these missiles on the carriers' rosters. Without those, they go as in the intermediate scenarios.
  special.use("one-shot", { who = { id = { "HAR", "F18", "A6", "S3" } } })
end

if options["b-1"] == "true" then
  special.use("chance-reinforcement", { side = "nato", wave = 99, most = 0 })
  special.use("home-base", { who = { id = "B1" }, area = { places = { "1831" } } })
end

require("scenario.politics")
