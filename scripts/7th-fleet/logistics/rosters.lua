--- 20.1: the Logistics Rosters, in boxes when full. They are model-estimated from each real class's magazines and
--- endurance, as docs/advanced/logistics.md explains. N is none. The last column lists the weapons marked nuclear (21.1).
--- A bare name is a class that both games have. Its row is in fleet/options/logistics/classes.lua.
local roster = require("fleet.options.logistics.roster")

local N = false

-- stylua: ignore start
roster.define("ships", {
  --                             SSM  port only  2nd SSM  range  attack  ASW  AAA     fuel  nuclear
  "Iowa",
  { "Long Beach",                  2,      true,       2,     2,      8,   4,   9, "unlim", "ssm asw aaa" },
  "Ticonderoga", "Ticonderoga VLS", "Virginia",
  { "Truxtun",                     2,         N,       N,     N,      N,   5,   4, "unlim", "asw aaa"     },
  "Belknap",
  { "Leahy",                       2,         N,       N,     N,      N,   3,   7,       9, "asw aaa"     },
  "Arleigh Burke", "Kidd", "Spruance", "Spruance Tomahawk",
  { "Spruance VLS",                6,      true,       2,     2,      8,   6,   N,       8, "ssm"         },
  "Farragut", "Charles F. Adams", "Perry", "Knox", "Brooke", "Garcia", "Iroquois",
  { "Restigouche",                 N,         N,       N,     N,      N,   4,   N,       5, N             },
  { "Mackenzie",                   N,         N,       N,     N,      N,   3,   N,       5, N             },
  { "Shirane",                     N,         N,       N,     N,      N,   7,   N,       8, N             },
  { "Haruna",                      N,         N,       N,     N,      N,   7,   N,       8, N             },
  { "Hatakaze",                    2,         N,       N,     N,      N,   4,   3,       6, N             },
  { "Tachikaze",                   1,         N,       N,     N,      N,   4,   3,       6, N             },
  { "Asagiri",                     2,         N,       N,     N,      N,   5,   N,       7, N             },
  { "Hatsuyuki",                   2,         N,       N,     N,      N,   5,   N,       6, N             },
  { "Takatsuki",                   2,         N,       N,     N,      N,   4,   N,       8, N             },
  { "Yamagumo",                    N,         N,       N,     N,      N,   4,   N,       8, N             },
  { "Yubari",                      2,         N,       N,     N,      N,   3,   N,       4, N             },
  { "Chikugo",                     N,         N,       N,     N,      N,   3,   N,       6, N             },
  { "Gearing (Korean)",            2,         N,       N,     N,      N,   3,   N,       6, N             },
  { "Ulsan",                       2,         N,       N,     N,      N,   3,   N,       5, N             },
  { "Pohang flotilla",             1,      true,       N,     N,      N,   3,   N,       4, N             },
  { "Paek Ku squadron",            2,      true,       N,     N,      N,   N,   N,       3, N             },
  { "Perth",                       1,         N,       N,     N,      N,   4,   3,       6, N             },
  { "Adelaide",                    1,         N,       N,     N,      N,   4,   3,       6, N             },
  { "River",                       N,         N,       N,     N,      N,   4,   N,       4, N             },
  { "Cannon",                      N,         N,       N,     N,      N,   2,   N,       8, N             },
  { "Auk flotilla",                N,         N,       N,     N,      N,   2,   N,       4, N             },
  { "Gearing (Taiwanese)",         1,         N,       N,     N,      N,   3,   N,       6, N             },
  { "Sumner",                      1,         N,       N,     N,      N,   2,   N,       5, N             },
  { "Hai Ou squadron",             3,      true,       N,     N,      N,   N,   N,       3, N             },
  { "Luda",                        2,      true,       N,     N,      N,   3,   N,       4, N             },
  { "Jianghu",                     1,      true,       N,     N,      N,   2,   N,       4, N             },
  { "Jiangdong",                   N,         N,       N,     N,      N,   2,   N,       4, N             },
  { "Hainan flotilla",             N,         N,       N,     N,      N,   3,   N,       3, N             },
  { "Huangfeng squadron",          3,      true,       N,     N,      N,   N,   N,       3, N             },
  "Kirov", "Slava", "Kara", "Kresta II", "Kresta I", "Sverdlov", "Kynda", "Sovremennyy", "Udaloy", "Kashin",
  "Kanin", "Krivak I", "Krivak II",
  { "Grisha flotilla",             N,         N,       N,     N,      N,   3,   N,       4, N             },
  { "Nanuchka flotilla",           3,      true,       N,     N,      N,   N,   N,       4, "ssm"         },
  { "Tarantul squadron",           3,      true,       N,     N,      N,   N,   N,       3, "ssm"         },
  { "Osa squadron",                3,      true,       N,     N,      N,   N,   N,       3, N             },
  { "Najin",                       1,      true,       N,     N,      N,   2,   N,       4, N             },
  { "Sariwon flotilla",            N,         N,       N,     N,      N,   2,   N,       3, N             },
  { "Soju squadron",               3,      true,       N,     N,      N,   N,   N,       3, N             },
  { "Petya flotilla",              N,         N,       N,     N,      N,   3,   N,       4, N             },
  { "Barnegat",                    1,      true,       N,     N,      N,   N,   N,      10, N             },
  { "Osa squadron (Vietnamese)",   3,      true,       N,     N,      N,   N,   N,       3, N             },
})

