--- 26.0: the Reinforcement Phase. Each side's marker moves along its track, and calls the wave of every box that it
--- reaches. Nothing applies until `open` or `use` is called.
local bases = require("fleet.bases")
local collections = require("lib.collections")
local conditions = require("fleet.advanced.conditions")
local counters = require("fleet.counters")
local deployment = require("lib.deployment")
local dice = require("lib.dice")
local events = require("lib.events")
local lists = require("lib.lists")
local phases = require("fleet.advanced.phases")
local rules = require("lib.rules")
local scenario = require("lib.scenario")
local sequence = require("lib.sequence")
local setup = require("fleet.setup")
local sides = require("lib.sides")
local state = require("lib.state")
local tables = require("lib.tables")
local tracks = require("fleet.advanced.reinforcements.tracks")
local units = require("lib.units")

local reinforcements = {}

events.declare({
  "reinforcement-phase", -- as it begins
  "reinforcement-roll", -- side, box: where its marker now stands
  "wave", -- side, wave: a group is reached, whether or not it has units; they enter next
})

--- What changes a side's roll on the Reinforcement Table. Entries get `(side)`.
reinforcements.modifiers = lists.modifiers("reinforcement rolls")

--- Why a side does not roll in this phase. Entries get `(side)`.
reinforcements.restrictions = lists.restrictions("rolling for reinforcements")

--- Why a line of the deployment does not enter with its wave, and so never does. Entries get `(line)`.
reinforcements.barred = lists.restrictions("reinforcements", {
  {
    id = "captured-port",
    rule = "26.2",
    refuses = function(line)
      return line.at
        and bases.is(line.at, "port")
        and conditions.controller(line.at) == sides.enemy(line.side)
        and counters.type_named(units.get(line.units[1]).type).kind ~= "air"
        and "The enemy holds their port."
    end,
  },
})

--- The positions in the deployment of a side's lines of a wave.
---@param side string
---@param wave integer
---@return integer[]
function reinforcements.lines(side, wave)
  return collections.filter(deployment.wave(wave), function(index)
    return scenario.deployment[index].side == side
  end)
end

--- Brings in a side's lines of a wave. Aircraft come only if their carrier does.
---@param arguments { side: string, wave: integer, off_track?: boolean } one that is off the track is not announced
function reinforcements.call(arguments)
  local side, wave = arguments.side, arguments.wave
  local lines, due, named = reinforcements.lines(side, wave), {}, {}
  local text = #lines > 0 and not arguments.off_track and ("{side} reinforcements: group %d."):format(wave) or nil
  events.emit("wave", { text = text, rule = "26.2", side = side, wave = wave })
  for _, index in ipairs(lines) do
    local line = scenario.deployment[index]
    local why, rule = reinforcements.barred:refusal(line)
    if why then
      local names = table.concat(tracks.units(line), ", ")
      events.emit("note", { text = ("%s will not arrive. %s"):format(names, why), rule = rule, detail = true })
    elseif not line.aboard or named[line.aboard] or deployment.piece(setup.stand_in(line.aboard)) then
      table.insert(due, index)
      for _, id in ipairs(line.units) do
        named[id] = true
      end
    end
  end
  setup.muster(due)
end

--- 26.1: a side rolls, and its marker advances as far as the track goes.
---@param arguments { side: string, boxes: integer }
function reinforcements.roll(arguments)
  local side = arguments.side
  local from = state.now.reinforcement_box[side]
  if from >= arguments.boxes then
    return
  end
  local why, rule = reinforcements.restrictions:refusal(side)
  if why then
    local text = "The {side} side does not roll for reinforcements. " .. why
    return events.emit("note", { text = text, rule = rule, side = side })
  end
  local roll = dice.roll(dice.d10, (reinforcements.modifiers:terms(side)))
  local cell = tables.lookup("reinforcement", roll.total, side)
  local box = math.min(from + cell.value, arguments.boxes)
  state.update("reinforcement_box", { [side] = box })
  events.emit("reinforcement-roll", {
    text = ("The {side} Reinforcement marker moves from box %d to %d."):format(from, box),
    rule = "26.1",
    side = side,
    box = box,
    roll = roll,
    cell = cell,
  })
  for wave = from + 1, box do
    sequence.push("fleet.wave", { side = side, wave = wave })
  end
end

local phase = { is_added = false }

--- Adds the Reinforcement Phase, from turn 4 on, and the rules on where waves enter. A second call does nothing.
function reinforcements.open()
  rules.loading("reinforcements.open")
  if phase.is_added then
    return
  end
  phase.is_added = true
  require("fleet.advanced.reinforcements.placement")
  require("fleet.advanced.reinforcements.overstacking")
  phases.add({
    id = "reinforcements",
    title = "Reinforcement Phase",
    rule = "26.0",
    when = function()
      return state.now.turn > 1
    end,
    steps = {
      {
        id = "reinforcements-start",
        run = function()
          events.emit("reinforcement-phase", {})
        end,
      },
    },
  })
end

--- Gives each side a track of so many `boxes`. Its marker begins in the box that `starts` gives for it.
---@param terms { boxes: integer, starts: table<string, integer> }
function reinforcements.use(terms)
  rules.check_keys("reinforcement tracks", terms, { boxes = true, starts = true })
  reinforcements.open()
  require("fleet.advanced.reinforcements.table")
  tracks.show(terms.boxes)
  state.declare({ reinforcement_box = { default = terms.starts } })
  sequence.insert({
    id = "reinforcement-rolls",
    run = function()
      for _, side in ipairs(sides.all) do
        sequence.push("fleet.reinforcement-roll", { side = side.id, boxes = terms.boxes })
      end
    end,
  }, { into = "reinforcements" })
  rules.wrap(deployment, "is_called", function(is_called, line)
    return line.wave > terms.starts[line.side] and line.wave <= terms.boxes or is_called(line)
  end)
end

sequence.procedure("fleet.reinforcement-roll", reinforcements.roll)
sequence.procedure("fleet.wave", reinforcements.call)

return reinforcements
