--- Special rules for a long game: how it sets up and opens, and what joins it later.
local sides = require("lib.sides")
local special = require("lib.special")

local SIDE = special.side("side", "Side")
local WAVE = { id = "wave", name = "Wave", kind = "number", default = 1, min = 1 }

special.define({
  id = "alternating-set-up",
  title = "Alternating free set-up",
  summary = "A die says each time which side places a submarine or a group of ships that has a set-up area.",
  parameters = {},
  sentence = "A die says each time which side sets up one submarine or one group of ships. None starts in or next to a "
    .. "base or an enemy's hex, nor a submarine in or next to a friend's. Both sides then form Groups.",
  apply = function()
    require("fleet.advanced.free_set_up")
  end,
})

special.define({
  id = "first-turn-restraint",
  title = "Holding fire in turn 1",
  summary = "In the first turn, one side may not attack until the other has.",
  parameters = { special.side("side", "Side that holds its fire") },
  sentence = "In turn 1 the {side} side makes no attack, even with CAP, until the enemy has made one in the Action "
    .. "Phase. It may intercept strategic missions.",
  apply = function(values, rule)
    require("fleet.advanced.first_turn").restrain(rule, values.side)
  end,
})

local track, starts =
  { { id = "boxes", name = "Boxes on each track", kind = "number", default = 20, min = 1, max = 99 } }, {}
for index, side in ipairs(sides.all) do
  table.insert(track, { id = side.id, name = side.name .. " marker starts in", kind = "number", default = 0, max = 99 })
  starts[index] = ("%s {%s}"):format(side.name, side.id)
end

special.define({
  id = "reinforcements",
  title = "Reinforcement tracks",
  summary = "Each morning a die moves each side's marker along a track. Each box reached calls the wave of its number.",
  parameters = track,
  sentence = "Each morning from turn 4, a die moves each side along a Reinforcement Track of {boxes} boxes, and every "
    .. ("box reached brings its group. The markers start at: %s."):format(table.concat(starts, ", ")),
  apply = function(values)
    local boxes = {}
    for _, side in ipairs(sides.all) do
      boxes[side.id] = values[side.id]
      assert(boxes[side.id] <= values.boxes, ("the %s marker starts beyond the end of its track"):format(side.name))
    end
    require("fleet.advanced.reinforcements").use({ boxes = values.boxes, starts = boxes })
  end,
})

special.define({
  id = "either-reinforcement",
  title = "One reinforcement or another",
  summary = "A die picks which of two lines of a wave enters.",
  parameters = {
    SIDE,
    WAVE,
    { id = "even", name = "On an even roll", kind = "who" },
    { id = "odd", name = "On an odd roll", kind = "who" },
  },
  sentence = "{side} group {wave} brings {even} on an even roll, or {odd} on an odd one.",
  apply = function(values, rule)
    require("fleet.advanced.reinforcements.chance").either(rule, values)
  end,
})

special.define({
  id = "chance-reinforcement",
  title = "A reinforcement by chance",
  summary = "Each morning a die may bring in one wave. Give it a number beyond the end of the track.",
  parameters = {
    SIDE,
    WAVE,
    { id = "most", name = "Highest roll that brings it", kind = "number", default = 0, max = 9 },
  },
  sentence = function(values)
    local parts = require("fleet.advanced.reinforcements.tracks").listed(values.side, values.wave)
    return ("Each morning from turn 4 the {side} side rolls a die, and the first %s brings %s."):format(
      values.most == 0 and "0" or "roll of {most} or less",
      #parts > 0 and table.concat(parts, "; ") or "its wave {wave}"
    )
  end,
  apply = function(values, rule)
    require("fleet.advanced.reinforcements.chance").each_day(rule, values)
  end,
})

special.define({
  id = "home-base",
  title = "Tied to an airfield",
  summary = "Some air units use one airfield only, and fly no strategic missions.",
  parameters = { { id = "who", name = "Units", kind = "who" }, { id = "area", name = "Airfield", kind = "area" } },
  sentence = "{who} must begin and end every Action Phase at {area}.",
  apply = function(values, rule, sentence)
    require("fleet.advanced.home_base").tie(rule, { who = values.who, area = values.area, why = sentence })
  end,
})

special.define({
  id = "air-replacement",
  title = "Air unit replacement",
  summary = "Every few days each side rolls for points that restore damaged air units and replace destroyed ones.",
  parameters = { { id = "days", name = "Days between replacements", kind = "number", default = 3, min = 1, max = 30 } },
  sentence = function(values)
    return ("Every %d turns each side rolls for Air Replacement Points. Each buys back one step of a damaged or "):format(
      3 * values.days
    ) .. "destroyed air unit. A loss that has been made good still scores."
  end,
  apply = function(values)
    require("fleet.advanced.air_replacement").use(values.days)
  end,
})
