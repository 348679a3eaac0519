--- The unit table and the results tables agree with all that the rulebook says about the counters and charts.
local components = require("fleet.tests.support.components")
local tables = require("lib.tables")
local test = require("lib.test")
local units = require("lib.units")
local listed = components.listed

--- Rule, unit and the ratings that the rule quotes.
local QUOTED_RATINGS = {
  { "7.1", "F16", { move = 20 } },
  { "7.1", "P3", { move = 70 } },
  { "10.3", "VFgnr", { torpedo = 22 } },
  { "10.3", "Rsvlt", { defense = 9, asw = 5 } },
  { "10.3", "Knox", { defense = 2, asw = 4 } },
  { "10.3", "Rdgrs", { defense = 4, asw = 8 } },
  { "10.4", "Byrd", { ssm = 8, ssm_range = 2 } },
  { "10.4", "Scott", { ssm = 8, ssm_range = 2 } },
  { "10.4", "Luce", { ssm = 8, ssm_range = 2 } },
  { "10.4", "Frnze", { area_aa = 8, close_aa = 7, defense = 7 } },
  { "10.4", "Obrsv", { area_aa = 2, close_aa = 2, defense = 3 } },
  { "10.5", "F18", { bombing = 60, bombing_damaged = 30 } },
  { "10.5", "A6", { bombing = 75 } },
  { "10.5", "Venta", { area_aa = 0, close_aa = 1, defense = 2 } },
  { "10.5", "Dzhsk", { area_aa = 0, close_aa = 4, defense = 3 } },
  { "10.5", "Kiev", { area_aa = 6, close_aa = 7, defense = 6 } },
  { "10.6", "NpNws", { asw = 9 } },
  { "10.6", "Mgnit", { defense = 6 } },
  { "10.7", "F14", { anti_air = 9 } },
  { "10.7", "Y36", { anti_air = 5 } },
  { "11.2", "Rsvlt", { defense_damaged = 9 } },
  { "13.3", "BWood", { amphibious = 8 } },
  { "13.3", "IJima", { amphibious = 8 } },
  { "13.3", "Ogden", { amphibious = 4 } },
  { "13.3", "Elk", { amphibious = 4 } },
  { "13.3", "Intpd", { amphibious = 4 } },
  { "13.3", "Nrlnd", { amphibious = 4 } },
  { "13.3", "SLnct", { amphibious = 2 } },
  { "13.3", "STris", { amphibious = 2 } },
  { "13.3", "SBdvr", { amphibious = 2 } },
  {
    "13.5",
    "F18",
    { special_ssm = 30, special_ssm_range = 1, special_ssm_damaged = 15, special_ssm_range_damaged = 1 },
  },
  {
    "13.5",
    "A6",
    { special_ssm = 40, special_ssm_range = 2, special_ssm_damaged = 20, special_ssm_range_damaged = 2 },
  },
  {
    "15.1",
    "HAR",
    { special_ssm = 40, special_ssm_range = 2, special_ssm_damaged = 20, special_ssm_range_damaged = 2 },
  },
  {
    "15.2",
    "S3",
    { special_ssm = 40, special_ssm_range = 2, special_ssm_damaged = 20, special_ssm_range_damaged = 2 },
  },
  { "15.1", "Olypa", { cruise = 60, cruise_damaged = 40 } },
  { "15.2", "SClna", { cruise = 60, cruise_damaged = 40 } },
  { "15.4", "Vrgna", { cruise = 60, cruise_damaged = 40 } },
  { "15.4", "Rdgrs", { cruise = 60, cruise_damaged = 40 } },
  { "15.4", "Cnoly", { cruise = 60, cruise_damaged = 40 } },
  { "18.4", "S24", { anti_air = 5, move = 38 } },
  { "18.4", "M23", { anti_air = 7, move = 18 } },
  { "18.4", "F16", { anti_air = 8 } },
  { "errata", "Ula", { asw_damaged = 1 } },
}

