--- 18.0, 25.0, 27.0: the Advanced Game's invasions, its road to an armistice and the Soviet strategy.
local scenario = require("lib.scenario")
local special = require("lib.special")

local options = scenario.options

--- 28.3: Soviet and NATO Parachute markers at the start.
local PARACHUTES = { low = { 9, 3 }, moderate = { 12, 6 }, high = { 15, 9 } }

special.use("invasions", {
  side = "soviet",
  parachutes = PARACHUTES[options.preparedness][1],
  defending_parachutes = PARACHUTES[options.preparedness][2],
})

-- 26.2. The groups are estimated: a regiment's worth for each side, which arrives at any Preparedness Level.
special.use("parachute-reinforcements", { side = "soviet", wave = 20, markers = 3 })
special.use("parachute-reinforcements", { side = "nato", wave = 22, markers = 3 })

-- 27.1 says only that Unrestricted opens Hofn and Bodo but not Wick. The rest is estimated, from the north down.
special.use("soviet-strategy", {
  strategy = options.strategy,
  defensive = { places = { "2106", "3406", "3308", "3311" } },
  restricted = { places = { "3411", "3412", "3313" } },
  unrestricted = { places = { "3516", "3720", "3721", "2930", "2329", "1830", "1831" } },
  protected = { type = "SB" },
})

special.use("armistice", { short = options.length == "short" })
special.use("overland-advance", {
  first = { places = { "3308" } },
  second = { places = { "3311" } },
  third = { places = { "3411" } },
})

local one_stays = options["one-ally-stays"] == "true"
special.use("wavering-ally", { nation = "UK", from = 0, to = 0, vital = one_stays })
special.use("wavering-ally", { nation = "CA", from = 1, to = 1 })
special.use("wavering-ally", { nation = "WG", from = 1, to = 1 })
special.use("wavering-ally", { nation = "NO", from = 2, to = 5, vital = one_stays })
special.use("wavering-ally", { nation = "NE", from = 6, to = 9 })

special.use("base-control", { side = "soviet" })
