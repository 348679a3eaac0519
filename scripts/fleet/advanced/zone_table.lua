--- 17.0, 25.2: the Zone Table. A map with zones that the game's table does not name gets one dealt from its own.
local collections = require("lib.collections")
local dice = require("lib.dice")
local tables = require("lib.tables")
local theatre = require("fleet.advanced.theatre")
local zones = require("fleet.strategic.zones")

local zone_table = {}

local JOINER, NONE = " + ", "none"

--- A quarter of the zones to each roll, in rotation, so that each comes up about as often as on the stock maps.
---@return TheatreTable
local function dealt()
  local count, rows = #zones.all, {}
  local each = math.ceil(count / 4)
  for roll = 0, 9 do
    local names = {}
    for index = 1, each do
      names[index] = zones.all[(roll * each + index - 1) % count + 1].name
    end
    rows[roll + 1] = { roll, count > 0 and table.concat(names, JOINER) or NONE }
  end
  return { rows = rows }
end

---@param name string
---@param rows (integer|string)[][]
---@return boolean
local function is_listed(name, rows)
  return collections.find(rows, function(row)
    return (JOINER .. row[2] .. JOINER):find(JOINER .. name .. JOINER, 1, true)
  end) ~= nil
end

local has_own_zones = #zones.all == 0
  or collections.find(zones.all, function(zone)
    return not is_listed(zone.name, theatre.zones.rows)
  end)
local chart = has_own_zones and dealt() or theatre.zones

tables.define({
  id = "zone",
  title = "Zone Table",
  rule = "17.0",
  note = "The zones that bad weather or a command failure affects. Those out of play are passed over.",
  die = dice.d10,
  row_title = "Roll",
  columns = { "Zones" },
  rows = chart.rows,
  printed = chart.printed,
  check = function(value)
    for _, name in ipairs(tostring(value):split(JOINER)) do
      if name ~= NONE and not is_listed(name, chart.rows) then
        return ('no zone is called "%s"; write the names of zones joined by "%s", or "%s"'):format(name, JOINER, NONE)
      end
    end
  end,
})

--- Rolls on the table. The caller logs the roll and the cell.
---@return string[] ids of the zones in play that it names, perhaps none
---@return Roll roll
---@return Cell cell
function zone_table.roll()
  local roll = dice.roll(dice.d10)
  local cell, ids = tables.lookup("zone", roll.total, "Zones"), {}
  for _, zone in ipairs(zones.all) do
    ids[#ids + 1] = is_listed(zone.name, { { roll.total, cell.value } }) and zone.id or nil
  end
  return ids, roll, cell
end

return zone_table