--- Rule, table, row, then the quoted cells of that row by column.
-- stylua: ignore
local QUOTED_CELLS = {
  { "7.1", "zone-range", "zones", { ["0-25"] = 0, ["26-50"] = 1, ["51-70"] = 2, ["71+"] = 3 } },
  { "7.1", "mission-eligibility", "INT", { interception = "yes", reconnaissance = "yes", ["tactical-coordination"] = "no", mining = "no" } },
  { "7.1", "mission-eligibility", "RCN", { interception = "no", reconnaissance = "yes", ["tactical-coordination"] = "yes" } },
  { "9.2", "mission-eligibility", "ATK", { reconnaissance = "yes" } },
  { "12.3", "mission-eligibility", "EW", { interception = "no", reconnaissance = "no", ["tactical-coordination"] = "no", mining = "no" } },
  { "8.2", "carrier-cap", "aew", { ["1"] = "1", ["2"] = "1", ["3"] = "1/2", ["4"] = "1/4" } },
  { "8.2", "carrier-cap", "skg-hlx", { ["1"] = "1", ["2"] = "1", ["3"] = "1/2", ["4"] = "1/8" } },
  { "8.2", "carrier-cap", "no-aew", { ["1"] = "1", ["2"] = "1/2", ["3"] = "1/4", ["4"] = "1/8" } },
  { "10.3", "combat", "defense 3", { ["15-20"] = 3 } },
  { "10.3", "combat", "attack -4", { ["1-2"] = 0 } },
  { "10.3", "combat", "attack 3", { ["21-27"] = 3 } },
  { "10.4", "combat", "defense 2", { ["15-20"] = 2 } },
  { "10.4", "combat", "attack 5", { ["21-27"] = 4 } },
  { "10.4", "combat", "attack -3", { ["3-5"] = 0 } },
  { "10.5", "combat", "defense 11", { ["21-27"] = 7 } },
  { "10.5", "combat", "attack -4", { ["90+"] = 2 } },
  { "10.5", "combat", "attack -3", { ["90+"] = 2 } },
  { "10.5", "combat", "attack -7", { ["72-89"] = 0 } },
  { "10.6", "combat", "attack 12", { ["9-14"] = 6 } },
  { "10.7", "air-to-air", "5", { ["1-4"] = "1r/0" } },
  { "10.7", "air-to-air", "9", { bounce = "0/3r" } },
}

--- The counters that a scenario or a rule names, by nation and type.
local NAMED = {
  ["CA DD"] = "Huron",
  ["CA FF"] = "Ottwa",
  ["NE FF"] = "Krtnr PHein WdeWt",
  ["NO FF"] = "Bergn Stvgr",
  ["NO INT"] = "F16",
  ["NO PC"] = "PCS1 PCS2",
  ["NO RCN"] = "P3",
  ["NO SS"] = "Kaura Ula",
  ["SO AA"] = "Beloy Cshky Krsky Obsky Pchor",
  ["SO AEW"] = "HLX",
  ["SO AM"] = "Venta",
  ["SO ATK"] = "T16C T16G T26",
  ["SO CG"] = "Frnze Kursk Nkhmv Nklyv Svtpl Tula Zozly",
  ["SO CR"] = "Irbit Ldnev Yauza",
  ["SO CV"] = "Baku Kiev Krmln",
  ["SO DD"] = "Obrsv Osmtr Otchy Ottuk Sprnv Udloy Vryag",
  ["SO EW"] = "T16E",
  ["SO FF"] = "Dzhsk Grmky Grzin Mnshk",
  ["SO INT"] = "M23 M25 S24 S27 Y36",
  ["SO RCN"] = "B12 I38 T16D T95D T95F",
  ["SO SB"] = "Dnsky Klmya Klsky Krlsk Ukrna Vlgda",
  ["SO SN"] = "ABlgn Don FKzlv IKnev Lnsky MKaln Oka PPslv VFgnr Volga YGagr",
  ["SO SS"] = "CCher Kvsky MTsky Mgnit Vldmr",
  ["UK AA"] = "Elk Intpd Nrlnd SBdvr SLnct STris",
  ["UK AEW"] = "SKG",
  ["UK ATK"] = "BUC",
  ["UK CV"] = "Iltrs Invcl",
  ["UK DD"] = "Brmhm Brstl Glsgw Lvrpl York",
  ["UK FF"] = "Actve Andrm Arrow Bdswd Boxer Btaxe Lndon Mnrva Nrflk Scyla",
  ["UK INT"] = "HAR PHN TOR",
  ["UK RCN"] = "NIM",
  ["UK SN"] = "Conqr Talnt Tflgr",
  ["US AA"] = "Alamo Austn BWood FFshr Gntwn HrCty IJima Nwprt Ogden Sgnaw",
  ["US AEW"] = "E2",
  ["US ATK"] = "A6 B1",
  ["US BB"] = "Iowa",
  ["US CG"] = "SClna Vncns Vrgna",
  ["US CR"] = "Altar Baugh Bay Buyer Cgnus Eagle Hauge Kocak Lumus Mteor Pllux TClba TCldo",
  ["US CS"] = "Cmden",
  ["US CV"] = "CrSea Inpdn Rsvlt",
  ["US DD"] = "Burke Byrd Cnoly Luce Msbgr Rdgrs Scott Spnce",
  ["US EW"] = "EA6",
  ["US FF"] = "Bgley Gary Hawes James Knox Page Tripe",
  ["US INT"] = "F14 F15 F18",
  ["US RCN"] = "S3",
  ["US SN"] = "Jack LaJla NpNws Olypa Pogy Whale",
  ["US ST"] = "Dixon",
  ["US TK"] = "Cnsto",
  ["WG DD"] = "Moldr",
}

