--- Reading the Pieces: a piece's face with its card, and its back.
local looks = require("red-october.display.looks")
local sides = require("lib.sides")
local state = require("lib.state")
local units = require("lib.units")
local words = require("red-october.words")

local counter = {}

local RANGES = { [1] = "S", [4] = "M", [8] = "L" }
local STATIONS = { asw = "ASW", aa = "AA", centre = "C" }
local SECTIONS = { surface = "Surface ships", submarine = "Submarines", air = "Squadrons" }

--- The flags that a card lists, where the piece has them.
counter.card_flags = { "large", "helicopter", "asw", "fast", "amphibious" }

---@param piece Piece
---@return string|false
local function force_name(piece)
  return piece.force and words.force(piece.side, piece.force)
end

--- "TF A" for Task Force Alpha, and "TF 12" for Task Force 12.
---@param piece Piece
---@return string
local function force_mark(piece)
  local name = words.force(piece.side, piece.force)
  return "TF " .. (name:match("%d+$") or name:match("(%u)%l*$"))
end

--- These read only what a back shows, so they serve both sides of the piece.
---@param piece Piece
---@return Badge[]
function counter.badges(piece)
  local badges = {}
  local function badge(text, colour, title)
    table.insert(badges, { text = text, colour = colour, title = title })
  end
  if piece.detected then
    badge("DET", "#e8801a", "Detected: it can be attacked.")
  end
  if piece.hits > 0 then
    badge(("!"):rep(piece.hits), "#d81e12", words.count(piece.hits, "damage flag") .. ".")
  end
  if piece.pending > 0 then
    badge("+" .. piece.pending, "#d81e12", words.count(piece.pending, "hit") .. ", to take effect when this step ends.")
  elseif piece.downed then
    local fate = piece.downed == "shot-down" and "Shot down" or "Driven off"
    badge(piece.downed == "shot-down" and "KO" or "RTB", "#d81e12", fate .. " when this step ends.")
  end
  -- The battle board's boxes give the task force and station, and a counter has room for few badges.
  if piece.stance then
    badge(piece.stance == "first" and "1st" or "2nd", "#6b4a9b", "On the battle board.")
  elseif piece.force then
    badge(force_mark(piece), "#22303c", force_name(piece) .. ".")
    if piece.station then
      badge(STATIONS[piece.station], "#4a5b69", ("In the %s."):format(words.station(piece.station)))
    end
  elseif piece.airborne then
    badge("AIR", "#157a6e", "In the air.")
  end
  return badges
end

--- Whether it has fired in this battle, or has moved while its side is still moving such pieces.
---@param piece Piece
---@return boolean
local function is_spent(piece)
  local now = state.now
  if now.exchange or now.battle then
    return piece.fired
  end
  return piece.moved and piece.side == now.phasing and now.phase == (piece.kind == "air" and "air" or "sea")
end

--- What the two sides of a piece have in common.
---@param piece Piece
---@return Counter
local function blank(piece)
  local pile = piece.force and "force " .. piece.force or piece.airborne and "airborne" or piece.kind
  return {
    name = "",
    fill = sides.get(piece.side).colour,
    ink = looks.ink,
    symbol = looks.backs[piece.kind],
    damaged = piece.hits > 0,
    spent = is_spent(piece),
    badges = piece.removed and {} or counter.badges(piece),
    pile = pile or nil,
    rank = 0,
    section = not piece.at and "Off the map" or force_name(piece) or SECTIONS[piece.kind],
  }
end

--- An undetected enemy piece: its side and its kind, and nothing of what it is.
---@param piece Piece
---@return Counter
function counter.back(piece)
  local back, side = blank(piece), sides.get(piece.side).name
  back.name = side:upper()
  back.title = ("%s %s"):format(side, words.kind(piece.kind) or "piece")
  back.subtitle = "Undetected"
  back.notes = { "Only its back shows. It can be attacked once a search has detected it." }
  return back
end

---@param unit Unit
---@return string? flag the one that colours its attack rating
local function special_attack(unit)
  return unit.anti_ship and "anti_ship" or unit.anti_air and "anti_air" or nil
end

--- The ratings on a piece's card, each with its source.
---@param piece Piece
---@return CardRow[]
function counter.card(piece)
  local unit, rows, names = piece.unit, {}, {}
  for _, column in ipairs((select(2, units.columns()))) do
    names[column.id] = column.name
  end
  local function row(rating, value, name)
    local source = units.source(unit.id, rating)
    table.insert(rows, { name = name or names[rating], value = tostring(value or "none"), source = source })
  end
  row("detection", unit.detection)
  row("attack", unit.attack)
  for _, flag in ipairs({ "anti_ship", "anti_air" }) do
    if unit[flag] then
      row(flag, "yes")
    end
  end
  row("move", unit.move, unit.kind == "air" and "Range" or nil)
  for _, flag in ipairs(counter.card_flags) do
    if unit[flag] then
      row(flag, "yes")
    end
  end
  return rows
end

--- The sentences under the ratings on a piece's card.
---@param piece Piece
---@return string[]
function counter.notes(piece)
  local notes, unit = {}, piece.unit
  local function note(applies, text)
    notes[#notes + 1] = applies and text or nil
  end
  local special = looks.attacks[special_attack(unit) or false]
  note(special, special and ("Its attack rating is %s."):format(special.text))
  note(unit.helicopter, "From an ASW screen, its helicopter can search for submarines.")
  note(unit.asw, "It can search for submarines and attack them.")
  note(unit.decoy, "Its searches always fail.")
  note(unit.convoy, ("It has lost %s."):format(words.count(piece.merchants_lost, "merchant ship")))
  note(piece.hits > 0 and not piece.removed, "Damage has slowed it.")
  note(piece.carrier, ("Aboard %s."):format(tostring(piece.carrier)))
  note(piece.searched, "It has searched in this turn step.")
  return notes
end

--- Detection is at the bottom left and attack at the bottom right, with a squadron's range between them.
---@param piece Piece
---@return Counter
function counter.face(piece)
  local face, unit = blank(piece), piece.unit
  local air, special = unit.kind == "air", looks.attacks[special_attack(unit) or false]
  local nation, type = looks.nations[unit.nation], looks.types[unit.type]
  face.name, face.title = unit.name:upper(), piece.id
  face.subtitle = ("%s %s"):format(
    nation and nation.name or sides.get(piece.side).name,
    type and type.name or unit.type or "piece"
  )
  face.fill = nation and (air and nation.air or nation.fill) or face.fill
  face.border = special and special.colour
  face.symbol = type and type.symbol or face.symbol
  face.top = { "", not air and not unit.convoy and unit.type or "", unit.asw and "ASW" or "" }
  face.bottom = {
    (unit.detection or "·") .. (unit.helicopter and "H" or ""),
    air and (RANGES[unit.move] or tostring(unit.move)) or "",
    (unit.attack or "·") .. (special and special.letter or ""),
  }
  face.card, face.notes = counter.card(piece), counter.notes(piece)
  face.off_chart = piece.carrier ~= false
  -- The most important piece is on top of its pile, and any face is above a back.
  face.rank = -1 - (unit.attack or 0) - (unit.large and 20 or 0) - (piece.station == "centre" and 20 or 0)
  return face
end

return counter
