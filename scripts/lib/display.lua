--- What the window draws. A game replaces these functions; each sees only one side's view.
local rules = require("lib.rules")
local sides = require("lib.sides")

local display = {}

---@class Badge
---@field text string a few letters
---@field title string what it means
---@field colour string

---@class CardRow
---@field name string
---@field value string
---@field source? string "printed", "estimated" or a package's id

--- A piece's face. Colours are "#rrggbb".
---@class Counter
---@field name string on the counter
---@field title? string on its card
---@field subtitle? string
---@field fill string
---@field ink? string
---@field border? string
---@field symbol? string
---@field top? string[] left, centre and right, above the symbol
---@field bottom? string[] left, centre and right, below the name
---@field damaged? boolean
---@field spent? boolean it has acted, or cannot
---@field badges? Badge[]
---@field card? CardRow[]
---@field notes? string[] for the card
---@field off_chart? boolean shown in a panel only, though it has a place
---@field pile? string pieces at one place are piled by this
---@field rank? integer the lowest is on top of its pile
---@field section? string its heading in the force list

--- A silhouette for counters, or the symbol for a kind of site.
---@class Symbol
---@field id string
---@field name string
---@field shapes integer[][] filled polygons as x, y, x, y… in a box 100 wide and high, y down

---@class Panel
---@field title string
---@field tracks? Track[] drawn first; a box's note shows while it is the current one, or pointed at
---@field boxes? { title: string, text?: string, pieces?: Piece[] }[]
---@field sheet? Sheet drawn last
---@field folded? boolean closed until the player opens it

--- A table of records, such as a roster. The first column holds names; keep the other cells to a few characters.
---@class Sheet
---@field headings string[]
---@field rows { cells: string[], warning?: string, piece?: Piece }[] a row with a warning stands out

---@class Overlay
---@field title string overlays of one title are switched on and off together
---@field colour string
---@field places Place[]
---@field marker? string a few letters, drawn at each place instead of an outline
---@field shade? boolean the places are tinted too, however many, as for weather
---@field optional? boolean off until the player asks

---@class Track
---@field title string where play stands, such as "Turn 2 of 6, PM"
---@field boxes { label: string, note?: string }[]
---@field current integer

---@type Symbol[]
local symbols = {}

--- Adds a symbol. A later one with the same id takes its place.
---@param symbol Symbol
function display.symbol(symbol)
  rules.loading("display.symbol")
  rules.note("adds", ("the symbol '%s'"):format(symbol.id))
  table.insert(symbols, symbol)
end

---@return Symbol[]
function display.symbols()
  return table.clone(symbols)
end

---@param piece Piece
---@return Counter
function display.counter(piece)
  return { name = piece.id, fill = sides.get(piece.side).colour }
end

--- The displays beside the map.
---@return Panel[]
function display.panels()
  return {}
end

---@return Overlay[]
function display.overlays()
  return {}
end

---@return Track?
function display.track() end

return display
