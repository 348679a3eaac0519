--- How the Strategy Track shows in the window, with warnings of what would escalate it.
local board = require("lib.board")
local counter = require("fleet.display.counter")
local panels = require("fleet.display.panels")
local rules = require("lib.rules")
local strategy = require("fleet.advanced.politics.strategy")

---@param position integer
---@return string
local function opens(position)
  local names = {}
  for index, place in ipairs(strategy.opened_by(position)) do
    names[index] = board.site(place).name
  end
  return #names > 0 and ("Opens to invasion: %s."):format(table.concat(names, ", ")) or "Opens no more bases."
end

rules.wrap(panels, "all", function(all)
  local shown, boxes, price = all(), {}, strategy.provocation("base")
  for position, level in ipairs(strategy.levels) do
    boxes[position] = { label = level.name, note = opens(position) }
  end
  local title = ("Began as %s, which sets the levels of victory"):format(strategy.levels[strategy.original()].name)
  local warning = price and ("The first attack on its bases escalates it, and gives it %d VP (27.2)."):format(price)
  table.insert(shown, math.max(1, #shown), {
    title = "Strategy",
    tracks = { { title = title, boxes = boxes, current = strategy.current() } },
    boxes = { warning and { title = "Escalation", text = warning } or nil },
  })
  return shown
end)

rules.wrap(counter, "notes", function(notes, piece)
  local shown, price = notes(piece), strategy.provocation(piece)
  shown[#shown + 1] = price
    and ("The first attack on such a unit escalates the war, and gives its side %d VP (27.2)."):format(price)
  return shown
end)
