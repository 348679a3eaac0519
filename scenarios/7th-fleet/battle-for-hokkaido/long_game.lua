--- The long game, and the phases of 3.0 whose chapters are lost, as we have reconstructed them.
local rules = require("lib.rules")
local scenario = require("lib.scenario")
local solitaire = require("fleet.strategic.solitaire")
local special = require("lib.special")

local options = scenario.options

special.define({
  id = "week-of-war",
  title = "A week of war",
  summary = "The Battle for Hokkaido lasts a week.",
  parameters = {},
  sentence = "This is the long game: it lasts 21 turns in place of 7, and has levels of victory of its own.",
  apply = function()
    rules.replace(scenario, "turns", 21)
    rules.replace(solitaire, "safe_rolls", 10) -- 7.1, for the Advanced Game
  end,
})
special.use("week-of-war")

if options["political-events"] == "true" then
  require("scenario.politics")
end
if options.reinforcements == "true" then
  special.use("reinforcements", { boxes = 20 })
  special.use("cruise-missiles", { who = { id = { "Antie", "Lena" } }, shots = 2 })
end
if options["air-replacement"] == "true" then
  special.use("air-replacement", { days = 3 })
end
