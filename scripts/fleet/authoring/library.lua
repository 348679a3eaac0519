--- The special rules of the stock scenarios, for any scenario to use through `lib.special`.
local activity = require("fleet.special.activity")
local areas = require("fleet.special.areas")
local base_damage = require("fleet.base_damage")
local contact = require("fleet.special.contact")
local missiles = require("fleet.special.missiles")
local setting_up = require("fleet.special.setting_up")
local special = require("lib.special")

local WHO = { id = "who", name = "Units", kind = "who" }
local AREA = { id = "area", name = "Area", kind = "area" }

---@param id string
---@param name string
---@param default integer
---@return Parameter
local function number(id, name, default)
  return { id = id, name = name, kind = "number", default = default, min = 1 }
end

special.define({
  id = "closed-area",
  title = "Closed area",
  summary = "Some ships and submarines may not enter an area, such as a minefield or neutral water.",
  parameters = { WHO, AREA },
  sentence = "{who} may not sail into {area}.",
  apply = function(values, rule, sentence)
    areas.closed(rule, { area = values.area, who = values.who, why = sentence })
  end,
})

special.define({
  id = "no-stopping",
  title = "No stopping",
  summary = "Some ships and submarines may pass through an area, but not end a move in it.",
  parameters = { WHO, AREA },
  sentence = "{who} may not end a move in {area}.",
  apply = function(values, rule, sentence)
    areas.no_stopping(rule, { area = values.area, who = values.who, why = sentence })
  end,
})

special.define({
  id = "sanctuary",
  title = "Sanctuary",
  summary = "No attack goes into or out of an area.",
  parameters = { AREA },
  sentence = "No attack goes into or out of {area}.",
  apply = function(values, rule, sentence)
    areas.sanctuary(rule, { area = values.area, why = sentence })
  end,
})

special.define({
  id = "arrival",
  title = "Leaving play on arrival",
  summary = "Some ships and submarines leave play when they reach an area.",
  parameters = { WHO, AREA, { id = "on_entry", name = "They cannot pass through", kind = "flag", default = false } },
  sentence = function(values)
    return values.on_entry and "{who} leave play on entering {area}." or "{who} leave play on ending a move in {area}."
  end,
  apply = function(values, rule)
    areas.arrival(rule, values)
  end,
})

special.define({
  id = "optional-exit",
  title = "Leaving play by choice",
  summary = "Their owner may take some ships and submarines out of play in an area.",
  parameters = { WHO, AREA },
  sentence = "{who} may leave play on ending an activation in {area}.",
  apply = function(values, rule)
    require("fleet.special.exits").offer(rule, values) -- loading it changes every activation
  end,
})

special.define({
  id = "open-enemy-bases",
  title = "Landing at enemy bases",
  summary = "Some ships may end a move in an enemy base.",
  parameters = { WHO },
  sentence = "{who} may end a move in an enemy base, if no others sail with them.",
  apply = function(values)
    areas.open_enemy_bases(values.who)
  end,
})

special.define({
  id = "always-detected",
  title = "Always detected",
  summary = "Some ships and submarines are shadowed all the time.",
  parameters = { WHO },
  sentence = "{who} are always detected.",
  apply = function(values, rule)
    contact.always_detected(rule, values.who)
  end,
})

special.define({
  id = "no-segment",
  title = "No segment",
  summary = "One kind of unit never activates, on one side or on both.",
  parameters = {
    {
      id = "kind",
      name = "Kind of unit",
      kind = "choice",
      default = "air",
      choices = {
        { id = "air", name = "air" },
        { id = "surface", name = "surface" },
        { id = "submarine", name = "submarine" },
      },
    },
    special.side("side", "Side, if only one", true),
  },
  sentence = function(values)
    return values.side and "The {side} side has no {kind} segment." or "Nobody has a segment for {kind} units."
  end,
  apply = function(values, rule)
    activity.no_segment(rule, values.kind, values.side)
  end,
})

special.define({
  id = "no-missions",
  title = "No strategic air missions",
  summary = "Nobody flies strategic air missions.",
  parameters = {},
  sentence = "There are no strategic air missions.",
  apply = function(_, rule)
    activity.no_missions(rule)
  end,
})

special.define({
  id = "compulsory-missions",
  title = "Compulsory strategic missions",
  summary = "Some aircraft must fly a strategic mission whenever they can.",
  parameters = { WHO },
  sentence = "{who} must fly a strategic mission whenever they can.",
  apply = function(values, rule)
    activity.compulsory_missions(rule, values.who)
  end,
})

special.define({
  id = "compulsory-cap",
  title = "Compulsory CAP",
  summary = "Some aircraft must fly CAP whenever they can.",
  parameters = { WHO },
  sentence = "{who} must fly CAP whenever they can.",
  apply = function(values, rule)
    activity.compulsory_cap(rule, values.who)
  end,
})

special.define({
  id = "one-shot",
  title = "One missile attack each",
  summary = "Each of some air units may fire its counter's special SSM once.",
  parameters = { WHO },
  sentence = "{who} may each make one attack with their special SSM, if they have one.",
  apply = function(values, rule)
    missiles.one_shot(rule, values.who)
  end,
})

special.define({
  id = "missile-pool",
  title = "A stock of air-launched missiles",
  summary = "Some air units share a few SSM attacks of a fixed strength and range.",
  parameters = { WHO, number("shots", "Attacks", 3), number("strength", "Strength", 50), number("range", "Range", 2) },
  sentence = "{who} share a stock of SSM attacks: {shots} in all, of strength {strength} and range {range}.",
  apply = function(values, rule)
    missiles.pool(rule, values)
  end,
})

special.define({
  id = "cruise-missiles",
  title = "Cruise missiles",
  summary = "Ships and submarines with a cruise missile rating may fire at bases that are open to attack.",
  parameters = { WHO, number("shots", "Attacks each", 1) },
  sentence = "{who} may make cruise missile attacks, if so armed: {shots} each.",
  apply = function(values, rule)
    missiles.cruise(rule, values)
  end,
})

for _, base in ipairs({
  { kind = "airfield", summary = "Airfields can be attacked, by one side or by both." },
  {
    kind = "port",
    summary = "Ports can be attacked, by one side or by both. With logistics, a damaged one refills nobody.",
  },
}) do
  special.define({
    id = base.kind .. "-attacks",
    title = ("Attacks on %ss"):format(base.kind),
    summary = base.summary,
    parameters = { special.side("side", "Attacking side, if only one", true) },
    sentence = function(values)
      return ("%s may attack %ss."):format(values.side and "The {side} side" or "Both sides", base.kind)
    end,
    apply = function(values, rule)
      base_damage.allow(rule, { kinds = { base.kind }, side = values.side })
    end,
  })
end

special.define({
  id = "set-up-away",
  title = "Setting up at a distance",
  summary = "Some units set up away from others that are already on the map.",
  parameters = { WHO, { id = "from", name = "Away from", kind = "who" }, number("range", "Farther than", 1) },
  sentence = "{who} may not set up within {range} of {from}.",
  apply = function(values, rule, sentence)
    setting_up.away(rule, { who = values.who, from = values.from, range = values.range, why = sentence })
  end,
})

special.define({
  id = "set-up-outside",
  title = "Closed at set-up",
  summary = "Some units may not set up in an area.",
  parameters = { WHO, AREA },
  sentence = "{who} may not set up in {area}.",
  apply = function(values, rule, sentence)
    setting_up.outside(rule, { who = values.who, area = values.area, why = sentence })
  end,
})

require("fleet.authoring.campaign")
