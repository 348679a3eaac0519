--- 23.1: the Mine markers on the map, and where another may go. They belong to neither side.
local board = require("lib.board")
local events = require("lib.events")
local lists = require("lib.lists")
local state = require("lib.state")
local theatre = require("fleet.advanced.theatre")
local words = require("fleet.words")

local minefields = {}

--- How many Mine markers the game has.
minefields.markers = 10

--- How many one hex holds.
minefields.per_hex = 4

state.declare({
  mines = { default = {} }, -- by hex, how many markers it has
})

events.declare({
  "mine-laid", -- side, at
  "mine-roll", -- pieces, at, hits: a force is leaving a mined hex
  "minesweeping", -- at, swept
})

--- How many mines a hex has.
---@param place Place
---@return integer
function minefields.at(place)
  return state.now.mines[place] or 0
end

--- The mined hexes, in the order of their numbers.
---@return Place[]
function minefields.places()
  local places = {}
  for place in pairs(state.now.mines) do
    places[#places + 1] = place
  end
  return places
end

--- How many markers are off the map.
---@return integer
function minefields.spare()
  local spare = minefields.markers
  for _, count in pairs(state.now.mines) do
    spare = spare - count
  end
  return spare
end

--- Why a mine may not be laid in a hex. Entries get `(place, more)`, where `more` are about to be laid there first.
minefields.restrictions = lists.restrictions("laying mines", {
  {
    id = "coast",
    rule = "23.1",
    refuses = function(place)
      return not table.find(theatre.coasts, board.terrain(place)) and "Mines are laid only in coastal hexes."
    end,
  },
  {
    id = "islands",
    rule = "23.1",
    refuses = function(place)
      return board.is(place, "islands") and "A hex that holds nothing but islands cannot be mined."
    end,
  },
  {
    id = "full",
    rule = "23.1",
    refuses = function(place, more)
      return minefields.at(place) + more >= minefields.per_hex
        and ("A hex holds at most %s."):format(words.count(minefields.per_hex, "mine"))
    end,
  },
})

--- Puts markers in a hex, or with a negative number takes them out.
---@param place Place
---@param markers integer
function minefields.add(place, markers)
  local mines, count = table.clone(state.now.mines), minefields.at(place) + markers
  mines[place] = count > 0 and count or nil
  state.set("mines", mines)
end

return minefields
