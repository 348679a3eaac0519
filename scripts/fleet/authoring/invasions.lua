--- The special rules of the library for invasions (18.0), and for the Advanced Game's scoring (28.5).
local events = require("lib.events")
local sides = require("lib.sides")
local special = require("lib.special")

local AREA = { id = "area", name = "Area", kind = "area" }

--- A side, by default the one that invades in the printed game.
---@param name string
---@return Parameter
local function side(name)
  local parameter = special.side("side", name)
  parameter.default = sides.all[2].id
  return parameter
end

---@param id string
---@param name string
---@param default integer
---@param min? integer
---@return Parameter
local function number(id, name, default, min)
  return { id = id, name = name, kind = "number", default = default, min = min or 0, max = 99 }
end

special.define({
  id = "invasions",
  title = "Invasions",
  summary = "One side may take the other's bases with marines, parachutists and commandos, and the other may reinforce them.",
  parameters = {
    side("Invader"),
    number("parachutes", "The invader's Parachute markers", 9),
    number("defending_parachutes", "The defender's Parachute markers", 3),
    { id = "commandos", name = "Each side rolls for Commando markers", kind = "flag", default = true },
    number("defense", "Intrinsic defense of a base with none on the map", 3),
    { id = "area", name = "Bases open to invasion, if not all", kind = "area", optional = true },
  },
  sentence = function(values)
    return "Each AM turn, the {side} side may invade enemy bases"
      .. (values.area and " in {area}" or "")
      .. " (18.0). It starts with {parachutes} Parachute markers and the enemy with {defending_parachutes}"
      .. (values.commandos and ", and each rolls for commandos." or ".")
  end,
  apply = function(values, rule)
    require("fleet.advanced.invasion").allow(rule, values)
    require("fleet.captain.campaign.landings")
  end,
})

special.define({
  id = "parachute-reinforcements",
  title = "Parachute reinforcements",
  summary = "In a scenario with invasions, a numbered group of reinforcements brings Parachute markers.",
  parameters = { side("Side"), number("wave", "Group", 1, 1), number("markers", "Markers", 3, 1) },
  sentence = function(values)
    return "{side} reinforcement group {wave} brings {markers} Parachute marker" .. (values.markers > 1 and "s." or ".")
  end,
  apply = function(values)
    require("fleet.advanced.reinforcements")
    local ground_forces = require("fleet.advanced.invasion.ground_forces")
    require("fleet.advanced.reinforcements.tracks").foretell(
      values.side,
      values.wave,
      ground_forces.name("parachutes", values.markers)
    )
    events.on("wave", function(event)
      if event.side == values.side and event.wave == values.wave then
        ground_forces.receive(values.side, "parachutes", values.markers, "26.2")
      end
    end)
  end,
})

special.define({
  id = "base-control",
  title = "Points for captured bases",
  summary = "A side scores for the enemy bases that it controls, as the Armistice marker advances and at the end.",
  parameters = { side("Side"), number("points", "Value of a base with none on the map", 2) },
  sentence = "Each enemy base that the {side} side controls scores its value as negotiations begin, twice that as they"
    .. " progress, and three times that at the end (28.5).",
  apply = function(values)
    require("fleet.advanced.scoring.base_control").score(values)
  end,
})

special.define({
  id = "sea-denial",
  title = "Points for sea denial",
  summary = "A side scores for its attack submarines and Task Forces in an area, as the Armistice marker advances and at the end.",
  parameters = { side("Side"), AREA, number("points", "Points for each", 2, 1) },
  sentence = "Each {side} attack submarine or Task Force in {area} scores {points} at each advance of the Armistice"
    .. " marker, and at the end (28.5).",
  apply = function(values)
    require("fleet.advanced.scoring.sea_denial").score(values)
  end,
})

special.define({
  id = "cargo",
  title = "Points for cargo",
  summary = "Some ships unload, leave play and score in the ports and airfields of an area, while their side controls them.",
  parameters = {
    special.side("side", "Side"),
    { id = "who", name = "Ships", kind = "who" },
    AREA,
    number("points", "Points for each", 6, 1),
    { id = "most", name = "Most ships for one base", kind = "number", optional = true, min = 1, max = 99 },
  },
  sentence = function(values)
    return "{who} unload and leave play on ending a move in a port or an airfield in {area}, if the {side} side"
      .. " controls it (28.5)."
      .. (values.most and " One base takes at most {most}." or "")
  end,
  apply = function(values)
    require("fleet.advanced.scoring.cargo").score(values)
  end,
})
