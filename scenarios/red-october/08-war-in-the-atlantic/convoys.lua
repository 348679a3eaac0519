--- Special Rules, Convoys: thirty merchant ships to a piece, one crossing at a time, and the turns that are wasted.
local aims = require("red-october.captain.aims")
local arrival = require("red-october.special.arrival")
local board = require("lib.board")
local collections = require("lib.collections")
local counters = require("red-october.counters")
local course = require("red-october.advice.course")
local damage = require("red-october.battle.damage")
local events = require("lib.events")
local movement = require("red-october.sea.movement")
local pieces = require("lib.pieces")
local referee = require("lib.referee")
local rules = require("lib.rules")
local sequence = require("lib.sequence")
local setup = require("red-october.setup")
local state = require("lib.state")
local words = require("red-october.words")

local convoys = {}

local RULE = "Convoys"

local LE_HAVRE = { places = { "le-havre" } }
local CROSSING = { regions = { "sea" }, except = { "french-coast" } }
local AMERICAN_PORTS = { area = { places = { "new-york", "norfolk" } }, text = "in New York or Norfolk." }

--- The merchant ships in a fresh convoy.
convoys.merchants = 30

state.declare({
  merchants_delivered = { default = 0 },
  idle_turns = { default = 0 }, -- turns in which no convoy got nearer to Le Havre
})

pieces.declare({
  sailed_from = { default = false, visible = "owner" }, -- where a convoy was when this turn began
})

---@param piece Piece
---@return boolean
local function is_convoy(piece)
  return piece.unit and piece.unit.convoy
end

-- Hits beyond the last merchant ship are wasted.
rules.wrap(damage, "sink_merchants", function(inner, convoy, count)
  inner(convoy, math.min(count, convoys.merchants - convoy.merchants_lost))
  if convoy.merchants_lost == convoys.merchants then
    damage.sink(convoy)
  end
end)

movement.obstacles:add({
  id = "one-convoy",
  rule = RULE,
  refuses = function(group)
    local going = collections.filter(group, is_convoy)
    if #going == 0 or board.is(going[1].at, CROSSING) then
      return nil
    end
    local crossing = collections.find(counters.of("nato", "surface"), function(ship)
      return is_convoy(ship) and board.is(ship.at, CROSSING)
    end)
    return (crossing or #going > 1)
      and "One convoy crosses at a time. The next waits until it reaches the shallows off France, or is wiped out."
  end,
  obstacle = { area = CROSSING, closed = true },
})

arrival.declare(LE_HAVRE, RULE, is_convoy)

events.on("arrived", function(event)
  if is_convoy(event.piece) then
    local count = convoys.merchants - event.piece.merchants_lost
    state.set("merchants_delivered", state.now.merchants_delivered + count)
    events.emit("note", { text = "It brings {what}.", what = words.count(count, "merchant ship"), detail = true })
  end
end)

events.on("turn-start", function()
  for _, convoy in ipairs(collections.filter(pieces.all("nato"), is_convoy)) do
    pieces.set(convoy, "sailed_from", convoy.at)
  end
end)

--- Whether a convoy is nearer to Le Havre, by sea, than it was when the turn began; or was, when it left play.
---@param convoy Piece
---@return boolean
local function is_nearer(convoy)
  local route = {
    from = convoy.sailed_from,
    allowance = convoy.unit.move,
    obstacles = { { area = { regions = { "land", "neutral" } }, closed = true } },
  }
  local to_go = board.travel(route, LE_HAVRE, { convoy.sailed_from, convoy.at or convoy.last_at })
  return to_go[2] < to_go[1]
end

--- Scores an idle turn, and starts afresh each convoy that was delivered or wiped out.
function convoys.review()
  local this_turn = collections.filter(pieces.ever(), function(piece)
    return piece.sailed_from
  end)
  if not collections.find(this_turn, is_nearer) then
    state.set("idle_turns", state.now.idle_turns + 1)
    events.emit("note", { text = "No convoy got nearer to Le Havre this turn.", rule = "How to Win" })
  end
  counters.mark(this_turn, "sailed_from", false)
  for _, convoy in ipairs(this_turn) do
    if convoy.removed then
      local fresh = setup.create("nato", { convoy.unit.id })
      setup.put(fresh, setup.choose_place(AMERICAN_PORTS --[[@as Deployment]], fresh))
    end
  end
end

sequence.insert({ id = "convoys", rule = RULE, run = convoys.review }, { before = "turn-end" })

--- A port of its own for a convoy that is being placed, since two in one task force could not sail.
---@param convoy Piece
---@return Area
local function home_port(convoy)
  local all = collections.filter(pieces.all("nato"), is_convoy)
  local other = all[all[1] == convoy and 2 or 1]
  local taken = other and (other.at == "new-york" or not other.at and other == all[1])
  return { places = { taken and "norfolk" or "new-york" } }
end

---@param inner fun(force: Piece[]): Area?
---@param force Piece[]
---@return Area?
local function make_for_port(inner, force)
  local convoy = collections.find(force, is_convoy)
  return convoy and (convoy.at and LE_HAVRE or home_port(convoy)) or inner(force)
end

rules.wrap(aims, "goal", make_for_port)
rules.wrap(course, "goal", make_for_port)

-- A convoy that the referee brings back has delivered nothing, and one that was wiped out gets back its last ship.
rules.wrap(referee, "restore", function(inner, piece, place)
  if is_convoy(piece) and piece.removed == "arrived" then
    state.set("merchants_delivered", state.now.merchants_delivered - (convoys.merchants - piece.merchants_lost))
  elseif is_convoy(piece) and piece.merchants_lost == convoys.merchants then
    pieces.set(piece, "merchants_lost", convoys.merchants - 1)
    state.set("merchants_sunk", state.now.merchants_sunk - 1)
  end
  inner(piece, place)
end)

return convoys
