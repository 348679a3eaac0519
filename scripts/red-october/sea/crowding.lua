--- Crowding: how many ship pieces of a side may share a space when its move is over.
local collections = require("lib.collections")
local counters = require("red-october.counters")
local pieces = require("lib.pieces")
local spaces = require("red-october.spaces")
local task_forces = require("red-october.task_forces")

local crowding = {}

--- A task force counts as one.
crowding.limit = 3

--- Why these ships may not share a space at sea.
---@param ships Piece[] of one side
---@param loose? table<string, boolean> by id, ships to count as out of their task forces
---@return string? why
---@return string? rule
function crowding.refusal(ships, loose)
  local forces, others, submarine = {}, 0, false
  for _, ship in ipairs(ships) do
    if not ship.force or loose and loose[ship.id] then
      others, submarine = others + 1, submarine or ship.kind == "submarine"
    elseif not table.find(forces, ship.force) then
      table.insert(forces, ship.force)
    end
  end
  local why = #forces > 1 and "Two of your task forces cannot share a space at sea."
    or #forces > 0 and submarine and "Your submarines cannot share a space at sea with your task force."
    or #forces + others > crowding.limit
      and ("At most %d of your ship pieces share a space at sea."):format(crowding.limit)
  return why or nil, why and "Crowding" or nil
end

--- Whether a group could share a space at sea with the ships of its side that are there now.
---@param group Piece[]
---@param place Place
---@return boolean
function crowding.has_room(group, place)
  local others = collections.filter(pieces.at(place, group[1].side), function(piece)
    return counters.is_ship(piece) and not table.find(group, piece)
  end)
  return #others == 0 or not crowding.refusal(collections.joined({ others, group }))
end

--- A side's ships at sea, a list for each space.
---@param side string
---@return Piece[][]
function crowding.stacks(side)
  return collections.grouped(pieces.all(side), function(piece)
    return counters.is_ship(piece) and piece.at and not spaces.is_port(piece.at) and piece.at
  end)
end

--- The ships that leave their task force if a group moves without the rest of it, by id. The task force goes with the
--- group if that has most of its ships, or more than could sail loose; otherwise it stays behind.
---@param group Piece[]
---@return table<string, boolean>
function crowding.detaching(group)
  local loose = {}
  for _, going in ipairs(task_forces.among(group)) do
    local staying = collections.filter(task_forces.ships(going[1].side, going[1].force), function(ship)
      return not table.find(going, ship)
    end)
    local main_body = #staying == 0 or #going > math.min(#staying, crowding.limit)
    for _, ship in ipairs(main_body and staying or going) do
      loose[ship.id] = true
    end
  end
  return loose
end

--- The spaces that a group would crowd by stopping there.
---@param group Piece[]
---@param counted fun(ship: Piece): boolean which of the side's other ships to count
---@return Place[]
function crowding.full(group, counted)
  local places, loose = {}, crowding.detaching(group)
  for _, stack in ipairs(crowding.stacks(group[1].side)) do
    local others = collections.filter(stack, function(ship)
      return counted(ship) and not table.find(group, ship)
    end)
    places[#places + 1] = #others > 0 and crowding.refusal(collections.joined({ others, group }), loose) and stack[1].at
      or nil
  end
  return places
end

return crowding
