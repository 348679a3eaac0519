--- How Deep markers and sub-oceanic mountains show.
local board = require("lib.board")
local collections = require("lib.collections")
local counter = require("fleet.display.counter")
local overlays = require("fleet.display.overlays")
local rules = require("lib.rules")

local BADGE = {
  text = "DP",
  colour = "#123f73",
  title = "Deep mode: harder to find and to hit. It moves 1 hex, has half its torpedo value and fires no missiles (22.2).",
}

rules.wrap(counter, "badges", function(badges, piece)
  return piece.deep and collections.with(badges(piece), BADGE) or badges(piece)
end)

rules.wrap(overlays, "all", function(all)
  local places = board.places("sub-oceanic-mountains")
  return collections.with(all(), { title = "Sub-oceanic mountains", colour = "#8a6a35", places = places, shade = true })
end)
