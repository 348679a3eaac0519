--- 24.3: as a carrier enters the game, its owner may trade two light attack squadrons for a second heavy one.
local ask = require("lib.ask")
local collections = require("lib.collections")
local events = require("lib.events")
local rules = require("lib.rules")
local scenario = require("lib.scenario")
local setup = require("fleet.setup")
local units = require("lib.units")

local heavy_wings = {}

--- The nation whose carriers may, the unit of which they give up two, and the one that they gain.
heavy_wings.nation, heavy_wings.light, heavy_wings.heavy = "US", "F18", "A6"

--- The seasons with more dark turns than light, in which only the heavy squadrons would do much (16.1).
local DARK = { ["january-february"] = true, ["march-april"] = true }

rules.wrap(setup, "units", function(listed, line)
  local wing, light, heavy = listed(line), heavy_wings.light, heavy_wings.heavy
  local count = collections.count(wing, function(id)
    return id == light
  end)
  local carrier = line.aboard and count >= 2 and units.get(setup.stand_in(line.aboard))
  if not carrier or carrier.nation ~= heavy_wings.nation or carrier.type ~= "CV" then
    return wing
  end
  local key = ask.option({
    side = line.side,
    kind = "air-wing",
    rule = "24.3",
    prompt = ("Choose the air wing of %s, for the whole game."):format(carrier.name),
    options = {
      { key = "standard", label = "Standard", done = true },
      { key = "heavy", label = ("Heavy: one more %s in place of two %s"):format(heavy, light) },
    },
    suggest = DARK[scenario.options.season] and "heavy" or "standard",
    setup = not (line.turn or line.wave),
    about = { carrier = carrier.id, wing = wing },
  })
  if key == "heavy" then
    wing = table.clone(wing)
    table.remove(wing, table.find(wing, light))
    wing[table.find(wing, light)] = heavy
    events.emit("note", { text = carrier.name .. " embarks a heavy wing.", rule = "24.3" })
  end
  return wing
end)

return heavy_wings
