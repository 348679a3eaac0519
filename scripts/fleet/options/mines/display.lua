--- How mines show: a marker on each mined hex, and a display of their dangers.
local board = require("lib.board")
local minefields = require("fleet.options.mines.minefields")
local overlays = require("fleet.display.overlays")
local panels = require("fleet.display.panels")
local rules = require("lib.rules")
local striking = require("fleet.options.mines.striking")
local sweeping = require("fleet.options.mines.sweeping")
local words = require("fleet.words")

rules.wrap(overlays, "all", function(all)
  local shown = all()
  for _, place in ipairs(minefields.places()) do
    local marker = words.count(minefields.at(place), "mine")
    table.insert(shown, { title = "Mines", colour = "#8c1d40", places = { place }, marker = marker })
  end
  return shown
end)

rules.wrap(panels, "all", function(all)
  local shown, boxes = all(), {}
  for index, place in ipairs(minefields.places()) do
    local mines, faces = minefields.at(place), 0
    for roll = 0, 9 do
      faces = faces + math.min(1, striking.hits(mines, roll))
    end
    local text = "A force that leaves is hit %d times in 10. Each turn, a mine is swept %d in 10."
    boxes[index] = {
      title = ("%s: %s"):format(board.name(place), words.count(mines, "mine")),
      text = text:format(faces, sweeping.cell(place).value + 1),
    }
  end
  if #boxes > 0 then
    table.insert(boxes, { title = ("%d of %d markers left to lay"):format(minefields.spare(), minefields.markers) })
    table.insert(shown, math.max(1, #shown), { title = "Mines", boxes = boxes })
  end
  return shown
end)
