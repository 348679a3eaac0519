--- Names, in the log, the mod behind each changed rating that decides something.
local combat = require("fleet.combat")
local counters = require("fleet.counters")
local detection = require("fleet.detection")
local events = require("lib.events")
local pieces = require("lib.pieces")
local sides = require("lib.sides")
local stacks = require("fleet.stacks")
local units = require("lib.units")

local modded = {}

--- An entry of a list of modifiers that adds up counters' values.
---@class RatedEntry: ListEntry
---@field reads? fun(attack: Attack): Piece[], string the pieces, and the rating

--- The changed ratings found so far, by who may see them: "all", or a side.
---@alias Credits table<string, Term[]>

---@param column string
---@return string?
local function name_of(column)
  for _, rating in ipairs((select(2, units.columns()))) do
    if rating.id == column then
      return rating.name
    end
  end
end

---@param credits Credits
---@param piece Piece
---@param column string
local function credit(credits, piece, column)
  local source = units.source(piece.unit.id, column)
  if source == "printed" or source == "estimated" then
    return
  end
  local value = piece.unit[column]
  local flag = type(value) == "boolean" and (value and ": yes" or ": none") or ""
  local name = ("%s of %s%s"):format(name_of(column), piece.id, flag)
  local audience = pieces.known_to(sides.enemy(piece.side), piece) and "all" or piece.side
  credits[audience] = credits[audience] or {}
  table.insert(credits[audience], { name = name, value = flag == "" and value or 0, package = source })
end

---@param credits Credits
---@param list Piece[]
---@param rating string one that is on both faces
local function credit_faces(credits, list, rating)
  for _, piece in ipairs(list) do
    credit(credits, piece, piece.damaged and rating .. "_damaged" or rating)
  end
end

---@param credits Credits
local function log(credits)
  for audience, terms in pairs(credits) do
    local seen_by = audience ~= "all" and audience or nil
    events.emit("note", { text = "Changed ratings that count here:", detail = true, terms = terms, seen_by = seen_by })
  end
end

--- Lists, under the log's last line, the pieces whose rating a mod has set, on the face that is up.
---@param list Piece[]
---@param rating string
function modded.note(list, rating)
  local credits = {}
  credit_faces(credits, list, rating)
  log(credits)
end

--- The same for a rating of the whole counter, such as `noisy`.
---@param list Piece[]
---@param rating string
function modded.note_trait(list, rating)
  local credits = {}
  for _, piece in ipairs(list) do
    credit(credits, piece, rating)
  end
  log(credits)
end

--- The same for all that a list's entries say they read.
---@param list RuleList
---@param attack Attack
function modded.note_list(list, attack)
  local credits = {}
  for _, entry in ipairs(list.entries) do
    ---@cast entry RatedEntry
    if entry.reads then
      credit_faces(credits, entry.reads(attack))
    end
  end
  log(credits)
end

events.on("attack", function(event)
  local kind, credits = combat.form(event.attack), {}
  for _, piece in ipairs(kind.ratings and event.attack.attackers or {}) do
    for _, rating in ipairs(kind.ratings(piece)) do
      credit_faces(credits, { piece }, rating)
    end
  end
  log(credits)
end)

events.on("attack-roll", function(event)
  modded.note({ event.target }, "defense")
end)

events.on("air-roll", function(event)
  local credits = {}
  -- A bounce takes no account of Anti-Air values, and a unit flying as ATK always counts 1 (10.2).
  for _, list in ipairs(event.cell.column ~= "bounce" and { event.attackers, event.defenders } or {}) do
    for _, piece in ipairs(list) do
      credit_faces(credits, piece.role == "ATK" and {} or { piece }, "anti_air")
    end
  end
  log(credits)
end)

events.on("search", function(event)
  modded.note_trait({ event.target }, "noisy")
end)

events.on("detected", function(event)
  local piece = event.pieces[1]
  if event.marker == "local" and counters.kind(piece) == "submarine" and detection.is_watched(piece, event.at) then
    modded.note(stacks.vessels(pieces.near(event.at, detection.limited_range, sides.enemy(piece.side))), "asw")
  end
end)

return modded
