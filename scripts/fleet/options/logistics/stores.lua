--- 20.1, 20.7: what each unit has left. The boxes checked off are its field `checked`, which both sides see.
local collections = require("lib.collections")
local conditions = require("fleet.advanced.conditions")
local events = require("lib.events")
local pieces = require("lib.pieces")
local roster = require("fleet.options.logistics.roster")
local rules = require("lib.rules")

local stores = {}

pieces.declare({ checked = { default = {} } }) -- by kind of box

events.declare({
  "spent", -- piece, kind, boxes
  "ran-dry", -- piece, kind: its last box of that kind is checked off
})

local NAMES = {
  fuel = "fuel",
  ssm = "SSMs",
  second_ssm = "its second type of SSM",
  asw = "ASW weapons",
  torpedo = "torpedoes",
  aaa = "area anti-air missiles",
  bomb = "bombs",
  harpoon = "Harpoons",
  maverick = "Mavericks",
  sea_eagle = "Sea Eagles",
  ap = "Ammunition Points",
  fp = "Fuel Points",
}

--- What a kind of box stands for, to follow "out of".
---@param kind string
---@return string
function stores.name(kind)
  return NAMES[kind]
end

--- How many boxes of a kind are checked off.
---@param piece Piece it may be a stand-in from fleet.intelligence, which is taken to be full
---@param kind string
---@return integer
function stores.used(piece, kind)
  local checked = piece.checked
  return checked and checked[kind] or 0
end

--- How many are not; nil if they are not counted.
---@param piece Piece
---@param kind string
---@return integer?
function stores.left(piece, kind)
  local boxes = roster.boxes(piece.unit, kind)
  return boxes and math.max(0, boxes - stores.used(piece, kind))
end

--- Whether a unit has used some, and is down to a third or to its last box.
---@param piece Piece
---@param kind string
---@return boolean
function stores.is_low(piece, kind)
  local left = stores.used(piece, kind) > 0 and stores.left(piece, kind)
  return left and left <= math.max(1, (left + stores.used(piece, kind)) / 3) or false
end

--- 20.7: the kinds that a unit has run out of.
---@param piece Piece
---@return string[]
function stores.exhausted(piece)
  return collections.filter(roster.kinds, function(kind)
    return stores.used(piece, kind) > 0 and stores.left(piece, kind) == 0
  end)
end

---@param piece Piece
---@param kind string
---@param used integer
local function mark(piece, kind, used)
  local checked = table.clone(piece.checked)
  checked[kind] = used > 0 and used or nil
  pieces.set(piece, "checked", checked)
end

--- Checks off boxes, as far as there are any. With a rule, the log shows it under its last line.
---@param piece Piece
---@param kind string
---@param boxes integer
---@param rule? string
function stores.spend(piece, kind, boxes, rule)
  local left = stores.left(piece, kind) or 0
  boxes = math.min(boxes, left)
  if boxes == 0 then
    return
  end
  mark(piece, kind, stores.used(piece, kind) + boxes)
  local text = rule and ("{piece} checks off %d %s, leaving %d."):format(boxes, roster.heading(kind), left - boxes)
  events.emit("spent", { text = text, rule = rule, detail = true, piece = piece, kind = kind, boxes = boxes })
  if boxes == left then
    text = ("{piece} is out of %s."):format(NAMES[kind])
    events.emit(
      "ran-dry",
      { text = text, rule = "20.7", detail = rule ~= nil, piece = piece, kind = kind, at = piece.at or nil }
    )
  end
end

--- Erases check marks: so many, or all.
---@param piece Piece
---@param kind string
---@param boxes? integer
function stores.refill(piece, kind, boxes)
  mark(piece, kind, boxes and stores.used(piece, kind) - boxes or 0)
end

rules.wrap(conditions, "stock", function(stock, piece, kind)
  return stores.left(piece, kind) or stock(piece, kind)
end)

rules.wrap(conditions, "spend", function(spend, piece, kind, boxes)
  spend(piece, kind, boxes)
  stores.spend(piece, kind, boxes, "20.1")
end)

return stores