--- The counters in the lists of abbreviations (2.4), which are in capitals.
local ABBREVIATED = [[
  ABLGN ACTVE ALTAR AMTST ANDRM AUSTN BAUGH BAYLF BDSWD BELNP BELOY BERGN BGLEY BHILL BLRVR BNKRT BRMHM BRSTL
  BSHKY BSMNY BTAXE BTRES BUC BURKE BWOOD CAN CCHER CGNUS CHLKN CHSKY CMBIA CMDEN CNOLY CNSTO CONQR CRSEA CSHKY
  DAVID DAVIS DERUY DNSKY DZHSK EVTSN FAUST FDZHR FFSHR FGRGE FKZLV FRNZE GDBOR GLSGW GNTWN GNVNY GRMKY GROTN
  GRVAL GRZIN GSNOV HAR HAUGE HLX HRCTY IJIMA IKNEV ILTRS INPDN INTPD INVCL IROQS JAMES KAISR KKRYM KLMYA KLSKY
  KLYKN KOCAK KRLSK KRMLN KRSDT KRSKY KRTNR KSNGV KVSKY LAJLA LDNEV LNDON LNSKY LPCMB LUMUS LVRPL MGNIT MKALN
  MLWKE MNCTR MNRVA MNSHK MOLDR MSBGR MTEOR MTSKY NIM NKHMV NKLYV NKTMY NPGON NPNWS NRFLK NRLND NRVIK NWPRT
  OBRSV OBSKY OLYPA ORLVY ORVDT OSMTR OTCHY OTTWA PCHOR PHEBE PHEIN PHENX PHN PLLUX PPSLV RDGRS RGENT RSVLT
  RYBKV SBDVR SCLNA SCYLA SDRZY SGNAW SGNAY SGRCH SHFLD SILNY SKG SKLNA SLNCT SMTLV SPNCE SPRNV SPRTN STRIS
  STRNY STVGR SUPRB SVRPY SVTPL TALLN TALNT TATNL TCLBA TCLDO TFLGR TMSHK TOR TRIPE UDLOY UKRNA UKRNY UPHLD
  VCHKV VDYEV VFGNR VGALN VLDMR VLGDA VLYUY VNCNS VRGNA VRYAG VSLYV WDEWT WLMET WRSPT YGAGR YRSKY ZGCHY ZOZLY
]]

---@param id string
---@return string[]
local function columns_of(id)
  for _, result in ipairs(tables.all()) do
    if result.definition.id == id then
      return result.definition.columns
    end
  end
  error("there is no table " .. id)
end

components.quoted_ratings(QUOTED_RATINGS)

