--- The Reinforcement Table (26.1). The rulebook shows only that a result of 7 exists, so every cell is estimated.
local dice = require("lib.dice")
local sides = require("lib.sides")
local tables = require("lib.tables")

-- stylua: ignore
local rows = {
  -- the game's first side, then its second
  {  0, 2, 1 },
  {  1, 3, 2 },
  {  2, 3, 2 },
  {  3, 4, 3 },
  {  4, 4, 3 },
  {  5, 5, 3 },
  {  6, 5, 4 },
  {  7, 6, 4 },
  {  8, 6, 5 },
  {  9, 7, 5 },
  { 10, 7, 6 },
  { 11, 8, 6 },
  { 12, 8, 7 },
}

tables.define({
  id = "reinforcement",
  title = "Reinforcement Table",
  rule = "26.1",
  note = "How many boxes a side's Reinforcement marker advances. Only a special event takes the roll above 9.",
  die = dice.d10,
  row_title = "Roll",
  column_title = "Side",
  columns = { sides.all[1].id, sides.all[2].id },
  rows = rows,
  check = function(value)
    return not (type(value) == "number" and value >= 0) and "a marker advances by 0 or more boxes" or nil
  end,
})
