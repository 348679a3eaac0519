--- The captain's sea denial (28.5). It may score on any morning, so a force goes to its station and hunts there.
local aims = require("fleet.captain.aims")
local collections = require("lib.collections")
local counters = require("fleet.counters")
local exchange = require("fleet.captain.exchange")
local groups = require("fleet.groups")
local hunt = require("fleet.captain.hunt")
local outlook = require("fleet.captain.campaign.outlook")
local rules = require("lib.rules")
local stacks = require("fleet.stacks")
local stakes = require("fleet.advice.stakes")

--- What is left of a station's points to a Task Force for each move that it goes farther from home.
local OVERREACH = 0.88

--- How much of the harm that a force on station could do in reply is set against an attack on it.
local REPLY = 0.6

---@param ship Piece
---@return boolean
local function scores_alone(ship)
  return collections.find(stakes.goals(), function(condition)
    return not condition.once_per and stakes.prospect(condition, { ship }) > 0
  end) ~= nil
end

-- Too few warships for a Task Force score nothing, and so are free to join others.
rules.wrap(aims, "runners", function(runners, list)
  return collections.filter(runners(list), function(piece)
    return not counters.type(piece).combat
      or counters.count(stacks.ships(piece.at, piece.side), "combat") >= groups.task_force_size
      or scores_alone(piece)
  end)
end)

rules.wrap(aims, "timeliness", function(timeliness, force, moves, at_end)
  local is_task_force = at_end and counters.kind(force[1]) == "surface"
  return timeliness(force, moves, at_end) * (is_task_force and OVERREACH ^ moves or 1)
end)

-- The helm hunts wherever a force would keep two moves in hand. With just those to spare it stays on station, and
-- with a hex less it must gain ground.
rules.wrap(aims, "destination", function(destination, force)
  local found = destination(force)
  if found and found.temptation and select(2, outlook.pace()) > 0 then
    found.spare = math.min(found.spare, 2 * found.route.allowance - math.min(1, found.cost))
  end
  return found
end)

-- A few points for sea denial are no reason to attack at bad odds, as a convoy is.
rules.wrap(hunt, "risk", function(risk, force, targets)
  local is_convoy = counters.kind(targets[1]) == "surface" and counters.count(targets, "combat") < #targets
  return is_convoy and risk(force, targets) or REPLY * exchange.harm(targets, force)
end)
