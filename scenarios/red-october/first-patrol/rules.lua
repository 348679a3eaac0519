--- First Patrol: a set-up with no questions, the end of the game, and the lessons.
local formation = require("red-october.advice.formation")
local pieces = require("lib.pieces")
local rules = require("lib.rules")
local special = require("lib.special")
local task_forces = require("red-october.task_forces")

special.use("sudden-end", { who = { id = "Convoy" } })

-- Task forces start in their suggested stations, so that the learner is asked nothing before seeing the chart.
rules.wrap(task_forces, "organise", function(organise, ships, division)
  if not division then
    return organise(ships)
  end
  local stations = formation.stations(ships)
  for _, ship in ipairs(ships) do
    pieces.set(ship, "force", 1)
    pieces.set(ship, "station", stations[ship.id])
  end
  return { ships }
end)

require("scenario.lessons.pages")
require("scenario.lessons.sea")
require("scenario.lessons.air")
require("scenario.lessons.detection")
require("scenario.lessons.battle")
