--- Base hexes (5.5), and where aircraft may land (5.4, 6.0).
local board = require("lib.board")
local collections = require("lib.collections")
local counters = require("fleet.counters")
local lists = require("lib.lists")
local pieces = require("lib.pieces")

local bases = {}

--- 6.0: how many interceptors and attack aircraft an airfield holds.
bases.airfield_limit = 4

--- What the types that count towards that limit are called.
bases.limited_types = "interceptor and attack"

--- What a prompt adds about the cost of changing airfields. There is none.
---@return string
function bases.rebasing_warning()
  return ""
end

--- Whether a hex is a base; of one kind, such as "port", if given.
---@param place Place
---@param kind? string
---@return boolean
function bases.is(place, kind)
  local site = board.site(place)
  return site ~= nil and #site.kinds > 0 and (not kind or table.find(site.kinds, kind) ~= nil)
end

--- Whose base a hex is.
---@param place Place
---@return string?
function bases.owner(place)
  local site = board.site(place)
  return site and #site.kinds > 0 and site.side or nil
end

--- A side's bases, or everyone's; of one kind, if given.
---@param side? string
---@param kind? string
---@return Place[]
function bases.places(side, kind)
  local places = {}
  for _, site in ipairs(board.sites) do
    if (not side or bases.owner(site.at) == side) and (side and not kind or bases.is(site.at, kind)) then
      places[#places + 1] = site.at
    end
  end
  return places
end

--- An aircraft's carrier, in play or not.
---@param aircraft Piece
---@return Piece?
function bases.carrier(aircraft)
  return aircraft.carrier and pieces.get(aircraft.carrier) or nil
end

--- 5.4: whether an aircraft that is aloft has lost the place it must come back to.
---@param aircraft Piece
---@return boolean
function bases.is_homeless(aircraft)
  local carrier = bases.carrier(aircraft)
  return carrier ~= nil and carrier.removed ~= false
end

--- 6.0: whether an air unit counts towards the limit of an airfield.
---@param aircraft Piece
---@param _place Place
---@return boolean
function bases.takes_a_place(aircraft, _place)
  return not aircraft.carrier and counters.type(aircraft).tactical == true
end

--- Why aircraft may not land together in a hex. Entries get `(aircraft, place)`.
bases.landing = lists.restrictions("landing", {
  {
    id = "own-base",
    rule = "5.4",
    refuses = function(aircraft, place)
      for _, piece in ipairs(aircraft) do
        local carrier = bases.carrier(piece)
        if carrier and carrier.at ~= place then
          return "Carrier aircraft land only on their own carrier."
        elseif not carrier and not (bases.owner(place) == piece.side and bases.is(place, "airfield")) then
          return "Aircraft from ashore land only on a friendly airfield."
        end
      end
    end,
  },
  {
    -- Aircraft on CAP keep their places. Those on strategic missions do not.
    id = "airfield-full",
    rule = "6.0",
    refuses = function(aircraft, place)
      local count = collections.count(aircraft, function(piece)
        return bases.takes_a_place(piece, place)
      end)
      for _, piece in ipairs(count > 0 and pieces.at(place, aircraft[1].side) or {}) do
        if bases.takes_a_place(piece, place) and not piece.mission and not table.find(aircraft, piece) then
          count = count + 1
        end
      end
      return count > bases.airfield_limit
        and ("An airfield holds at most %d %s units."):format(bases.airfield_limit, bases.limited_types)
    end,
  },
})

--- Every hex where the aircraft may land together.
---@param aircraft Piece[]
---@return Place[]
function bases.landings(aircraft)
  local carrier = bases.carrier(aircraft[1])
  return collections.filter(carrier and { carrier.at } or bases.places(aircraft[1].side, "airfield"), function(place)
    return place and not bases.landing:refusal(aircraft, place)
  end)
end

return bases