components.quoted_cells(QUOTED_CELLS)

components.named(NAMED, function(nation)
  return nation == "SO" and "soviet" or "nato"
end)

test.case("2.4: each abbreviation has a counter", function(t)
  local capitals = {}
  for _, unit in ipairs(units.all()) do
    capitals[unit.id:upper()] = true
  end
  for id in ABBREVIATED:gmatch("%S+") do
    t.is_true(capitals[id], id .. " has no counter")
  end
end)

test.case("2.3, 18.2, 20.6, errata: ratings keep within the bounds that the rules imply", function(t)
  for _, unit in ipairs(units.all()) do
    if unit.type == "AA" then
      t.is_true(unit.amphibious >= 2 and unit.amphibious <= 8, unit.id .. " lands from 2 to 8 points")
      t.equal(unit.amphibious_damaged, unit.amphibious, unit.id .. " damaged")
    end
    t.is_true(unit.defense or unit.move >= 10, unit.id .. " flies 10 hexes or more")
    t.is_true(not unit.noisy or unit.nation == "SO", unit.id .. " is noisy, so must be Soviet")
    t.is_true(not unit.all_weather or unit.nation == "US", unit.id .. " is all-weather, so must be American")
  end
  for id, ratings in pairs({ Byrd = { "asw", "area_aa" }, NpNws = { "ssm", "torpedo" }, Ula = { "asw" } }) do
    for _, rating in ipairs(ratings) do
      t.is_true((units.get(id)[rating] or 0) >= 1, ("%s has some %s"):format(id, rating))
    end
  end
end)

components.submarine_hunters()

test.case("24.1: cruise missiles go with a US SSM range of 5, or a Soviet submarine's range of 6", function(t)
  for _, unit in ipairs(units.all()) do
    local armed = unit.nation == "US" and unit.ssm_range == 5
      or unit.nation == "SO" and unit.torpedo and unit.ssm_range == 6
    t.equal({ unit.cruise, unit.cruise_damaged }, armed and { 60, 40 } or { false, false }, unit.id)
  end
end)

test.case("24.9: each surface combat ship has a Close Combat value, no lower than its SSM value", function(t)
  local combat = { CV = true, BB = true, CG = true, CL = true, DD = true, FF = true, PC = true }
  for _, unit in ipairs(units.all()) do
    if combat[unit.type] then
      t.is_true((unit.close_combat or 0) >= (unit.ssm or 1), unit.id)
    end
  end
end)

components.backs()

test.case("11.0: only CR and some RCN units have no back", function(t)
  for _, unit in ipairs(units.all()) do
    t.is_true(unit.type == "RCN" or unit.steps == (unit.type == "CR" and 1 or 2), unit.id .. " has the wrong steps")
  end
end)

test.case("13, 15: the ships that score by arriving are fast enough to arrive", function(t)
  local voyages = {
    { "13.1, to Pechenga", "Frnze Ottuk", hexes = 15, turns = 6 },
    { "13.3, to Gamvik", "Intpd BWood IJima Ogden", hexes = 15, turns = 7 },
    { "13.3, to Banak", "Elk Nrlnd SLnct STris SBdvr", hexes = 13, turns = 7 },
    { "13.4, to Bergen", "Buyer Bay TCldo Eagle TClba Baugh Lumus Hauge", hexes = 16, turns = 10 },
    { "13.4, to Bergen", "Altar Pllux", hexes = 33, turns = 10 },
    { "13.5, to Longyearbyen", "Yauza Ldnev Irbit", hexes = 11, turns = 6 },
    { "13.5, to Bodo", "Cshky Obsky Krsky Pchor Beloy", hexes = 7, turns = 6 },
    { "15.2, to the Svalbard zone", "Klsky Vlgda Klmya Dnsky Krlsk", hexes = 11, turns = 6 },
    { "15.3, to Holy Loch", "Kocak Cgnus Mteor", hexes = 23, turns = 9 },
  }
  for _, voyage in ipairs(voyages) do
    for _, unit in ipairs(listed(voyage[2])) do
      t.is_true(unit.move * voyage.turns >= voyage.hexes, ("%s is too slow in %s"):format(unit.id, voyage[1]))
    end
  end
end)

