--- The special rules of the library for the armistice and its events (25.0), and for Soviet strategy (27.0).
local board = require("lib.board")
local colours = require("fleet.display.colours")
local sides = require("lib.sides")
local special = require("lib.special")
local who = require("lib.who")

---@param id string
---@param name string
---@return Parameter
local function area(id, name)
  return { id = id, name = name, kind = "area", optional = true }
end

---@param id string
---@param name string
---@param default integer
---@param max? integer
---@return Parameter
local function number(id, name, default, max)
  return { id = id, name = name, kind = "number", default = default, min = 0, max = max }
end

special.define({
  id = "armistice",
  title = "Armistice and political events",
  summary = "A roll each morning may bring the end of the war nearer, or an event.",
  parameters = {
    { id = "short", name = "A short game: 1 is added to the roll", kind = "flag", default = false },
    {
      id = "events",
      name = "Events",
      kind = "choice",
      default = "all",
      choices = {
        { id = "all", name = "random and special events" },
        { id = "random", name = "random events" },
        { id = "none", name = "no events" },
      },
    },
  },
  sentence = function(values)
    return "From turn 4, a roll each AM turn"
      .. (values.short and ", with 1 added," or "")
      .. " may advance the Armistice marker, whose third advance ends the game (25.0). There are {events}."
  end,
  apply = function(values)
    require("fleet.advanced.politics.armistice").start(values)
    require("fleet.captain.campaign.long_war")
  end,
})

special.define({
  id = "overland-advance",
  title = "Overland advance",
  summary = "With an armistice, the random event Base Falls gives these bases to the enemy, one at a time.",
  parameters = {
    { id = "first", name = "First to fall", kind = "area" },
    area("second", "Second"),
    area("third", "Third"),
  },
  sentence = function(values)
    return ("Random events may lose {first}%s%s to an overland advance (25.2)."):format(
      values.second and ", then {second}" or "",
      values.third and ", then {third}" or ""
    )
  end,
  apply = function(values)
    local random_events = require("fleet.advanced.politics.random_events")
    for _, key in ipairs({ "first", "second", "third" }) do
      for _, place in ipairs(values[key] and board.places(values[key]) or {}) do
        random_events.expose(place)
      end
    end
  end,
})

special.define({
  id = "wavering-ally",
  title = "Wavering ally",
  summary = "With an armistice, the special event Break-up may take a nation out of the war.",
  parameters = {
    { id = "nation", name = "Nation, as its counters give it", kind = "text" },
    number("from", "Lowest roll", 0, 9),
    number("to", "Highest roll", 9, 9),
    { id = "vital", name = "Of the allies so marked, only one may leave", kind = "flag", default = false },
  },
  sentence = function(values)
    return ("%s forces leave the war on a Break-up roll of %s (25.3)%s."):format(
      colours.of(values.nation).name,
      values.from == values.to and "{from}" or "{from} to {to}",
      values.vital and ", unless another vital ally has left" or ""
    )
  end,
  apply = function(values)
    who.check({ nation = values.nation })
    require("fleet.advanced.politics.withdrawal").add_ally(values)
  end,
})

local strategist = special.side("side", "Side")
strategist.default = sides.all[2].id

special.define({
  id = "soviet-strategy",
  title = "Strategy and escalation",
  summary = "A side's strategy limits its invasions. It escalates, and scores, when the enemy first attacks its bases.",
  parameters = {
    strategist,
    {
      id = "strategy",
      name = "Original strategy",
      kind = "choice",
      default = "defensive",
      choices = {
        { id = "defensive", name = "Defensive" },
        { id = "restricted", name = "Restricted" },
        { id = "unrestricted", name = "Unrestricted" },
        { id = "world-war-3", name = "World War 3" },
      },
    },
    area("defensive", "Bases that Defensive opens"),
    area("restricted", "Bases that Restricted adds"),
    area("unrestricted", "Bases that Unrestricted adds"),
    { id = "protected", name = "Units whose first attack escalates it too", kind = "who", optional = true },
    number("attack_points", "Points for each such first attack", 15),
    number("nuclear_points", "Points if the enemy uses nuclear weapons first", 70),
    number("nuclear_penalty", "Points lost for using them first", 60),
  },
  sentence = function(values)
    return "The {side} strategy starts as {strategy}, and limits the bases that can be invaded (27.0). It escalates,"
      .. (" and earns {attack_points} VP, at the first attack on a {side} base%s."):format(
        values.protected and ", and again at the first on {protected}" or ""
      )
  end,
  apply = function(values)
    values.opens = { defensive = values.defensive, restricted = values.restricted, unrestricted = values.unrestricted }
    require("fleet.advanced.politics.strategy").choose(values)
    require("fleet.captain.campaign.restraint")
  end,
})
