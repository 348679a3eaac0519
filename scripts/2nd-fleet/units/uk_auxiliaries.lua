--- British amphibious and replenishment ships. Ratings are front/back; N is none.
local sheet = require("2nd-fleet.units.sheet")
local ship = sheet.ship

-- stylua: ignore start
local amphibious = sheet.classes(
                              "type  move  defense  area_aa  close_aa  amphibious", "UK")
amphibious("Fearless",        "  AA   3/2      4/4      0/0       2/1         4/4")
amphibious("North Sea ferry", "  AA   2/1      3/3        N         N         4/4")
amphibious("Round Table",     "  AA   2/1      2/2      0/0       1/1         2/2")

local supply = sheet.classes(
                      "type  move  defense  area_aa  close_aa", "UK")
supply("Fort Grange", "  AM   3/2      3/3      0/0       1/1")
supply("Regent",      "  AM   3/2      3/3        N         N")
supply("Leaf",        "  TK   2/1      4/4        N         N")
supply("Rover",       "  TK   2/1      2/2        N         N")

ship("Intpd", "Intrepid",     "Fearless")
ship("Elk",   "Elk",          "North Sea ferry")
ship("Nrlnd", "Norland",      "North Sea ferry")
ship("SBdvr", "Sir Bedivere", "Round Table")
ship("SLnct", "Sir Lancelot", "Round Table")
ship("STris", "Sir Tristram", "Round Table")
ship("FAust", "Fort Austin",  "Fort Grange")
ship("FGrge", "Fort Grange",  "Fort Grange")
ship("Rgent", "Regent",       "Regent")
ship("Baylf", "Bayleaf",      "Leaf")
ship("BlRvr", "Blue Rover",   "Rover")
-- stylua: ignore end
