--- 21.1, 21.3: the state of nuclear release, the air units' boxes, and each ship's warheads.
local arsenal = require("fleet.options.nuclear-weapons.arsenal")
local collections = require("lib.collections")
local counter = require("fleet.display.counter")
local panels = require("fleet.display.panels")
local release = require("fleet.options.nuclear-weapons.release")
local rules = require("lib.rules")
local sides = require("lib.sides")
local state = require("lib.state")

rules.wrap(panels, "all", function(all)
  local first, rows = state.now.first_use, {}
  for index, nation in ipairs(arsenal.powers()) do
    rows[index] = { cells = { nation } }
    for _, kind in ipairs({ "ssm", "bombing", "asw" }) do
      table.insert(rows[index].cells, tostring(arsenal.sorties_left(nation, kind)))
    end
  end
  local text = first and ("The %s side used them first, and both sides now may."):format(sides.get(first).name)
    or release.restrictions:refusal()
    or "Either side may use them first, at a price."
  return collections.with(all(), {
    title = "Nuclear weapons",
    boxes = { { title = first and "In use" or "Not used", text = text } },
    sheet = { headings = { "Air attacks left", "SSM", "Bomb", "ASW" }, rows = rows },
  })
end)

rules.wrap(counter, "notes", function(notes, piece)
  local weapons = collections.filter({ "ssm", "asw", "aaa" }, function(weapon)
    return arsenal.carries(piece, weapon)
  end)
  local note = ("Nuclear warheads: %s (21.1)."):format(table.concat(weapons, ", "):upper())
  return #weapons > 0 and collections.with(notes(piece), note) or notes(piece)
end)
