--- 20.1: the rosters' rows for the classes that both Fleet games have. A game takes one by naming it in `roster.define`.
--- They are model-estimated, as docs/advanced/logistics.md explains. N is none.
local classes = {}

local N = false

-- stylua: ignore start
classes.ships = {
  --                        SSM  port only  2nd SSM  range  attack  ASW  AAA     fuel  nuclear
  { "Iowa",                   4,      true,       4,     2,      8,   N,   N, "unlim", "ssm"         },
  { "Ticonderoga",            2,         N,       N,     N,      N,   6,   6,       8, "asw"         },
  { "Ticonderoga VLS",        3,      true,       2,     2,      8,   6,   8,       8, "ssm"         },
  { "Virginia",               2,      true,       2,     2,      8,   4,   5, "unlim", "ssm asw"     },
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
  { "Iroquois",               N,         N,       N,     N,      N,   5,   N,       6, N             },
  { "Kirov",                  5,      true,       N,     N,      N,   6,   8, "unlim", "ssm asw aaa" },
  { "Slava",                  4,      true,       N,     N,      N,   4,   5,       9, "ssm asw aaa" },
  { "Kara",                   N,         N,       N,     N,      N,   5,   6,       9, "asw aaa"     },
  { "Kresta II",              N,         N,       N,     N,      N,   5,   4,       8, "asw aaa"     },
  { "Kresta I",               1,      true,       N,     N,      N,   3,   4,       8, "ssm asw aaa" },
  { "Sverdlov",               N,         N,       N,     N,      N,   N,   N,      10, N             },
  { "Kynda",                  4,      true,       N,     N,      N,   3,   2,       7, "ssm asw aaa" },
  { "Sovremennyy",            2,      true,       N,     N,      N,   3,   4,       7, "ssm"         },
  { "Udaloy",                 N,         N,       N,     N,      N,   6,   N,       7, "asw"         },
  { "Kashin",                 N,         N,       N,     N,      N,   3,   3,       5, "asw aaa"     },
  { "Kanin",                  N,         N,       N,     N,      N,   3,   2,       5, "asw aaa"     },
  { "Krivak I",               N,         N,       N,     N,      N,   4,   N,       6, "asw"         },
  { "Krivak II",              N,         N,       N,     N,      N,   4,   N,       6, "asw"         },
}

classes.carriers = {
  --                 SSM  ASW  AAA  BOMB  Hpn  Mav  SEg     fuel  nuclear
  { "Nimitz",          N,   8,   N,   12,   4,   4,   N, "unlim", "asw"         },
  { "Forrestal",       N,   8,   N,    8,   3,   3,   N, "unlim", "asw"         },
  { "Midway",          N,   5,   N,    6,   2,   3,   N, "unlim", "asw"         },
  { "Kiev",            4,   8,   6,    3,   N,   N,   N,      10, "ssm asw aaa" },
}

classes.submarines = {
  --                        SSM  2nd SSM  range  attack  TORP  nuclear
  { "Los Angeles Tomahawk",   2,       1,     2,      4,    5, "ssm asw" },
  { "Los Angeles",            1,       N,     N,      N,    6, "asw"     },
  { "Sturgeon",               1,       N,     N,      N,    5, "asw"     },
  { "Permit",                 1,       N,     N,      N,    5, "asw"     },
  { "Akula",                  2,       N,     N,      N,    8, "ssm asw" },
  { "Mike",                   1,       N,     N,      N,    5, "ssm asw" },
  { "Victor III",             N,       N,     N,      N,    6, "asw"     },
  { "Victor II",              N,       N,     N,      N,    6, "asw"     },
  { "Victor I",               N,       N,     N,      N,    5, "asw"     },
  { "November",               N,       N,     N,      N,    5, "asw"     },
  { "Oscar",                  6,       N,     N,      N,    6, "ssm asw" },
  { "Echo II",                2,       N,     N,      N,    4, "ssm"     },
  { "Kilo",                   N,       N,     N,      N,    5, "asw"     },
  { "Tango",                  N,       N,     N,      N,    6, "asw"     },
  { "Foxtrot",                N,       N,     N,      N,    6, "asw"     },
}

classes.supply = {
  --                        AP  FP
  { "Sacramento",            9, 12 },
  { "Wichita",               3, 11 },
  { "Cimarron",              N,  8 },
  { "Henry J. Kaiser",       N, 12 },
  { "Boris Chilikin",        3,  7 },
  { "Amga",                  5,  N },
}
-- stylua: ignore end

return classes
