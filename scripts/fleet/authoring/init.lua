--- What the Fleet games tell the editor. A game adds the vocabulary of its map.
local authoring = require("lib.authoring")
local collections = require("lib.collections")
local colours = require("fleet.display.colours")
local counters = require("fleet.counters")
local rules = require("lib.rules")
local units = require("lib.units")
local who = require("lib.who")
local words = require("fleet.words")

require("fleet.authoring.checks")
require("fleet.authoring.library")
require("fleet.authoring.invasions")
require("fleet.authoring.politics")

local fleet = {}

rules.wrap(who, "trait", function(trait, unit, key)
  return key == "kind" and (counters.type_named(unit.type) or {}).kind or key ~= "kind" and trait(unit, key)
end)

rules.wrap(who, "name", function(name, key, value)
  return key == "kind" and words.kind(value)
    or key == "type" and (counters.type_named(value) or {}).name
    or key == "nation" and colours.of(value).name
    or name(key, value)
end)

---@return Named[]
local function nations()
  local seen, named = {}, {}
  for _, unit in ipairs(units.all()) do
    if not seen[unit.nation] then
      seen[unit.nation], named[#named + 1] = true, { id = unit.nation, name = colours.of(unit.nation).name }
    end
  end
  return named
end

--- Declares a game's vocabulary, once it has its units and their colours.
---@param map { miles_per_hex: integer, site_kinds?: table[] } its scale, and its bases besides ports and airfields
function fleet.declare(map)
  local tags = { "nation", "close_aa" }
  local kinds = {
    { id = "port", name = "Port", tags = tags },
    { id = "airfield", name = "Airfield", tags = tags },
    unpack(map.site_kinds or {}),
  }
  for index, kind in ipairs(kinds) do -- 18.1: a base of any kind can be invaded
    kinds[index] = table.clone(kind)
    kinds[index].tags = collections.joined({ kind.tags or {}, { "defense", "points" } })
  end
  authoring.declare({
    kinds = {
      { id = "surface", name = "Ships" },
      { id = "submarine", name = "Submarines" },
      { id = "air", name = "Aircraft" },
    },
    group = "Group",
    fields = { { id = "nation", name = "Nation", kind = "text", optional = true, choices = nations() } },
    losses = { { id = "sunk", name = "sunk" }, { id = "destroyed", name = "destroyed" } },
    traits = { { id = "kind", name = "Kind" }, { id = "type", name = "Type" }, { id = "nation", name = "Nation" } },
    map = {
      miles_per_hex = map.miles_per_hex,
      water = "sea",
      mixed = "coastal",
      land = "land",
      land_hexside = "land",
      layers = {
        { id = "zone", name = "Strategic air zones", look = "Border", covers = true },
        { id = "sheet", name = "Map sheets" },
      },
      site_kinds = kinds,
      site_tags = {
        { id = "nation", name = "Nation", kind = "text", optional = true, choices = nations() },
        { id = "close_aa", name = "Close anti-air", kind = "number", optional = true, default = 5, min = 0, max = 20 },
        { id = "defense", name = "Intrinsic defense", kind = "number", optional = true, min = 0, max = 99 },
        { id = "points", name = "Victory points if captured", kind = "number", optional = true, min = 0, max = 99 },
      },
    },
  })
end

return fleet
