--- The Initiative marker. Shows new state, a new decision, advice for the captain, and a panel.
local ask = require("lib.ask")
local board = require("lib.board")
local combat = require("fleet.combat")
local counters = require("fleet.counters")
local display = require("lib.display")
local events = require("lib.events")
local orders = require("lib.orders")
local pieces = require("lib.pieces")
local rules = require("lib.rules")
local segments = require("fleet.action.segments")
local sides = require("lib.sides")
local state = require("lib.state")
local turn = require("fleet.turn")

state.declare({ initiative_marker = { default = turn.declaring_order()[2] } })

--- Whether a unit could move and attack a target in one segment. Aircraft must also fly home.
---@param piece Piece
---@param target Piece
---@return boolean
local function threatens(piece, target)
  local by = counters.kind(piece)
  local gap = board.distance(piece.at, target.at) - counters.value(piece, "move") / (by == "air" and 2 or 1)
  for _, kind in ipairs(combat.kinds(by)) do
    if kind.against == counters.kind(target) and kind.strength(piece) > 0 and kind.range(piece) >= gap then
      return true
    end
  end
  return false
end

--- Whether a side has a unit still to act that could strike a detected enemy.
---@param side string
---@return boolean
local function can_strike(side)
  local remaining = segments.remaining(side)
  for _, piece in ipairs(pieces.all(side)) do
    local is_ready = piece.at and not piece.cap and not piece.mission and table.find(remaining, counters.kind(piece))
    for _, target in ipairs(is_ready and pieces.all(sides.enemy(side)) or {}) do
      if target.unit and target.detected and threatens(piece, target) then
        return true
      end
    end
  end
  return false
end

---@param side string
---@return boolean
local function spends(side)
  return ask.option({
    side = side,
    kind = "initiative-marker",
    prompt = "The enemy is due to go first in this segment. Hand over the Initiative marker to go first yourself?",
    options = { { key = "spend", label = "Go first" }, { key = "keep", label = "Keep the marker", done = true } },
    -- The captain takes the suggested answer to a kind of decision that it does not know.
    suggest = function()
      return can_strike(side) and "spend" or "keep"
    end,
  }) == "spend"
end

rules.wrap(segments, "first_side", function(first_side)
  local due, roll = first_side()
  local holder = state.now.initiative_marker
  local order_matters = #segments.remaining(holder) > 0 and #segments.remaining(due) > 0
  if holder == due or not order_matters or not spends(holder) then
    return due, roll
  end
  state.set("initiative_marker", due)
  events.emit("note", { text = "The {side} side hands over the Initiative marker.", side = holder })
  return holder
end)

orders.declare({ kind = "initiative-marker", title = "The Initiative marker", away = "captain" })

rules.wrap(display, "panels", function(panels)
  local all, holder = panels(), sides.get(state.now.initiative_marker)
  table.insert(all, 1, { title = "Initiative marker", boxes = { { title = "Held by", text = holder.name } } })
  return all
end)
