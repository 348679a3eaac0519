--- Waves that hang on a die of their own: 24.2 and group 35 of 26.2.
local collections = require("lib.collections")
local deployment = require("lib.deployment")
local dice = require("lib.dice")
local events = require("lib.events")
local reinforcements = require("fleet.advanced.reinforcements")
local rules = require("lib.rules")
local sequence = require("lib.sequence")
local state = require("lib.state")
local tracks = require("fleet.advanced.reinforcements.tracks")
local units = require("lib.units")
local who = require("lib.who")

local chance = {}

state.declare({ wave_rolls = { default = {} } }) -- by side and wave, as "nato 35", the roll that settled it

--- 24.2: as each Reinforcement Phase begins a side rolls for a wave, which enters on the first roll of `most` or less.
---@param rule string
---@param terms { side: string, wave: integer, most: integer }
function chance.each_day(rule, terms)
  local key = ("%s %d daily"):format(terms.side, terms.wave)
  reinforcements.open()
  events.on("reinforcement-phase", function()
    if state.now.wave_rolls[key] then
      return
    end
    local roll = dice.roll(dice.d10)
    local comes = roll.total <= terms.most
    local text = ("The {side} side rolls for %s: %s."):format(
      table.concat(tracks.contents(terms.side, terms.wave), "; "),
      comes and "it comes" or "not today"
    )
    events.emit("note", { text = text, rule = rule, side = terms.side, roll = roll })
    if comes then
      state.update("wave_rolls", { [key] = roll.total })
      sequence.push("fleet.wave", { side = terms.side, wave = terms.wave, off_track = true })
    end
  end)
  rules.wrap(deployment, "is_called", function(is_called, line)
    return line.side == terms.side and line.wave == terms.wave or is_called(line)
  end)
end

--- 26.2: a die is rolled as a wave is reached. Its lines with units of `even` enter only on an even roll, and those
--- with units of `odd` only on an odd one.
---@param rule string
---@param terms { side: string, wave: integer, even: Description, odd: Description }
function chance.either(rule, terms)
  local key = ("%s %d"):format(terms.side, terms.wave)
  events.on("wave", function(event)
    if event.side == terms.side and event.wave == terms.wave then
      local roll = dice.roll(dice.d10)
      state.update("wave_rolls", { [key] = roll.total })
      local text = ("The die picks %s."):format(who.words(roll.total % 2 == 0 and terms.even or terms.odd))
      events.emit("note", { text = text, rule = rule, roll = roll, detail = true })
    end
  end)
  reinforcements.barred:add({
    id = "either " .. key,
    rule = rule,
    refuses = function(line)
      local roll = line.side == terms.side and line.wave == terms.wave and state.now.wave_rolls[key]
      return roll
        and collections.find(line.units, function(id)
          local piece = { id = id, unit = units.get(id), side = line.side, at = "", removed = false, last_at = false }
          return who.is(roll % 2 == 0 and terms.odd or terms.even, piece)
        end)
        and "The die picked the other."
    end,
  })
  tracks.foretell(terms.side, terms.wave, ("a die picks %s or %s"):format(who.words(terms.even), who.words(terms.odd)))
end

return chance
