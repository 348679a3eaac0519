--- 26.2: a wave may break the stacking limits until the Action Phase is over. Whatever is still too many then moves to
--- the nearest hex or airfield with room.
local bases = require("fleet.bases")
local board = require("lib.board")
local collections = require("lib.collections")
local counters = require("fleet.counters")
local events = require("lib.events")
local groups = require("fleet.groups")
local movement = require("fleet.action.movement")
local pieces = require("lib.pieces")
local rules = require("lib.rules")
local scenario = require("lib.scenario")
local sequence = require("lib.sequence")
local setup = require("fleet.setup")
local sides = require("lib.sides")
local stacks = require("fleet.stacks")
local state = require("lib.state")

local overstacking = {}

local STACKING = "6.0"

pieces.declare({ newcomer = { default = false } }) -- in the turn when it enters: true, and then its hex

rules.wrap(setup, "deploy", function(deploy, lot)
  local newcomers = scenario.deployment[lot.line].wave and lot.force or {}
  for _, piece in ipairs(newcomers) do
    pieces.set(piece, "newcomer", true)
  end
  deploy(lot)
  for _, piece in ipairs(newcomers) do
    pieces.set(piece, "newcomer", piece.at)
  end
end)

rules.wrap(bases, "takes_a_place", function(takes_a_place, aircraft, place)
  return aircraft.newcomer ~= true and aircraft.newcomer ~= place and takes_a_place(aircraft, place)
end)

rules.wrap(setup, "tester", function(tester, force, line)
  local refusal = tester(force, line)
  return not line.wave and refusal
    or function(place)
      local why, rule = refusal(place)
      if rule ~= STACKING then
        return why, rule
      end
    end
end)

---@param piece Piece
---@param place Place
local function shift(piece, place)
  stacks.put({ piece }, place)
  local text = ("There is no room for {piece}, which moves to %s."):format(board.name(place))
  events.emit("note", { text = text, rule = "26.2", piece = piece, at = place })
end

---@param piece Piece
---@return boolean
local function is_crowded_out(piece)
  return piece.at and not piece.mission and select(2, bases.landing:refusal({ piece }, piece.at)) == STACKING
end

--- If the newcomer can go nowhere else, another unit makes room. If none can, the newcomer leaves the game.
---@param newcomer Piece
local function rebase(newcomer)
  local place = newcomer.at
  for _, piece in ipairs(collections.joined({ { newcomer }, stacks.of_kind(pieces.at(place, newcomer.side), "air") })) do
    local nearest = is_crowded_out(piece)
      and collections.best(bases.landings({ piece }), function(field)
        return -board.distance(place, field)
      end)
    if nearest then
      return shift(piece, nearest)
    end
  end
  pieces.remove(newcomer, "withdrawn")
  events.emit("note", { text = "No airfield has room for {piece}, which leaves.", rule = "26.2", piece = newcomer })
end

---@param ship Piece
local function stand_off(ship)
  local obstacles = movement.obstacles_for({ ship })
  local is_overstacked = counters.count(stacks.ships(ship.at, ship.side), "combat") > movement.stacking_limit
    and collections.find(obstacles, function(obstacle)
      return obstacle.rule == STACKING
    end)
  if not is_overstacked then
    return
  end
  local places, costs = board.reach({ from = ship.at, allowance = 8, obstacles = obstacles })
  local nearest = collections.best(places, function(place)
    return #pieces.at(place, sides.enemy(ship.side)) > 0 and -math.huge or -costs[table.find(places, place)]
  end)
  if nearest then
    pieces.set(ship, "group", false)
    pieces.set(ship, "task_force", false)
    shift(ship, nearest)
    groups.adjust(ship.side)
  end
end

--- Ends the newcomers' grace. The last to have entered is the first to move.
function overstacking.settle()
  local newcomers = collections.filter(pieces.all(), function(piece)
    return piece.newcomer
  end)
  local stayed = {}
  for _, piece in ipairs(newcomers) do
    if piece.at == piece.newcomer then
      table.insert(stayed, 1, piece)
    end
    pieces.set(piece, "newcomer", false)
  end
  for _, piece in ipairs(stayed) do
    if counters.type(piece).combat then
      stand_off(piece)
    elseif counters.kind(piece) == "air" and is_crowded_out(piece) then
      rebase(piece)
    end
  end
end

-- After CAP has landed, so that aircraft on CAP can move too.
sequence.insert({
  id = "overstacking",
  when = function()
    return state.now.turn > 1
  end,
  run = overstacking.settle,
}, { after = "cap-landing" })

return overstacking
