--- What the rules on the seasons, weather, SOSUS, deep mode and mines need to know of a game's seas and navies.
--- A game replaces these before its options load. A mod changes the rows of a table with `tables.patch`.
local theatre = {}

--- The rows of a table, as in a TableDefinition, and the cells that the rulebook gives.
---@class TheatreTable
---@field rows (integer|string)[][]
---@field printed? "all"|(integer|string)[][]

--- 16.0: for each period, the dark turns in the north and in the south, and what drift ice is.
---@type TheatreTable
theatre.seasons = { rows = {} }

--- 16.1: the names of the zones that have the southern hours of daylight.
---@type string[]
theatre.southern_zones = {}

--- 16.1: the aircraft whose Anti-Air values fall in the dark.
---@type Who
theatre.day_fighters = { id = {} }

--- 17.0: for each roll, the weather in each period.
---@type TheatreTable
theatre.weather = { rows = {} }

--- 17.0: for each roll, the names of zones, joined by " + ".
---@type TheatreTable
theatre.zones = { rows = {} }

--- 19.1: the submarines that SOSUS hears.
---@type Who
theatre.sosus_quarry = { id = {} }

--- 22.1: the terrains that are too shallow for deep mode.
---@type string[]
theatre.shoals = { "coastal" }

--- The submarines whose task is to hide, for suggestions.
---@type Who
theatre.hiders = { id = {} }

--- 23.1: the terrains that can be mined.
---@type string[]
theatre.coasts = { "coastal" }

--- 23.1: the submarines that lay mines.
---@type Who
theatre.minelayers = { id = {} }

--- 23.3: the highest roll that sweeps a mine on each coast that beats the usual 0, and who sweeps from the air where.
---@class Sweeping
---@field coasts { region: string, name: string, roll: integer }[]
---@field aerial { who: Who, regions: string[] }
---@field printed? "all"

---@type Sweeping
theatre.sweeping = { coasts = {}, aerial = { who = { id = {} }, regions = {} } }

--- 5.3, 16.2: the hexes that count as pack ice; nil in a game that has none.
---@return Area?
function theatre.pack_ice()
  return nil
end

return theatre
