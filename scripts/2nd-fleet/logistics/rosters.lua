--- 20.1: the Logistics Rosters, in boxes when full. They are model-estimated from each real class's magazines and
--- endurance, as docs/advanced/logistics.md explains. N is none. The last column lists the weapons marked nuclear (21.1).
--- A bare name is a class that both games have. Its row is in fleet/options/logistics/classes.lua.
local roster = require("fleet.options.logistics.roster")

local N = false

-- stylua: ignore start
roster.define("ships", {
  --                        SSM  port only  2nd SSM  range  attack  ASW  AAA     fuel  nuclear
  "Iowa", "Ticonderoga", "Ticonderoga VLS", "Virginia",
  { "California",             2,      true,       2,     2,      8,   4,   7, "unlim", "ssm asw"     },
  "Belknap", "Arleigh Burke", "Kidd", "Spruance", "Spruance Tomahawk", "Farragut", "Charles F. Adams", "Perry",
  "Knox", "Brooke", "Garcia",
  { "Type 82",                N,         N,       N,     N,      N,   4,   3,       7, N             },
  { "Type 42",                N,         N,       N,     N,      N,   4,   2,       5, "asw"         },
  { "Type 42 Batch 3",        N,         N,       N,     N,      N,   4,   3,       6, "asw"         },
  { "Type 23",                2,         N,       N,     N,      N,   5,   N,       9, "asw"         },
  { "Type 22 Batch 1",        1,         N,       N,     N,      N,   5,   N,       6, "asw"         },
  { "Type 22 Batch 2",        1,         N,       N,     N,      N,   5,   N,       7, "asw"         },
  { "Type 22 Batch 3",        2,         N,       N,     N,      N,   5,   N,       7, "asw"         },
  { "Type 21",                1,         N,       N,     N,      N,   3,   N,       5, "asw"         },
  { "Leander Sea Wolf",       1,         N,       N,     N,      N,   3,   N,       5, "asw"         },
  { "Leander Exocet",         1,         N,       N,     N,      N,   3,   N,       5, "asw"         },
  "Iroquois",
  { "Annapolis",              N,         N,       N,     N,      N,   4,   N,       5, N             },
  { "St. Laurent",            N,         N,       N,     N,      N,   4,   N,       5, N             },
  { "Tromp",                  2,         N,       N,     N,      N,   3,   3,       7, N             },
  { "Jacob van Heemskerck",   2,         N,       N,     N,      N,   3,   3,       6, N             },
  { "Kortenaer",              2,         N,       N,     N,      N,   4,   N,       6, N             },
  { "Van Speijk",             1,         N,       N,     N,      N,   3,   N,       5, N             },
  { "Oslo",                   1,         N,       N,     N,      N,   3,   N,       5, N             },
  { "Hauk squadron",          3,      true,       N,     N,      N,   N,   N,       3, N             },
  { "Lutjens",                2,         N,       N,     N,      N,   3,   3,       6, N             },
  "Kirov", "Slava", "Kara", "Kresta II", "Kresta I", "Sverdlov", "Kynda", "Sovremennyy", "Udaloy",
  { "Modified Kashin",        1,      true,       N,     N,      N,   3,   3,       5, "asw aaa"     },
  "Kashin", "Kanin", "Krivak I", "Krivak II",
  { "Krivak III",             N,         N,       N,     N,      N,   3,   N,       6, N             },
  { "Grisha",                 N,         N,       N,     N,      N,   3,   N,       4, N             },
}, { { "Iowa", "Fuel", "unlim" } })

roster.define("carriers", {
  --                 SSM  ASW  AAA  BOMB  Hpn  Mav  SEg     fuel  nuclear
  "Nimitz", "Forrestal", "Midway",
  { "Invincible",      N,   8,   3,    3,   N,   N,   2,       8, "asw"         },
  { "Kremlin",         3,   8,   4,    6,   N,   N,   N,      10, "ssm asw"     },
  "Kiev",
  { "Modified Kiev",   3,   8,   4,    3,   N,   N,   N,      10, "ssm asw"     },
}, { { "Nimitz", "Fuel", "unlim" }, { "Forrestal", "Fuel", "unlim" }, { "Midway", "Fuel", "unlim" } })

roster.define("submarines", {
  --                        SSM  2nd SSM  range  attack  TORP  nuclear
  { "Los Angeles VLS",        3,       1,     2,      4,    6, "ssm"     },
  "Los Angeles Tomahawk", "Los Angeles", "Sturgeon",
  { "Glenard P. Lipscomb",    1,       N,     N,      N,    5, "asw"     },
  "Permit",
  { "Trafalgar",              1,       N,     N,      N,    5, N         },
  { "Swiftsure",              1,       N,     N,      N,    5, N         },
  { "Valiant",                1,       N,     N,      N,    6, N         },
  { "Upholder",               1,       N,     N,      N,    4, N         },
  { "Ula",                    N,       N,     N,      N,    4, N         },
  { "Kobben",                 N,       N,     N,      N,    2, N         },
  "Akula",
  { "Sierra",                 2,       N,     N,      N,    8, "ssm asw" },
  "Mike",
  { "Alfa",                   N,       N,     N,      N,    5, "asw"     },
  "Victor III", "Victor II", "Victor I", "November", "Oscar",
  { "Charlie II",             2,       N,     N,      N,    3, "ssm asw" },
  "Echo II", "Kilo", "Tango", "Foxtrot",
})

roster.define("supply", {
  --                        AP  FP
  "Sacramento", "Wichita", "Cimarron", "Henry J. Kaiser",
  { "Ashtabula",             N, 10 },
  { "L. Y. Spear",          10,  N },
  { "Fort Grange",          10,  N },
  { "Regent",               10,  N },
  { "Leaf",                  N, 11 },
  { "Rover",                 N,  4 },
  "Boris Chilikin",
  { "Boris Chilikin oiler",  N,  7 },
  "Amga",
  { "Andizhan",              4,  N },
  { "Ugra",                  6,  N },
  { "Don",                   5,  N },
})

roster.define_air_ssms({
  --             range  attack
  { "Harpoon",       2,     40 },
  { "Maverick",      1,     30 },
  { "Sea Eagle",     2,     40 },
})
-- stylua: ignore end
