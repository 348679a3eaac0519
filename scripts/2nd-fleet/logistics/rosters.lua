--- 20.1: the Logistics Rosters, in boxes when full. They are model-estimated from each real class's magazines and
--- endurance, as docs/advanced/logistics.md explains. N is none. The last column lists the weapons marked nuclear (21.1).
local roster = require("fleet.options.logistics.roster")

local N = false

-- stylua: ignore start
roster.define("ships", {
  --                        SSM  port only  2nd SSM  range  attack  ASW  AAA     fuel  nuclear
  { "Iowa",                   4,      true,       4,     2,      8,   N,   N, "unlim", "ssm"         },
  { "Ticonderoga",            2,         N,       N,     N,      N,   6,   6,       8, "asw"         },
  { "Ticonderoga VLS",        3,      true,       2,     2,      8,   6,   8,       8, "ssm"         },
  { "Virginia",               2,      true,       2,     2,      8,   4,   5, "unlim", "ssm asw"     },
  { "California",             2,      true,       2,     2,      8,   4,   7, "unlim", "ssm asw"     },
  { "Belknap",                2,         N,       N,     N,      N,   5,   4,       9, "asw aaa"     },
  { "Arleigh Burke",          3,      true,       2,     2,      8,   4,   6,       6, "ssm"         },
  { "Kidd",                   2,         N,       N,     N,      N,   6,   4,       8, "asw"         },
  { "Spruance",               2,         N,       N,     N,      N,   7,   N,       8, "asw"         },
  { "Spruance Tomahawk",      2,      true,       2,     2,      8,   7,   N,       8, "ssm asw"     },
  { "Farragut",               2,         N,       N,     N,      N,   3,   3,       7, "asw aaa"     },
  { "Charles F. Adams",       2,         N,       N,     N,      N,   3,   3,       6, "asw"         },
  { "Perry",                  1,         N,       N,     N,      N,   4,   3,       6, N             },
  { "Knox",                   1,         N,       N,     N,      N,   5,   N,       6, "asw"         },
  { "Brooke",                 N,         N,       N,     N,      N,   5,   2,       6, "asw"         },
  { "Garcia",                 N,         N,       N,     N,      N,   5,   N,       6, "asw"         },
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
  { "Iroquois",               N,         N,       N,     N,      N,   5,   N,       6, N             },
  { "Annapolis",              N,         N,       N,     N,      N,   4,   N,       5, N             },
  { "St. Laurent",            N,         N,       N,     N,      N,   4,   N,       5, N             },
  { "Tromp",                  2,         N,       N,     N,      N,   3,   3,       7, N             },
  { "Jacob van Heemskerck",   2,         N,       N,     N,      N,   3,   3,       6, N             },
  { "Kortenaer",              2,         N,       N,     N,      N,   4,   N,       6, N             },
  { "Van Speijk",             1,         N,       N,     N,      N,   3,   N,       5, N             },
  { "Oslo",                   1,         N,       N,     N,      N,   3,   N,       5, N             },
  { "Hauk squadron",          3,      true,       N,     N,      N,   N,   N,       3, N             },
  { "Lutjens",                2,         N,       N,     N,      N,   3,   3,       6, N             },
  { "Kirov",                  5,      true,       N,     N,      N,   6,   8, "unlim", "ssm asw aaa" },
  { "Slava",                  4,      true,       N,     N,      N,   4,   5,       9, "ssm asw aaa" },
  { "Kara",                   N,         N,       N,     N,      N,   5,   6,       9, "asw aaa"     },
  { "Kresta II",              N,         N,       N,     N,      N,   5,   4,       8, "asw aaa"     },
  { "Kresta I",               1,      true,       N,     N,      N,   3,   4,       8, "ssm asw aaa" },
  { "Sverdlov",               N,         N,       N,     N,      N,   N,   N,      10, N             },
  { "Kynda",                  4,      true,       N,     N,      N,   3,   2,       7, "ssm asw aaa" },
  { "Sovremennyy",            2,      true,       N,     N,      N,   3,   4,       7, "ssm"         },
  { "Udaloy",                 N,         N,       N,     N,      N,   6,   N,       7, "asw"         },
  { "Modified Kashin",        1,      true,       N,     N,      N,   3,   3,       5, "asw aaa"     },
  { "Kashin",                 N,         N,       N,     N,      N,   3,   3,       5, "asw aaa"     },
  { "Kanin",                  N,         N,       N,     N,      N,   3,   2,       5, "asw aaa"     },
  { "Krivak I",               N,         N,       N,     N,      N,   4,   N,       6, "asw"         },
  { "Krivak II",              N,         N,       N,     N,      N,   4,   N,       6, "asw"         },
  { "Krivak III",             N,         N,       N,     N,      N,   3,   N,       6, N             },
  { "Grisha",                 N,         N,       N,     N,      N,   3,   N,       4, N             },
}, { { "Iowa", "Fuel", "unlim" } })

