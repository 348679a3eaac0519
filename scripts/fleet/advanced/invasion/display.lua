--- How ground forces, and the bases that they fight for, show in the window.
local assaults = require("fleet.advanced.invasion.assaults")
local base_control = require("fleet.advanced.scoring.base_control")
local bases = require("fleet.bases")
local board = require("lib.board")
local collections = require("lib.collections")
local conditions = require("fleet.advanced.conditions")
local control = require("fleet.advanced.control")
local counter = require("fleet.display.counter")
local ground_forces = require("fleet.advanced.invasion.ground_forces")
local overlays = require("fleet.display.overlays")
local panels = require("fleet.display.panels")
local rules = require("lib.rules")
local sides = require("lib.sides")
local state = require("lib.state")

local DEFENDER = sides.get(assaults.defender)
local INVADER = sides.get(sides.enemy(DEFENDER.id))

-- A hex has room for one marker, so the ground forces take in that of base damage.
rules.wrap(overlays, "all", function(all)
  local shown, damage = {}, {}
  for _, overlay in ipairs(all()) do
    local place = overlay.title == "Base damage" and overlay.places[1]
    if place and state.now.ground_forces[place] then
      damage[place] = " " .. overlay.marker
    else
      table.insert(shown, overlay)
    end
  end
  for place in pairs(state.now.ground_forces) do
    local sums = { ground_forces.strength(place, INVADER.id), ground_forces.strength(place, DEFENDER.id) }
    table.insert(shown, {
      title = "Ground forces",
      colour = conditions.controller(place) == INVADER.id and INVADER.colour or DEFENDER.colour,
      places = { place },
      marker = table.concat(sums, ":") .. (damage[place] or ""),
    })
  end
  local open = assaults.targets(INVADER.id)
  table.insert(shown, { title = "Bases open to invasion", colour = INVADER.colour, places = open, optional = true })
  return shown
end)

---@param place Place
---@param side Side
---@return string?
local function garrison(place, side)
  local own, parts = ground_forces.at(place, side.id), {}
  parts[1] = own.marines > 0 and "marines worth " .. own.marines or nil
  for _, troops in ipairs({ "parachutes", "commandos" }) do
    parts[#parts + 1] = own[troops] > 0 and ground_forces.name(troops, own[troops]) or nil
  end
  return #parts > 0 and ("%s: %s."):format(side.name, table.concat(parts, ", ")) or nil
end

---@param place Place
---@return table
local function row(place)
  local is_lost, need = conditions.controller(place) == INVADER.id, ground_forces.needed(place, INVADER.id)
  local remarks = {}
  remarks[1] = control.is_overrun(place) and "Lost overland, for good."
    or is_lost and ("Under %s control."):format(INVADER.name)
    or need == 0 and "It will fall unless it is reinforced."
    or nil
  remarks[#remarks + 1] = garrison(place, INVADER)
  remarks[#remarks + 1] = garrison(place, DEFENDER)
  return {
    cells = {
      board.name(place),
      tostring(base_control.value(place)),
      tostring(ground_forces.strength(place, INVADER.id)),
      tostring(ground_forces.strength(place, DEFENDER.id)),
      is_lost and "taken" or tostring(need),
    },
    warning = need ~= nil and ground_forces.strength(place, INVADER.id) > 0 and table.concat(remarks, " ")
      or is_lost and remarks[1]
      or nil,
  }
end

rules.wrap(panels, "all", function(all)
  local shown, boxes, rows = all(), {}, {}
  for index, side in ipairs({ INVADER, DEFENDER }) do
    local parachutes, commandos =
      ground_forces.in_hand(side.id, "parachutes"), ground_forces.in_hand(side.id, "commandos")
    boxes[index] = {
      title = side.name .. ": in hand",
      text = ground_forces.name("parachutes", parachutes) .. "  ·  " .. ground_forces.name("commandos", commandos),
    }
  end
  local listed = collections.filter(bases.places(DEFENDER.id), function(place)
    return state.now.ground_forces[place]
      or control.is_overrun(place)
      or not assaults.restrictions:refusal(INVADER.id, place)
  end)
  for index, place in ipairs(listed) do
    rows[index] = row(place)
  end
  local sheet = { headings = { "Base", "VP", INVADER.name, DEFENDER.name, "To take" }, rows = rows }
  table.insert(shown, math.max(1, #shown), { title = "Ground forces", boxes = boxes, sheet = sheet })
  return shown
end)

rules.wrap(counter, "badges", function(badges, piece)
  local shown, marines = badges(piece), assaults.marines(piece)
  if marines > 0 then
    local title = ("It carries marines worth %d (18.2)."):format(marines)
    table.insert(shown, { text = "M" .. marines, colour = "#4d6b2f", title = title })
  end
  return shown
end)

rules.wrap(counter, "notes", function(notes, piece)
  local shown = notes(piece)
  shown[#shown + 1] = piece.landed and "It has landed its marines (18.2)." or nil
  return shown
end)
