--- 18.1 to 18.4: where each kind of assault can be made, by whom, and what it leaves in the base.
local air_cover = require("fleet.advanced.invasion.air_cover")
local bases = require("fleet.bases")
local board = require("lib.board")
local collections = require("lib.collections")
local conditions = require("fleet.advanced.conditions")
local counters = require("fleet.counters")
local events = require("lib.events")
local ground_forces = require("fleet.advanced.invasion.ground_forces")
local lists = require("lib.lists")
local pieces = require("lib.pieces")
local referee = require("lib.referee")
local relocation = require("fleet.advanced.invasion.relocation")
local sides = require("lib.sides")
local state = require("lib.state")
local units = require("lib.units")

local assaults = {}

--- The side whose bases are fought over. No marker goes in the other's.
assaults.defender = sides.all[1].id

--- The rule for each kind of troops.
assaults.rules = { marines = "18.2", parachutes = "18.3", commandos = "18.4" }

pieces.declare({
  landed = { default = false }, -- 18.2: an assault ship that has put its marines ashore
  raided = { default = 0 }, -- 18.4: the last turn in which a submarine landed commandos
})

events.declare({
  "assault", -- side, troops, amount, at
})

local HAS_RATING = collections.find((select(2, units.columns())), function(column)
  return column.id == "amphibious"
end) ~= nil

--- Why a side may not place markers in a hex, whatever the weather. Entries get `(side, place)`.
assaults.restrictions = lists.restrictions("invasion hexes", {
  {
    id = "defender's-bases",
    rule = "18.1",
    refuses = function(_, place)
      return bases.owner(place) ~= assaults.defender
        and ("Ground forces go only in %s bases."):format(sides.get(assaults.defender).name)
    end,
  },
})

--- 18.1: the bases in which a side may place markers, when the weather allows.
---@param side string
---@return Place[]
function assaults.targets(side)
  return collections.filter(bases.places(assaults.defender), function(place)
    return not assaults.restrictions:refusal(side, place)
  end)
end

--- Why a side can make no assault of any kind on a hex now.
---@param side string
---@param place Place
---@return string? why
---@return string? rule
function assaults.refusal(side, place)
  local why, rule = assaults.restrictions:refusal(side, place)
  local weather = conditions.weather(place)
  if not why and weather ~= "clear" then
    return ("No assault can be made in a %s."):format(weather), "17.0"
  end
  return why, rule
end

--- 18.2: the value of the marines that a ship has aboard. Where counters have no Amphibious Assault value, an assault
--- ship's Defense stands in for it.
---@param ship Piece
---@return integer
function assaults.marines(ship)
  if ship.unit.type ~= "AA" or ship.landed then
    return 0
  end
  return counters.value(ship, HAS_RATING and "amphibious" or "defense")
end

--- The marines aboard some ships.
---@param ships Piece[]
---@return integer
function assaults.total_marines(ships)
  local total = 0
  for _, ship in ipairs(ships) do
    total = total + assaults.marines(ship)
  end
  return total
end

--- 18.2, 18.4: where a side's vessels must be to land troops in a base. Only its owner's may be in the hex itself.
---@param side string
---@param place Place
---@return Place[]
function assaults.approaches(side, place)
  local around = collections.filter(board.neighbours(place), function(hex)
    return board.terrain(hex) ~= "land"
  end)
  return bases.owner(place) == side and collections.with(around, place) or around
end

--- The assault ships, or the submarines, that are placed and ready to land troops in a base.
---@param side string
---@param place Place
---@param troops "marines"|"commandos"
---@return Piece[]
function assaults.vessels(side, place, troops)
  return collections.filter(pieces.near(place, 1, side), function(piece)
    if piece.at == place and bases.owner(place) ~= side then
      return false
    elseif troops == "marines" then
      return assaults.marines(piece) > 0
    end
    return counters.kind(piece) == "submarine" and piece.raided ~= state.now.turn
  end)
end

--- Why a side cannot put one kind of troops in a base that is open to it.
---@param side string
---@param place Place
---@param troops Troops
---@return string? why
---@return string? rule
function assaults.lacks(side, place, troops)
  local rule = assaults.rules[troops]
  if troops == "marines" then
    return #assaults.vessels(side, place, "marines") == 0 and "No loaded assault ship is next to it." or nil, rule
  elseif
    ground_forces.in_hand(side, troops --[[@as "parachutes"|"commandos"]]) == 0
  then
    return ("You have no %s left."):format(troops), rule
  elseif troops == "commandos" then
    return #assaults.vessels(side, place, "commandos") == 0 and "No submarine next to it can land commandos." or nil,
      rule
  end
  local cover = air_cover.against(side, place)
  return air_cover.refusal(#cover > 0 and air_cover.escorts(side, place) or {}, cover)
end

---@param side string
---@param place Place
---@param troops Troops
---@param amount integer
---@param deed string
local function put(side, place, troops, amount, deed)
  ground_forces.place(place, side, troops, amount)
  local text = ("The {side} side %s %s, where it now has %d against %d."):format(
    deed,
    board.name(place),
    ground_forces.strength(place, side),
    ground_forces.strength(place, sides.enemy(side))
  )
  local rule = assaults.rules[troops]
  events.emit("assault", { text = text, rule = rule, side = side, troops = troops, amount = amount, at = place })
end

--- The units have a line of their own, so that a house rule can hide them while the assault is seen.
---@param text string
---@param list Piece[]
---@param troops Troops
local function credit(text, list, troops)
  events.emit("note", { text = text, rule = assaults.rules[troops], pieces = list, detail = true })
end

--- 18.2: ships land all their marines.
---@param place Place
---@param ships Piece[]
function assaults.land_marines(place, ships)
  local value = assaults.total_marines(ships)
  for _, ship in ipairs(ships) do
    pieces.set(ship, "landed", true)
  end
  put(ships[1].side, place, "marines", value, ("lands marines worth %d at"):format(value))
  credit("They come from {pieces}.", ships, "marines")
end

--- 18.4: each submarine lands one Commando marker.
---@param place Place
---@param submarines Piece[]
function assaults.land_commandos(place, submarines)
  for _, submarine in ipairs(submarines) do
    pieces.set(submarine, "raided", state.now.turn)
  end
  local deed = ("lands %s at"):format(ground_forces.name("commandos", #submarines))
  put(submarines[1].side, place, "commandos", #submarines, deed)
  credit("They come from {pieces}.", submarines, "commandos")
end

--- 18.3: drops Parachute markers. Their escort does nothing else that day.
---@param side string
---@param place Place
---@param count integer
---@param escort Piece[]
function assaults.drop(side, place, count, escort)
  put(side, place, "parachutes", count, ("drops %s on"):format(ground_forces.name("parachutes", count)))
  if #escort > 0 then
    air_cover.note_escort(side, place)
    relocation.stand_down(escort, "parachute-escort")
    credit("The escort, {pieces}, can do no more until the Night turn ends.", escort, "parachutes")
  end
end

referee.offer({
  id = "re-embark",
  title = "Give back its marines",
  applies = function(ship)
    return ship.landed
  end,
  apply = function(ship)
    pieces.set(ship, "landed", false)
  end,
})

return assaults
