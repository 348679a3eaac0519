--- 5.0, 6.0: where a force may go, and the movement of ships and submarines.
local active = require("fleet.action.active")
local bases = require("fleet.bases")
local counters = require("fleet.counters")
local detection = require("fleet.detection")
local events = require("lib.events")
local intelligence = require("fleet.intelligence")
local lists = require("lib.lists")
local pieces = require("lib.pieces")
local sequence = require("lib.sequence")
local sides = require("lib.sides")
local state = require("lib.state")

local movement = {}

--- 6.0: how many surface combat units may end in one hex.
movement.stacking_limit = 12

--- An entry of `movement.obstacles`. `refuses(force)` gives the reason if it binds that force, and `obstacle`
--- says where and how.
---@class ObstacleEntry: ListEntry
---@field obstacle Obstacle|fun(force: Piece[]): Obstacle?
---@field aircraft? boolean it is for aircraft, not for ships and submarines

---@param why string
---@return fun(): string
local function always(why)
  return function()
    return why
  end
end

---@param places Place[]
---@return Obstacle?
local function no_end(places)
  return #places > 0 and { area = { places = places }, no_end = true } or nil
end

--- 5.5: the bases in which a force may not end its move.
---@param force Piece[]
---@return Place[]
function movement.closed_bases(force)
  return bases.places(sides.enemy(force[1].side))
end

