-- scenario: 2nd-fleet/10
-- option: preparedness=moderate
-- option: heavy-wings=true
-- option: future-combatants=true
-- option: optional-deployment=true
--- 24.3, 24.4 and the optional deployment of 28.3.
local deployment = require("lib.deployment")
local pieces = require("lib.pieces")
local stacks = require("fleet.stacks")
local test = require("lib.test")
local tracks = require("fleet.advanced.reinforcements.tracks")
local withdrawal = require("fleet.advanced.politics.withdrawal")

---@param carrier string
---@return string
local function wing(carrier)
  local ids = {}
  for index, piece in ipairs(stacks.air_wing(pieces.get(carrier))) do
    ids[index] = piece.unit.id
  end
  table.sort(ids)
  return table.concat(ids, " ")
end

---@param t Tester
---@param air_wing? string
local function set_up(t, air_wing)
  t.any_dice()
  t.step("setup")
  t.answer("air-wing", air_wing)
end

---@param t Tester
---@param sort string
---@param out string
---@param instead string
local function exchange(t, sort, out, instead)
  t.step("optional-deployment")
  t.answer("exchange-type", sort)
  t.answer("exchange-unit", out)
  t.answer("stand-in", instead)
  t.answer("exchange-type", "done")
  t.answer("exchange-type", "done")
end

test.case("24.3: a heavy wing has two F14 and two A6 units", function(t)
  set_up(t, "heavy")
  t.equal(wing("Rsvlt"), "A6 A6 E2 EA6 F14 F14 S3")
end)

test.case("24.3: the standard wing may be kept", function(t)
  set_up(t, "standard")
  t.equal(wing("Rsvlt"), "A6 E2 EA6 F14 F14 F18 F18 S3")
end)

test.case("24.3: Coral Sea chooses as she enters, and keeps two F18 units", function(t)
  t.procedure("fleet.wave", { side = "nato", wave = 20 })
  t.answer("air-wing", "heavy")
  t.equal(wing("CrSea"), "A6 A6 E2 EA6 F18 F18")
end)

test.case("24.4: Burke replaces a destroyer, and Kremlin a carrier, with a wing of her own", function(t)
  t.step("future-combatants")
  t.equal(table.find(t.decision().options, "Knox"), nil, "a frigate")
  t.answer("future-combatant", "York")
  t.equal(t.decision().options, { "Kiev", "Baku", "none" })
  t.answer("future-combatant", "Kiev")
  set_up(t)
  t.equal(pieces.get("Burke").at, "3834")
  t.equal(wing("Krmln"), "HLX S27 S27 S27")
  t.equal({ deployment.piece("York") or false, deployment.piece("Y36") or false }, { false, false })
end)

test.case("28.3: a unit exchanged for a reinforcement comes in its stead", function(t)
  exchange(t, "UK SN", "Wrspt", "Talnt")
  t.procedure("fleet.wave", { side = "nato", wave = 31 })
  t.equal(pieces.all(), { "Wrspt" })
  set_up(t)
  t.equal(pieces.get("Talnt").at, "3736")
end)

test.case("28.3: a carrier brings her own wing", function(t)
  exchange(t, "US CV", "Rsvlt", "CrSea")
  set_up(t, "standard")
  t.equal(wing("CrSea"), "A6 E2 EA6 F18 F18 F18 F18")
end)

test.case("28.3: only the same type and nation will do, and not the ships of 24.4", function(t)
  t.step("optional-deployment")
  t.answer("exchange-type", "done")
  t.answer("exchange-type", "SO CV")
  t.answer("exchange-unit", "Kiev")
  t.equal(t.decision().options, { "Baku", "back" })
end)

test.case("24.4, 25.3: Burke comes in place of a British ship even after Britain has left", function(t)
  t.step("future-combatants")
  t.answer("future-combatant", "Mnctr")
  t.answer("future-combatant", "none")
  t.run(function()
    withdrawal.withdraw("UK")
  end)
  t.procedure("fleet.wave", { side = "nato", wave = 30 })
  t.equal(pieces.all(), { "Burke" })
end)

---@param place Place
---@return string
local function parked(place)
  local ids = {}
  for index, piece in ipairs(stacks.of_kind(pieces.at(place), "air")) do
    ids[index] = piece.unit.id
  end
  table.sort(ids)
  return table.concat(ids, " ")
end

test.case("28.3: an air unit ashore changes places with another of its type and nation", function(t)
  t.step("optional-deployment")
  t.answer("exchange-type", "done")
  t.answer("exchange-type", "SO INT")
  t.answer("exchange-unit", "M23-2")
  t.equal(t.decision().options, { "S24", "S27", "M25", "S27-2", "S24-2", "M25-2", "back" })
  t.answer("stand-in", "S27-2")
  t.answer("exchange-type", "done")
  t.equal(tracks.contents("soviet", 11)[1], "M23, S24 at Polyarnyy (3705)")
  t.procedure("fleet.wave", { side = "soviet", wave = 11 })
  t.equal(parked("3705"), "M23 S24")
  set_up(t)
  t.equal(parked("3605"), "B12 M23 S24 S27")
end)

test.case("28.3: an air unit is not exchanged for another nation's", function(t)
  t.step("optional-deployment")
  t.equal(table.find(t.decision().options, "NO INT"), nil, "Norway has only the F16")
  t.answer("exchange-type", "US INT")
  t.answer("exchange-unit", "F15")
  t.equal(t.decision().options, { "F16-4", "back" }, "the American F16, and not the Dutch one")
end)
