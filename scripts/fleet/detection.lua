--- 9.0: detection zones, and the placing and removal of markers. Air searches are in strategic/reconnaissance.lua.
local board = require("lib.board")
local collections = require("lib.collections")
local counters = require("fleet.counters")
local dice = require("lib.dice")
local events = require("lib.events")
local lists = require("lib.lists")
local pieces = require("lib.pieces")
local sides = require("lib.sides")
local stacks = require("fleet.stacks")
local tables = require("lib.tables")
local words = require("fleet.words")

local detection = {}

--- 9.1: how far the Limited Detection Zone reaches.
detection.limited_range = 1

--- 9.1: how far the Extended Detection Zone reaches, in which ships detect ships.
detection.extended_range = 2

--- 9.2: the combined ASW value that finds a submarine in a Limited Detection Zone.
detection.asw_needed = 6

--- Why a marker stays when it would be removed. Entries get `(piece)`.
detection.holds = lists.restrictions("holds on detection markers")

--- What gives a ship or submarine away to nearby enemies: the Local Detection Phase, a move or an attack.
---@alias Exposure "zone"|"move"|"attack"

--- The circumstances of a roll on the Submarine Detection Table.
---@class SubmarineSearch
---@field at Place where the submarine is, even in mid-move
---@field cause Exposure|"air"|"shore"|"sosus"
---@field aircraft? Piece the searcher, if the cause is "air"

--- Modifiers to a roll on the Submarine Detection Table. Entries get `(submarine, search)`.
detection.modifiers = lists.modifiers("submarine detection roll")

--- 9.1: how far a ship or submarine detects a kind of unit.
---@param watcher Piece
---@param kind UnitKind
---@return integer
function detection.range(watcher, kind)
  local extended = kind == "surface" and counters.kind(watcher) == "surface"
  return extended and detection.extended_range or detection.limited_range
end

--- 9.2: whether enemy zones hold a ship or submarine that is in `place`. For a move, only the enemy units
--- whose zones also cover `from` count.
---@param piece Piece
---@param place Place
---@param from? Place
---@return boolean
function detection.is_watched(piece, place, from)
  local kind, asw = counters.kind(piece), 0
  for _, watcher in ipairs(pieces.near(place, detection.extended_range, sides.enemy(piece.side))) do
    if counters.kind(watcher) ~= "air" then
      local range = detection.range(watcher, kind)
      if board.distance(watcher.at, place) <= range and (not from or board.distance(watcher.at, from) <= range) then
        asw = asw + counters.value(watcher, "asw")
        if kind == "surface" or asw >= detection.asw_needed then
          return true
        end
      end
    end
  end
  return false
end