--- What is in the way of a move: a list of ObstacleEntry.
movement.obstacles = lists.restrictions("movement", {
  {
    id = "land",
    rule = "5.2",
    refuses = always("Only aircraft cross land."),
    obstacle = { area = "land", closed = true },
  },
  {
    id = "land-hexside",
    rule = "5.2",
    refuses = always("That hexside is all land."),
    obstacle = { hexside = "land" },
  },
  {
    id = "enemy-units",
    rule = "5.2",
    refuses = always("A move can pass through enemy units, but not end among them."),
    obstacle = function(force)
      local places, seen = {}, {}
      for _, enemy in ipairs(intelligence.enemies(force[1].side)) do
        -- A carrier's CAP holds the hex even after the carrier has sunk.
        local present = enemy.at and (counters.kind(enemy) ~= "air" or enemy.carrier and enemy.cap)
        if present and not seen[enemy.at] then
          places[#places + 1], seen[enemy.at] = enemy.at, true
        end
      end
      return no_end(places)
    end,
  },
  {
    id = "enemy-bases",
    rule = "5.5",
    refuses = always("A move can pass through an enemy base, but not end there."),
    obstacle = function(force)
      return no_end(movement.closed_bases(force))
    end,
  },
  {
    id = "stacking",
    rule = "6.0",
    refuses = function(force)
      return counters.count(force, "combat") > 0
        and ("At most %d combat ships may end in one hex."):format(movement.stacking_limit)
    end,
    obstacle = function(force)
      local room, counts, full = movement.stacking_limit - counters.count(force, "combat"), {}, {}
      if room < 0 then
        return { area = { invert = true }, no_end = true }
      end
      for _, piece in ipairs(pieces.all(force[1].side)) do
        if piece.at and counters.type(piece).combat and not table.find(force, piece) then
          counts[piece.at] = (counts[piece.at] or 0) + 1
          full[#full + 1] = counts[piece.at] == room + 1 and piece.at or nil
        end
      end
      return no_end(full)
    end,
  },
})

--- The obstacles that bind a force, each with its reason.
---@param force Piece[]
---@return Obstacle[]
function movement.obstacles_for(force)
  local flying, obstacles = counters.kind(force[1]) == "air", {}
  for _, entry in ipairs(movement.obstacles.entries) do
    ---@cast entry ObstacleEntry
    local why = (entry.aircraft or false) == flying and entry.refuses(force)
    local obstacle = why and entry.obstacle --[[@as any]]
    if type(obstacle) == "function" then
      obstacle = obstacle(force)
    end
    if obstacle then
      obstacle = table.clone(obstacle)
      obstacle.why, obstacle.rule = why, entry.rule
      obstacles[#obstacles + 1] = obstacle
    end
  end
  return obstacles
end

--- 5.1, 5.3: how many hexes the active ships or submarine may move.
---@param activation Activation
---@return integer allowance
---@return string rule
function movement.allowance(activation)
  return active.speed(activation.force) + (activation.full_speed and 1 or 0), "5.1"
end

--- 5.0: where the active force may go from here: its allowance and its obstacles.
---@param activation Activation
---@return Route
function movement.route(activation)
  local allowance, rule = movement.allowance(activation)
  local obstacles = movement.obstacles_for(activation.force)
  -- 16.2, 17.0: one hex is always allowed, so none costs more than the whole allowance.
  for _, obstacle in ipairs(obstacles) do
    if obstacle.cost then
      obstacle.cost = math.min(obstacle.cost, math.max(1, allowance))
    end
  end
  return { from = activation.at, allowance = allowance, rule = rule, obstacles = obstacles }
end

--- Why the active submarine may not go to full speed. Entries get `(activation)`.
movement.full_speed = lists.restrictions("full speed", {
  {
    id = "declared-first",
    rule = "5.3",
    refuses = function(activation)
      return #activation.attacks > 0 and "Full speed must be declared before the submarine attacks."
    end,
  },
})

--- What the option of full speed says about its price.
---@param activation Activation
---@return string
function movement.full_speed_label(activation)
  return detection.is_heard(activation.force[1], activation.at) and "Full speed: one more hex, but detected"
    or "Full speed: one more hex, detected only if it nears the enemy"
end

--- 5.3: one more hex, at the risk of being detected.
function movement.declare_full_speed()
  local submarine = state.now.activation.force[1]
  state.update("activation", { full_speed = true })
  events.emit(
    "full-speed",
    { text = "{piece} goes to full speed.", rule = "5.3", piece = submarine, at = submarine.at }
  )
  detection.at_full_speed(submarine, submarine.at)
end

--- The procedure, if any, that runs when ships or a submarine enter a hex, before the survivors move on.
---@param _force Piece[]
---@param _place Place
---@return string?
function movement.interruption(_force, _place)
  return nil
end

--- The procedure, if any, that runs when ships or a submarine are about to leave a hex, before the survivors do.
---@param _force Piece[]
---@param _place Place
---@return string?
function movement.hazard(_force, _place)
  return nil
end

--- Sails as far as the next interruption or hazard.
---@param path Place[]
local function sail_leg(path)
  local activation = state.now.activation
  local force, from, leg, interruption = activation.force, activation.at, {}, nil
  while #leg < #path and not interruption do
    table.insert(leg, path[#leg + 1])
    interruption = movement.interruption(force, leg[#leg])
    if movement.hazard(force, leg[#leg]) then
      break
    end
  end
  if #leg > 0 then
    active.advance(leg)
    active.report()
  end
  for index, place in ipairs(leg) do
    if activation.full_speed then
      detection.at_full_speed(force[1], place)
    end
    detection.after_step(force, leg[index - 1] or from, place)
  end
  if interruption then
    sequence.push(interruption)
  end
  if interruption or #leg < #path then
    sequence.push("fleet.sail-on", { path = { unpack(path, #leg + 1) } })
  else
    events.emit("moved", { force = force, at = leg[#leg] or from })
  end
end

--- Moves the active ships or submarine as far as the first interruption or hazard, and settles who saw them.
--- The rest of the path is sailed after it.
---@param path Place[]
function movement.sail(path)
  local activation = state.now.activation
  local hazard = #path > 0 and movement.hazard(activation.force, activation.at)
  if hazard then
    sequence.push(hazard)
    sequence.push("fleet.sail-clear", { path = path })
  else
    sail_leg(path)
  end
end

sequence.procedure("fleet.sail-clear", function(arguments)
  if active.muster() then
    sail_leg(arguments.path)
  end
end)

sequence.procedure("fleet.sail-on", function(arguments)
  if active.muster() then
    movement.sail(arguments.path)
  end
end)

return movement