roster.define("carriers", {
  --              SSM  ASW  AAA  BOMB  Hpn  Mav  SEg     fuel  nuclear
  "Nimitz",
  { "Enterprise",   N,   8,   N,   11,   4,   4,   N, "unlim", "asw"         },
  { "Kitty Hawk",   N,   8,   N,    9,   3,   3,   N, "unlim", "asw"         },
  "Forrestal", "Midway", "Kiev",
})

roster.define("submarines", {
  --                        SSM  2nd SSM  range  attack  TORP  nuclear
  { "Improved Los Angeles",   3,       1,     2,      4,    6, "ssm"     },
  "Los Angeles Tomahawk", "Los Angeles", "Sturgeon", "Permit",
  { "Barbel",                 N,       N,     N,      N,    5, N         },
  { "Yushio",                 1,       N,     N,      N,    4, N         },
  { "Uzushio",                N,       N,     N,      N,    4, N         },
  { "Oxley",                  1,       N,     N,      N,    5, N         },
  { "Hai Lung",               N,       N,     N,      N,    6, N         },
  { "Han",                    N,       N,     N,      N,    5, N         },
  { "Ming",                   N,       N,     N,      N,    4, N         },
  { "Romeo (Chinese)",        N,       N,     N,      N,    4, N         },
  "Akula", "Mike", "Victor III", "Victor II", "Victor I", "November", "Oscar",
  { "Charlie I",              2,       N,     N,      N,    3, "ssm asw" },
  "Echo II", "Kilo", "Tango", "Foxtrot",
  { "Juliett",                1,       N,     N,      N,    4, "ssm"     },
  { "Romeo (Korean)",         N,       N,     N,      N,    4, N         },
  { "Whiskey",                N,       N,     N,      N,    3, N         },
})

roster.define("supply", {
  --                   AP  FP
  "Sacramento", "Wichita",
  { "Kilauea",         12,  N },
  "Cimarron", "Henry J. Kaiser",
  { "Towada",           2,  4 },
  { "Durance",          N,  5 },
  { "Provider",         N,  6 },
  { "Fuqing",           N,  6 },
  "Boris Chilikin",
  { "Dubna",            N,  4 },
  "Amga",
})

roster.define_air_ssms({
  --             range  attack
  { "Harpoon",       2,     50 },
  { "Maverick",      1,     30 },
  { "Sea Eagle",     2,     40 },
})
-- stylua: ignore end
