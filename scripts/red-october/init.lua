--- The Hunt for Red October: the basic rules, then each optional rule that is switched on.
local scenario = require("lib.scenario")

require("red-october.units")
require("red-october.fields")

require("red-october.battle.steps")
require("red-october.sequence_of_play")
require("red-october.standing_orders")
require("red-october.outcomes")
require("red-october.scoring")
require("red-october.display")
require("red-october.captain")
require("red-october.admiral")
require("red-october.referee")
require("red-october.authoring")

local OPTIONS = {
  "missile-defense",
  "jamming",
  "fast-submarines",
  "reaction-attacks",
  "decoys",
  "anti-aircraft-quality",
  "anti-aircraft-doctrine",
  "split-attacks",
  "airbase-sams",
  "air-patrols",
  "amphibious-assault",
  "shallow-water",
  "sosus",
  "damage-control",
  "tankers",
}

for _, id in ipairs(OPTIONS) do
  if scenario.options[id] == "true" then
    require("red-october.options." .. id)
  end
end
