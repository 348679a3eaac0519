--- A counter's face and its card (2.3).
local bases = require("fleet.bases")
local colours = require("fleet.display.colours")
local counters = require("fleet.counters")
local groups = require("fleet.groups")
local missions = require("fleet.strategic.missions")
local rules = require("lib.rules")
local state = require("lib.state")
local units = require("lib.units")
local zones = require("fleet.strategic.zones")

local counter = {}

--- By kind of unit, the ratings at the top left and right, then the bottom left, centre and right.
--- Two ratings in one place are joined by its `by`.
---@type table<UnitKind, table[]>
counter.layouts = {
  surface = {
    { "ssm", "ssm_range", by = "-" },
    { "asw" },
    { "area_aa", "close_aa", by = "/" },
    { "defense" },
    { "move" },
  },
  submarine = { { "ssm", "ssm_range", by = "-" }, { "asw" }, { "torpedo" }, { "defense" }, { "move" } },
  air = { { "ssm", "ssm_range", by = "-" }, { "asw" }, { "anti_air" }, { "bombing" }, { "move" } },
}

--- The ratings on a card, in order. One that a unit lacks is left out.
counter.card_ratings = {
  "move",
  "defense",
  "ssm",
  "ssm_range",
  "special_ssm",
  "special_ssm_range",
  "torpedo",
  "bombing",
  "asw",
  "anti_air",
  "area_aa",
  "close_aa",
  "close_combat",
}

--- Adds a rating that has two faces to the end of the card.
---@param rating string
function counter.add_to_card(rating)
  rules.loading("counter.add_to_card")
  table.insert(counter.card_ratings, rating)
end

local SECTIONS = { surface = "Ships", submarine = "Submarines", air = "Aircraft" }

--- Whether it has acted, and is not still acting.
---@param piece Piece
---@return boolean
local function is_done(piece)
  local activation = state.now.activation
  return piece.acted and not (activation and table.find(activation.force, piece))
end

--- The column for a rating on the face that is up.
---@param piece Piece
---@param rating string
---@return string
local function face_up(piece, rating)
  return piece.damaged and rating .. "_damaged" or rating
end

---@param piece Piece
---@param place table
---@return string
local function figure(piece, place)
  local first = piece.unit[face_up(piece, place[1])]
  local second = place[2] and piece.unit[face_up(piece, place[2])]
  if second then
    return ("%d%s%d"):format(first or 0, place.by, second)
  end
  return first and tostring(first) or "·"
end

--- The ratings on a piece's card, each with its source.
---@param piece Piece
---@return CardRow[]
function counter.card(piece)
  local names, rows = {}, {}
  for _, column in ipairs((select(2, units.columns()))) do
    names[column.id] = column.name
  end
  for _, rating in ipairs(counter.card_ratings) do
    local column = face_up(piece, rating)
    if piece.unit[column] then
      local source = units.source(piece.unit.id, column)
      table.insert(rows, { name = names[rating], value = tostring(piece.unit[column]), source = source })
    end
  end
  return rows
end

--- A strategic mission and its zone, as in "Interception, Barents Sea".
---@param mission string
---@param zone string
---@return string
function counter.mission_name(mission, zone)
  return ("%s, %s"):format((missions.name(mission):gsub("^%l", string.upper)), zones.name(zone))
end

--- The markers drawn on a counter, such as its detection marker.
---@param piece Piece
---@return Badge[]
function counter.badges(piece)
  local badges = {}
  local function badge(text, colour, title)
    table.insert(badges, { text = text, colour = colour, title = title })
  end
  if piece.detected == "strategic" then
    badge("SD", "#e8801a", "Strategic detection: it can be attacked (9.2).")
  elseif piece.detected then
    badge("LD", "#f7d047", "Local detection: it can be attacked (9.2).")
  end
  if piece.group then
    badge((piece.task_force and "TF" or "TG") .. piece.group, "#22303c", groups.name(piece) .. " (6.2).")
  end
  if piece.returned then
    badge("RTB", "#69737c", "Returning to base; it does no more on this mission.")
  elseif piece.cap then
    badge("CAP", "#157a6e", "On combat air patrol (8.1).")
  elseif piece.mission then
    badge(piece.zone, "#6b4a9b", counter.mission_name(piece.mission, piece.zone) .. " (7.1).")
  end
  if piece.role then
    badge(piece.role, "#22303c", piece.role == "INT" and "Flying as an escort (10.2)." or "Flying to attack (10.2).")
  end
  return badges
end

--- The sentences under the ratings on a piece's card.
---@param piece Piece
---@return string[]
function counter.notes(piece)
  local notes, carrier = {}, bases.carrier(piece)
  local function note(applies, text)
    notes[#notes + 1] = applies and text or nil
  end
  note(piece.damaged, "Damaged: these are the values on its back (11.2).")
  note(piece.unit.steps == 1, "It has no damaged side: any damage destroys it.")
  note(piece.unit.noisy, "Noisy: easier to detect (9.2).")
  note(carrier, carrier and ("Flies from %s."):format(carrier.unit.name))
  note(piece.fired, "It has fired its missiles.")
  note(is_done(piece), "It has acted this turn.")
  return notes
end

--- In a Group or a stack, the most important ship shows.
---@param piece Piece
---@return integer
local function rank(piece)
  local importance = counters.type(piece).carrier and 50 or counters.value(piece, "defense")
  return (piece.acted and 100 or 0) - importance
end

--- All that the window draws of a piece: counter, badges and card.
---@param piece Piece
---@return Counter
function counter.face(piece)
  local unit, kind, nation = piece.unit, counters.kind(piece), counters.nation(piece)
  local livery, layout, air = colours.of(nation), counter.layouts[kind], kind == "air"
  local class = not air and unit.class ~= unit.id and (", %s class"):format(unit.class) or ""
  return {
    name = air and ("%s %s"):format(unit.id, unit.type) or unit.id:upper() .. (unit.noisy and " •" or ""),
    title = piece.id == unit.id and unit.name or ("%s (%s)"):format(unit.name, piece.id),
    subtitle = ("%s %s%s"):format(livery.name, (counters.type(piece).name:gsub("^%u", string.lower)), class),
    fill = air and livery.air or livery.fill,
    ink = livery.ink,
    border = livery.border,
    symbol = unit.type,
    top = { figure(piece, layout[1]), air and "" or unit.type, figure(piece, layout[2]) },
    bottom = { figure(piece, layout[3]), figure(piece, layout[4]), figure(piece, layout[5]) },
    damaged = piece.damaged,
    spent = piece.side == (state.now.phasing or {}).side and is_done(piece) or piece.returned,
    badges = piece.removed and {} or counter.badges(piece),
    card = counter.card(piece),
    notes = counter.notes(piece),
    off_chart = piece.mission ~= false or piece.carrier ~= false and not piece.cap and not piece.role,
    pile = piece.cap and "cap" or piece.group and "group " .. piece.group or kind,
    rank = rank(piece),
    section = groups.name(piece) or SECTIONS[kind],
  }
end

return counter