test.case("13.2: either US submarine can damage any of the three SB units without help", function(t)
  for _, hunter in ipairs(listed("NpNws LaJla")) do
    local best = tables.lookup("combat", 9, tables.band("combat", hunter.asw), "attack").value
    for _, target in ipairs(listed("Krlsk Dnsky Ukrna")) do
      t.is_true(2 * best >= target.defense, hunter.id .. " cannot damage " .. target.id)
    end
  end
end)

test.case("10.3: the combat columns follow on without a gap, and include those that the examples use", function(t)
  local columns = columns_of("combat")
  t.equal(table.concat(columns, " ", 1, 7), "1-2 3-5 6-8 9-14 15-20 21-27 28-35")
  t.equal(table.concat(columns, " ", #columns - 1), "72-89 90+")
  for index = 2, #columns do
    t.equal(tonumber(columns[index]:match("^%d+")), tonumber(columns[index - 1]:match("%d+$")) + 1, columns[index])
  end
end)

test.case("10.3: combat results run from 0 to 11, by at most 1 per row or column, and never fall", function(t)
  local columns = columns_of("combat")
  for part, rolls in pairs({ attack = { -7, 12 }, defense = { -3, 11 } }) do
    local function result(roll, index)
      return tables.lookup("combat", roll, columns[math.max(index, 1)], part).value
    end
    t.equal({ result(rolls[1], 1), result(rolls[2], #columns) }, { 0, 11 }, part)
    for roll = rolls[1], rolls[2] do
      for index, column in ipairs(columns) do
        for _, before in ipairs({ result(roll - 1, index), result(roll, index - 1) }) do
          local rise = result(roll, index) - before
          t.is_true(rise == 0 or rise == 1, ("%s %d, %s rises by %d"):format(part, roll, column, rise))
        end
      end
    end
  end
end)

test.case("10.7: a higher roll or better odds never leave the attacker worse off", function(t)
  local columns = columns_of("air-to-air")
  --- The defender's losses less the attacker's, in half steps; a return to base counts as one half.
  local function advantage(roll, column)
    local lost, left, killed, turned = tables.lookup("air-to-air", roll, column).value:match("(%d)(r?)/(%d)(r?)")
    return 2 * tonumber(killed) + #turned - 2 * tonumber(lost) - #left
  end
  for roll = 0, 9 do
    for index, column in ipairs(columns) do
      local where = ("roll %d, %s"):format(roll, column)
      t.is_true(advantage(roll, column) >= advantage(roll - 1, column), where)
      if index > 1 and column ~= "bounce" then
        t.is_true(advantage(roll, column) >= advantage(roll, columns[index - 1]), where)
      end
    end
    t.equal(tables.lookup("air-to-air", roll, "bounce").value:sub(1, 2), "0/", "7.2: a bounce costs nothing")
  end
end)

test.case("10.7: both rows of air ratios rise from column to column", function(t)
  local columns = columns_of("air-ratios")
  for _, row in ipairs({ "interception", "cap" }) do
    for index = 2, #columns do
      local a, b = tables.cell("air-ratios", row, columns[index - 1]).value:match("(%d+)-(%d+)")
      local c, d = tables.cell("air-ratios", row, columns[index]).value:match("(%d+)-(%d+)")
      t.is_true(tonumber(a) * tonumber(d) < tonumber(c) * tonumber(b), row .. " " .. columns[index])
    end
  end
end)

test.case("9.2: low rolls find a submarine, high rolls miss, and noisy boats are the easiest", function(t)
  local function found(roll, column)
    return tables.lookup("submarine-detection", roll, column).value == "D"
  end
  for _, column in ipairs(columns_of("submarine-detection")) do
    t.is_true(found(0, column) and not found(9, column), column)
    for roll = -1, 11 do
      local where = ("roll %d, %s"):format(roll, column)
      t.is_true(not found(roll, column) or found(roll - 1, column) and found(roll, "soviet noisy SN"), where)
    end
  end
end)
