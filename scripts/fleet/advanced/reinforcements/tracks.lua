--- The Reinforcement Tracks in the window.
local board = require("lib.board")
local collections = require("lib.collections")
local deployment = require("lib.deployment")
local display = require("lib.display")
local rules = require("lib.rules")
local scenario = require("lib.scenario")
local setup = require("fleet.setup")
local sides = require("lib.sides")
local state = require("lib.state")

local tracks = {}

--- How many of the groups to come are listed.
local LISTED = 3

--- The units that a line will bring, as things stand. Unlike `setup.units`, it never asks.
---@param line Deployment
---@return string[]
function tracks.units(line)
  local ids = {}
  for position, id in ipairs(line.units) do
    ids[position] = setup.stand_in(id)
  end
  return ids
end

--- The units of a side's wave and where they enter, a phrase for each line.
---@param side string
---@param wave integer
---@param brings? fun(line: Deployment): string[] by default, the units that it lists
---@return string[]
function tracks.listed(side, wave, brings)
  local parts = {}
  for _, index in ipairs(deployment.wave(wave)) do
    local line = scenario.deployment[index]
    if line.side == side and not line.aboard then
      local names = brings and brings(line) or line.units
      local where = line.at and "at " .. board.name(line.at) or "in " .. board.words(line.area)
      table.insert(parts, ("%s %s"):format(table.concat(names, ", "), where))
    end
  end
  return parts
end

--- All that a side's group brings, as things stand.
---@param side string
---@param wave integer
---@return string[]
function tracks.contents(side, wave)
  return tracks.listed(side, wave, tracks.units)
end

--- Adds a phrase to what a side's group is shown to bring.
---@param side string
---@param wave integer
---@param phrase string
function tracks.foretell(side, wave, phrase)
  rules.wrap(tracks, "contents", function(contents, whose, number)
    local parts = contents(whose, number)
    return whose == side and number == wave and collections.with(parts, phrase) or parts
  end)
end

---@param length integer
---@return Panel
local function panel(length)
  local shown, next_groups = {}, {}
  for position, side in ipairs(sides.all) do
    local now, boxes, coming = state.now.reinforcement_box[side.id], { { label = "0" } }, {}
    for wave = 1, length do
      local note = wave > now and table.concat(tracks.contents(side.id, wave), "; ") or ""
      boxes[wave + 1] = { label = tostring(wave), note = note ~= "" and note or nil }
      if note ~= "" and #coming < LISTED then
        table.insert(coming, ("%d: %s."):format(wave, note))
      end
    end
    shown[position] = { title = ("%s: box %d of %d"):format(side.name, now, length), boxes = boxes, current = now + 1 }
    next_groups[position] = {
      title = side.name .. ": next to come",
      text = #coming > 0 and table.concat(coming, "\n") or "Nothing more.",
    }
  end
  return { title = "Reinforcements", tracks = shown, boxes = next_groups }
end

--- Adds the panel, for tracks of so many boxes.
---@param length integer
function tracks.show(length)
  rules.wrap(display, "panels", function(panels)
    return collections.with(panels(), panel(length))
  end)
end

return tracks
