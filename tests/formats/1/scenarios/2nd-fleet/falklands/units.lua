--- The ships and aircraft of 1982 that the game lacks. Every rating here is model-estimated, on the game's scale.
local colours = require("fleet.display.colours")
local units = require("lib.units")

colours.define("AR", { name = "Argentine", fill = "#a9261f", air = "#c2452f", ink = "#fff6e3", border = "#54110d" })

-- Classes with no near relative in the game. Ratings are front/back; N is none.
local sheet = require("fleet.sheet").reader({
  nations = { nato = "UK", soviet = "AR" },
  flags = "noisy finds_submarines",
  printed = {},
})

-- stylua: ignore start
local ships = sheet.classes(
                          "nation type move defense ssm ssm_range asw area_aa close_aa close_combat")
ships("Centaur",          "    UK   CV  4/2     6/6   N         N 8/4     0/0      2/1          1/1")
ships("County",           "    UK   DD  4/2     3/3 4/2       1/1 3/2     1/1      2/1          8/4")
ships("Rothesay",         "    UK   FF  4/2     2/2   N         N 3/2     0/0      1/1          4/2")
ships("Colossus",         "    AR   CV  3/2     5/5   N         N 4/2     0/0      2/1          1/1")
ships("Brooklyn",         "    AR   CL  3/2     5/5   N         N   N     0/0      2/1         14/7")
ships("Allen M. Sumner",  "    AR   DD  4/2     2/2 4/2       1/1 1/1     0/0      1/1          8/4")
ships("A69",              "    AR   FF  3/2     2/2 4/2       1/1 2/1     0/0      1/1          6/3")

local submarines = sheet.classes(
                       "nation type move defense torpedo asw")
submarines("Type 209", "    AR   SS  2/1     7/7    10/5 2/1")

local aircraft = sheet.classes(
                              "nation type steps  move anti_air bombing asw finds_submarines")
aircraft("Sea Harrier FRS.1", "    UK  INT     2 16/16      6/3   20/10   N               no")
aircraft("Harrier GR.3",      "    UK  ATK     2 16/16      2/1   30/15   N               no")
aircraft("Mirage III",        "    AR  INT     2 22/22      4/2       N   N               no")
aircraft("Dagger",            "    AR  INT     2 20/20      3/2   20/10   N               no")
aircraft("Skyhawk",           "    AR  ATK     2 26/26      1/1   25/13   N               no")
aircraft("Naval Skyhawk",     "    AR  ATK     2 14/14      1/1    15/8   N               no")
aircraft("Super Étendard",    "    AR  ATK     2 28/28      1/1       N   N               no")
aircraft("Neptune",           "    AR  RCN     1    50        0       N   2              yes")
aircraft("Boeing 707",        "    AR  RCN     1   100        0       N   N               no")
-- stylua: ignore end

units.add({ id = "Herms", class = "Centaur", name = "Hermes" })
units.add({ id = "Antrm", class = "County", name = "Antrim" })
units.add({ id = "Glmgn", class = "County", name = "Glamorgan" })
units.add({ id = "Cvtry", class = "Type 42", name = "Coventry" })
units.add({ id = "Exetr", class = "Type 42", name = "Exeter" })
units.add({ id = "Brlnt", class = "Type 22 Batch 1", name = "Brilliant" })
units.add({ id = "Ardnt", class = "Type 21", name = "Ardent" })
units.add({ id = "Plymt", class = "Rothesay", name = "Plymouth" })
units.add({ id = "Frlss", class = "Fearless", name = "Fearless" })
units.add({ id = "Cnbra", class = "North Sea ferry", name = "Canberra", move = 3, move_damaged = 2 }) -- a liner, and faster
units.add({ id = "SGlhd", class = "Round Table", name = "Sir Galahad" })
units.add({ id = "SHR", class = "Sea Harrier FRS.1", name = "Sea Harrier FRS.1" })
units.add({ id = "GR3", class = "Harrier GR.3", name = "Harrier GR.3" })

units.add({ id = "VMayo", class = "Colossus", name = "Veinticinco de Mayo" })
units.add({
  id = "Hrcls",
  class = "Type 42",
  name = "Hércules",
  nation = "AR",
  side = "soviet",
  ssm = 4,
  ssm_damaged = 2,
  ssm_range = 1,
  ssm_range_damaged = 1,
})
units.add({ id = "STrin", class = "Hrcls", name = "Santísima Trinidad" })
units.add({ id = "Blgno", class = "Brooklyn", name = "General Belgrano" })
units.add({ id = "Bchrd", class = "Allen M. Sumner", name = "Hipólito Bouchard" })
units.add({ id = "PBuen", class = "Allen M. Sumner", name = "Piedra Buena" })
units.add({ id = "Drmnd", class = "A69", name = "Drummond" })
units.add({ id = "Grnvl", class = "A69", name = "Granville" })
units.add({ id = "SLuis", class = "Type 209", name = "San Luis" })
units.add({ id = "MIR", class = "Mirage III", name = "Mirage III" })
units.add({ id = "DAG", class = "Dagger", name = "Dagger" })
units.add({ id = "A4", class = "Skyhawk", name = "A-4 Skyhawk" })
units.add({ id = "A4Q", class = "Naval Skyhawk", name = "A-4Q Skyhawk" })
units.add({ id = "SUE", class = "Super Étendard", name = "Super Étendard" })
units.add({ id = "NEP", class = "Neptune", name = "SP-2H Neptune" })
units.add({ id = "B707", class = "Boeing 707", name = "Boeing 707" })
