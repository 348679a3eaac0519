--- The map: places, regions, distances and routes. Places off the scenario's sheets do not exist.
local host = require("host")

local board = {}

--- A hex's number as text, such as "0642", or the id of a space on an area map.
---@alias Place string

--- A set of places: those listed plus the regions, grown by `range`, then narrowed. A terrain's id
--- is a region too, and a bare string is short for `{ regions = { it } }`.
---@class AreaSpec
---@field places? Place[]
---@field regions? string[]
---@field range? integer
---@field only? string[] keep what lies in one of these regions
---@field except? string[] drop what lies in these regions
---@field invert? boolean take everything else

---@alias Area AreaSpec|string

--- Something in the way, with the reason that a refusal gives.
---@class Obstacle
---@field area? Area
---@field hexside? string a hexside feature that cannot be crossed
---@field closed? boolean the area cannot be entered
---@field stop? boolean entering the area ends the move
---@field no_end? boolean the area can be passed through, but no move ends there
---@field cost? integer what entering the area costs, if not 1
---@field avoid? boolean of equally short paths, take one that keeps out of the area
---@field reserve? boolean enough allowance must remain to reach the area, as the crow flies
---@field why? string
---@field rule? string

---@class Route
---@field from Place
---@field allowance integer
---@field rule? string the rule that limits the allowance
---@field obstacles? Obstacle[]

---@class Site
---@field at Place
---@field name string
---@field kinds string[]
---@field side? string
---@field tags table<string, string>

--- The number of steps between two places, whatever the terrain.
---@type fun(a: Place, b: Place): integer
board.distance = host.distance

---@type fun(place: Place): Place[]
board.neighbours = host.neighbours

--- The id of a place's terrain.
---@type fun(place: Place): string
board.terrain = host.terrain

--- Whether a place lies in an area.
---@type fun(place: Place, area: Area): boolean
board.is = host.is_in

--- `board.is` for one area and many places. It is far quicker with an area that has been made up during play.
---@param area Area
---@return fun(place: Place): boolean
function board.tester(area)
  if type(area) == "string" or not area.places then
    return function(place)
      return board.is(place, area)
    end
  end
  local inside = {}
  for _, place in ipairs(board.places(area)) do
    inside[place] = true
  end
  return function(place)
    return inside[place] or false
  end
end

--- The places of an area, in the order of their numbers.
---@type fun(area: Area): Place[]
board.places = host.places

--- Whether the hexside between two neighbours has a feature.
---@type fun(a: Place, b: Place, feature: string): boolean
board.hexside = host.hexside

--- The id of the first region of a layer that holds a place.
---@type fun(place: Place, layer: string): string?
board.region_of = host.region_of

--- The regions of a layer that have places in play, each with the ids of those that it touches.
---@type fun(layer: string): { id: string, name: string, touches: string[] }[]
board.regions = host.regions

--- The named places in play.
---@type Site[]
board.sites = host.sites

---@type table<Place, Site>
local site_at = {}
for _, site in ipairs(board.sites) do
  site_at[site.at] = site
end

---@param place Place
---@return Site?
function board.site(place)
  return site_at[place]
end

--- A place as players say it: "Bodo (3516)", "2010", or the name of a space.
---@param place Place
---@return string
function board.name(place)
  return host.space_names[place] or site_at[place] and ("%s (%s)"):format(site_at[place].name, place) or place
end

---@param ids? string[]
---@param name fun(id: string): string
---@param names? string[]
---@return string[]
local function named(ids, name, names)
  names = names or {}
  for _, id in ipairs(ids or {}) do
    table.insert(names, name(id))
  end
  return names
end

---@param id string
---@return string
local function region_name(id)
  return host.region_names[id] or id
end

--- An area as players say it, such as "the area within 3 of Bodo (3516), sea only".
---@param area Area
---@return string
function board.words(area)
  local spec = type(area) == "string" and { regions = { area } } or area --[[@as AreaSpec]]
  local names = named(spec.places, board.name, named(spec.regions, region_name))
  local text = #names > 8 and ("%s or %d other places"):format(table.concat(names, ", ", 1, 3), #names - 3)
    or table.concat(names, " or ")
  text = (spec.range or 0) > 0 and ("the area within %d of %s"):format(spec.range, text) or text
  local only, except = named(spec.only, region_name), named(spec.except, region_name)
  text = #only > 0 and ("%s, %s only"):format(text, table.concat(only, " or ")) or text
  text = #except > 0 and ("%s, but not %s"):format(text, table.concat(except, " or ")) or text
  return spec.invert and (text == "" and "any place" or "any place outside " .. text) or text
end

--- Where a route can end, other than where it starts, and what each costs.
---@type fun(route: Route): Place[], integer[]
board.reach = host.reach

--- The best path through the waypoints, without its start, and its cost; or nil, why and the rule.
---@type fun(route: Route, waypoints: Place[]): Place[]?, any, string?
board.path = host.path

--- The best path to each of `ends`, without its start; `false` where the move cannot end.
---@type fun(route: Route, ends: Place[]): (Place[]|false)[]
board.paths = host.paths

--- What it costs to get from each of `places` to `goal` over any number of moves, counting a
--- forced stop as a whole allowance; `false` where there is no way.
---@type fun(route: Route, goal: Area, places: Place[]): (integer|false)[]
board.travel = host.travel

--- The shortest paths from `a` to `b`, straightest first, each without `a`; at most 64.
---@type fun(a: Place, b: Place): Place[][]
board.lines = host.lines

return board