--- Places a marker on a submarine, or on ships and all the other ships in their hex (9.3).
--- A Local marker never replaces a Strategic one. A force that gains no marker gives nobody away.
---@param force Piece[]
---@param marker Marker
---@param reason string ends the log's sentence
---@param place? Place where they are, if in mid-move
function detection.mark(force, marker, reason, place)
  place = place or force[1].at
  local marked = {}
  local function put_on(list)
    for _, piece in ipairs(list) do
      if piece.detected ~= marker and piece.detected ~= "strategic" then
        pieces.set(piece, "detected", marker)
        marked[#marked + 1] = piece
      end
    end
  end
  put_on(force)
  if #marked > 0 then
    put_on(counters.kind(force[1]) == "surface" and stacks.ships(place, force[1].side) or {})
    local verb = words.agree(marked, "is", "are")
    local text = ("{pieces} %s detected %s (%s marker)."):format(verb, reason, marker)
    events.emit("detected", { text = text, rule = "9.2", pieces = marked, marker = marker, at = place })
  end
end

--- 9.2: a ship or submarine has met a condition for local detection.
---@param force Piece[]
---@param cause Exposure
---@param place Place
function detection.expose(force, cause, place)
  local reasons = { zone = "by enemy units nearby", move = "moving near the enemy", attack = "after attacking" }
  detection.mark(force, "local", reasons[cause], place)
end

--- 9.2: a submarine's column of the Submarine Detection Table.
---@param submarine Piece
---@return string
function detection.column(submarine)
  local noisy = submarine.unit.noisy and submarine.unit.type == "SN"
  return submarine.side .. (noisy and " noisy " or " ") .. submarine.unit.type
end

--- 9.2: how many of the die's ten faces would find a submarine.
---@param submarine Piece
---@param search SubmarineSearch
---@return integer
function detection.chance(submarine, search)
  local _, modifier = detection.modifiers:terms(submarine, search)
  local faces = 0
  for roll = 0, 9 do
    local cell = tables.lookup("submarine-detection", roll + modifier, detection.column(submarine))
    faces = faces + (cell.value == "D" and 1 or 0)
  end
  return faces
end

--- 9.2: rolls on the Submarine Detection Table.
---@param submarine Piece
---@param search SubmarineSearch
---@return boolean found
---@return Roll roll
---@return Cell cell
function detection.roll(submarine, search)
  local roll = dice.roll(dice.d10, (detection.modifiers:terms(submarine, search)))
  local cell = tables.lookup("submarine-detection", roll.total, detection.column(submarine))
  return cell.value == "D", roll, cell
end

--- 9.2: the Local Detection Phase.
function detection.local_phase()
  for _, piece in ipairs(stacks.vessels(pieces.all())) do
    if not piece.detected and detection.is_watched(piece, piece.at) then
      detection.expose({ piece }, "zone", piece.at)
    end
  end
end

--- 9.2: ships or a submarine have moved one hex.
---@param force Piece[]
---@param from Place
---@param to Place
function detection.after_step(force, from, to)
  if detection.is_watched(force[1], to, from) then
    detection.expose(force, "move", to)
  end
end

--- 9.2: ships or a submarine have attacked. Any enemy that survives next to them sees it.
---@param force Piece[]
function detection.after_attack(force)
  local place = force[1].at
  for _, enemy in ipairs(stacks.vessels(pieces.near(place, detection.limited_range, sides.enemy(force[1].side)))) do
    if board.distance(enemy.at, place) <= detection.range(enemy, counters.kind(force[1])) then
      return detection.expose(force, "attack", place)
    end
  end
end

--- 9.2: whether full speed gives a submarine away in a hex.
---@param _submarine Piece
---@param _place Place
---@return boolean
function detection.is_heard(_submarine, _place)
  return true
end

--- 5.3, 9.2: a submarine at full speed starts in a hex, or enters one.
---@param submarine Piece
---@param place Place
function detection.at_full_speed(submarine, place)
  if detection.is_heard(submarine, place) then
    detection.mark({ submarine }, "strategic", "by its noise at full speed", place)
  end
end

--- 9.3: ships that end a segment in one hex share the strongest marker there.
---@param side string
function detection.share(side)
  for _, stack in ipairs(stacks.by_hex(stacks.of_kind(pieces.all(side), "surface"))) do
    local marker = nil
    for _, ship in ipairs(stack) do
      marker = marker ~= "strategic" and ship.detected or marker
    end
    if marker then
      detection.mark(stack, marker, "in company with detected ships")
    end
  end
end

--- 9.5: what a marker becomes in its removal phase.
---@param piece Piece
---@return Marker|false
function detection.fade(piece)
  return piece.detected == "local" and detection.is_watched(piece, piece.at) and "local"
end

---@param marker Marker
local function remove(marker)
  local marked = collections.filter(pieces.all(), function(piece)
    return piece.detected == marker and not detection.holds:refusal(piece)
  end)
  local lost, flipped = {}, {}
  for _, piece in ipairs(marked) do
    pieces.set(piece, "detected", detection.fade(piece))
    if piece.detected ~= marker then
      table.insert(piece.detected and flipped or lost, piece)
    end
  end
  if #flipped > 0 then
    local text = ("{pieces} %s detected by enemy units nearby (local marker)."):format(
      words.agree(flipped, "stays", "stay")
    )
    events.emit("note", { text = text, rule = "9.5", pieces = flipped })
  end
  if #lost > 0 then
    local text = ("{pieces} %s no longer detected."):format(words.agree(lost, "is", "are"))
    events.emit("contact-lost", { text = text, rule = "9.5", pieces = lost })
  end
end

--- 9.5: the Local Detection Removal Phase.
function detection.remove_local()
  remove("local")
end

--- 9.5: the Strategic Detection Removal Phase.
function detection.remove_strategic()
  remove("strategic")
end

return detection
