--- 23.3: the Minesweeping Phase. Each mined hex gets one roll, which may take one marker away.
local advice = require("fleet.options.mines.advice")
local ask = require("lib.ask")
local board = require("lib.board")
local collections = require("lib.collections")
local dice = require("lib.dice")
local events = require("lib.events")
local minefields = require("fleet.options.mines.minefields")
local orders = require("lib.orders")
local phases = require("fleet.advanced.phases")
local pieces = require("lib.pieces")
local sequence = require("lib.sequence")
local sides = require("lib.sides")
local tables = require("lib.tables")
local theatre = require("fleet.advanced.theatre")
local who = require("fleet.special.who")
local words = require("fleet.words")

local sweeping = {}

--- How far from a ship its helicopters sweep.
sweeping.aerial_range = 10

local ELSEWHERE, AERIAL, HIGHEST = "Any other coast", "Aerial minesweeping", "Highest roll"

local rows = {}
for index, coast in ipairs(theatre.sweeping.coasts) do
  rows[index] = { coast.name, coast.roll }
end

tables.define({
  id = "minesweeping",
  title = "Minesweeping Chart",
  rule = "23.3",
  note = "This roll or a lower one removes one Mine marker from the hex.",
  row_title = "Coast",
  columns = { HIGHEST },
  rows = collections.joined({ rows, { { ELSEWHERE, 0 }, { AERIAL, 1 } } }),
  printed = theatre.sweeping.printed,
  check = function(value)
    if type(value) ~= "number" or value < -1 or value > 9 then
      return "write a roll from 0 to 9, or -1 for never"
    end
  end,
})

--- The chart's cell for the ordinary sweeping of a hex.
---@param place Place
---@return Cell
function sweeping.cell(place)
  local coast = collections.find(theatre.sweeping.coasts, function(coast)
    return board.is(place, coast.region)
  end)
  return tables.cell("minesweeping", coast and coast.name or ELSEWHERE, HIGHEST)
end

--- Why a side cannot sweep a hex from the air.
---@param side string
---@param place Place
---@return string|false
local function why_not_aerial(side, place)
  local aerial = theatre.sweeping.aerial
  if minefields.at(place) == 0 then
    return "That hex has no mines."
  elseif not board.is(place, { regions = aerial.regions }) then
    return ("Helicopters sweep only the %s."):format(board.words({ regions = aerial.regions }))
  end
  return who.count(aerial.who, pieces.near(place, sweeping.aerial_range, side)) == 0
    and ("No ship with minesweeping helicopters is within %d hexes."):format(sweeping.aerial_range)
end

--- The hex, if any, that a side sweeps from the air.
---@param side string
---@return Place?
local function choose_aerial(side)
  local places = collections.filter(minefields.places(), function(place)
    return not why_not_aerial(side, place)
  end)
  return places[1]
    and ask.place({
      side = side,
      kind = "aerial-sweep",
      rule = "23.3",
      prompt = "Choose one mined hex for your helicopters to sweep this turn, with a better chance than usual.",
      area = { places = places },
      options = { { key = "none", label = "No aerial sweep", done = true } },
      why_place = function(place)
        return why_not_aerial(side, place) or nil, "23.3"
      end,
      suggest = function()
        local worst = collections.best(places, function(place)
          return -advice.value(side, place)
        end) --[[@as Place]]
        return advice.value(side, worst) <= 0 and worst or "none"
      end,
      about = { places = places },
    })
end

--- Rolls for one hex.
---@param arguments { at: Place, aerial: boolean }
function sweeping.sweep(arguments)
  local place, roll = arguments.at, dice.roll(dice.d10)
  local cell = arguments.aerial and tables.cell("minesweeping", AERIAL, HIGHEST) or sweeping.cell(place)
  local swept = roll.total <= cell.value
  if swept then
    minefields.add(place, -1)
  end
  events.emit("minesweeping", {
    text = ("%s at %s clears %s, leaving %s."):format(
      arguments.aerial and AERIAL or "Minesweeping",
      board.name(place),
      swept and "a mine" or "nothing",
      words.count(minefields.at(place), "mine")
    ),
    rule = "23.3",
    at = place,
    swept = swept,
    roll = roll,
    cell = cell,
  })
end

--- The Minesweeping Phase. The helicopters are sent before any roll.
function sweeping.phase()
  local aerial = nil
  for _, side in ipairs(sides.all) do
    aerial = aerial or choose_aerial(side.id)
  end
  for _, place in ipairs(minefields.places()) do
    sequence.push("fleet.sweep", { at = place, aerial = place == aerial })
  end
end

sequence.procedure("fleet.sweep", sweeping.sweep)
phases.add({ id = "minesweeping", title = "Minesweeping Phase", rule = "23.3", run = sweeping.phase })

orders.declare({
  kind = "aerial-sweep",
  title = "Aerial minesweeping",
  default = "usual",
  choices = {
    {
      key = "usual",
      label = "Where mines hurt you most",
      answer = function(request)
        return request.suggest()
      end,
    },
  },
})

return sweeping