roster.define("carriers", {
  --                 SSM  ASW  AAA  BOMB  Hpn  Mav  SEg     fuel  nuclear
  { "Nimitz",          N,   8,   N,   12,   4,   4,   N, "unlim", "asw"         },
  { "Forrestal",       N,   8,   N,    8,   3,   3,   N, "unlim", "asw"         },
  { "Midway",          N,   5,   N,    6,   2,   3,   N, "unlim", "asw"         },
  { "Invincible",      N,   8,   3,    3,   N,   N,   2,       8, "asw"         },
  { "Kremlin",         3,   8,   4,    6,   N,   N,   N,      10, "ssm asw"     },
  { "Kiev",            4,   8,   6,    3,   N,   N,   N,      10, "ssm asw aaa" },
  { "Modified Kiev",   3,   8,   4,    3,   N,   N,   N,      10, "ssm asw"     },
}, { { "Nimitz", "Fuel", "unlim" }, { "Forrestal", "Fuel", "unlim" }, { "Midway", "Fuel", "unlim" } })

roster.define("submarines", {
  --                        SSM  2nd SSM  range  attack  TORP  nuclear
  { "Los Angeles VLS",        3,       1,     2,      4,    6, "ssm"     },
  { "Los Angeles Tomahawk",   2,       1,     2,      4,    5, "ssm asw" },
  { "Los Angeles",            1,       N,     N,      N,    6, "asw"     },
  { "Sturgeon",               1,       N,     N,      N,    5, "asw"     },
  { "Glenard P. Lipscomb",    1,       N,     N,      N,    5, "asw"     },
  { "Permit",                 1,       N,     N,      N,    5, "asw"     },
  { "Trafalgar",              1,       N,     N,      N,    5, N         },
  { "Swiftsure",              1,       N,     N,      N,    5, N         },
  { "Valiant",                1,       N,     N,      N,    6, N         },
  { "Upholder",               1,       N,     N,      N,    4, N         },
  { "Ula",                    N,       N,     N,      N,    4, N         },
  { "Kobben",                 N,       N,     N,      N,    2, N         },
  { "Akula",                  2,       N,     N,      N,    8, "ssm asw" },
  { "Sierra",                 2,       N,     N,      N,    8, "ssm asw" },
  { "Mike",                   1,       N,     N,      N,    5, "ssm asw" },
  { "Alfa",                   N,       N,     N,      N,    5, "asw"     },
  { "Victor III",             N,       N,     N,      N,    6, "asw"     },
  { "Victor II",              N,       N,     N,      N,    6, "asw"     },
  { "Victor I",               N,       N,     N,      N,    5, "asw"     },
  { "November",               N,       N,     N,      N,    5, "asw"     },
  { "Oscar",                  6,       N,     N,      N,    6, "ssm asw" },
  { "Charlie II",             2,       N,     N,      N,    3, "ssm asw" },
  { "Echo II",                2,       N,     N,      N,    4, "ssm"     },
  { "Kilo",                   N,       N,     N,      N,    5, "asw"     },
  { "Tango",                  N,       N,     N,      N,    6, "asw"     },
  { "Foxtrot",                N,       N,     N,      N,    6, "asw"     },
})

roster.define("supply", {
  --                        AP  FP
  { "Sacramento",            9, 12 },
  { "Wichita",               3, 11 },
  { "Cimarron",              N,  8 },
  { "Henry J. Kaiser",       N, 12 },
  { "Ashtabula",             N, 10 },
  { "L. Y. Spear",          10,  N },
  { "Fort Grange",          10,  N },
  { "Regent",               10,  N },
  { "Leaf",                  N, 11 },
  { "Rover",                 N,  4 },
  { "Boris Chilikin",        3,  7 },
  { "Boris Chilikin oiler",  N,  7 },
  { "Amga",                  5,  N },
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
