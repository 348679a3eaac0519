-- scenario: 2nd-fleet/10
--- 26.0, at Low preparedness and without logistics. Results are read off the Reinforcement Table: NATO advances 2 on a
--- roll of 0 and 7 on a 9, and the Soviet side 1 on a 0.
local authoring = require("lib.authoring")
local base_damage = require("fleet.base_damage")
local board = require("lib.board")
local collections = require("lib.collections")
local control = require("fleet.advanced.control")
local deployment = require("lib.deployment")
local display = require("lib.display")
local ground_forces = require("fleet.advanced.invasion.ground_forces")
local pieces = require("lib.pieces")
local state = require("lib.state")
local test = require("lib.test")
local tracks = require("fleet.advanced.reinforcements.tracks")

---@param t Tester
---@param nato integer
---@param soviet integer
local function markers(t, nato, soviet)
  t.position({}, { turn = 4, reinforcement_box = { nato = nato, soviet = soviet } })
end

---@param t Tester
---@param side string
---@param wave integer
local function call(t, side, wave)
  t.procedure("fleet.wave", { side = side, wave = wave })
end

---@param count integer
---@param unit string
---@param place Place
---@return table[]
local function several(count, unit, place)
  local list = {}
  for index = 1, count do
    list[index] = { unit, at = place }
  end
  return list
end

test.case("26.1: nobody rolls on turn 1", function(t)
  t.step("reinforcements")
  t.equal(state.now.reinforcement_box, { nato = 0, soviet = 0 })
end)

test.case("26.1 example: a result of 7 moves the marker from 13 to 20", function(t)
  markers(t, 13, 0)
  t.dice(9, 0)
  t.step("reinforcements")
  t.equal(state.now.reinforcement_box, { nato = 20, soviet = 1 })
  t.equal(pieces.get("Lnsky").at, "3705")
end)

test.case("26.1 example: from 23 to 30 brings groups 24 to 30", function(t)
  markers(t, 23, 40)
  t.dice(9)
  t.step("reinforcements")
  t.equal({ pieces.get("WdeWt").at, pieces.get("Mnctr").at }, { "4531", "3736" })
  t.equal({ deployment.piece("BWood") or false, deployment.piece("Talnt") or false }, { false, false })
  t.equal(deployment.piece("Wlmet"), nil, "a tanker, without logistics")
end)

test.case("the marker stops at the end of its track", function(t)
  markers(t, 39, 40)
  t.dice(9)
  t.step("reinforcements")
  t.equal({ state.now.reinforcement_box.nato, pieces.all() }, { 40, { "F15" } })
end)

test.case("26.2: a group's parachutists are put aside, and the track foretells them", function(t)
  local before = ground_forces.in_hand("soviet", "parachutes")
  call(t, "soviet", 20)
  t.equal(ground_forces.in_hand("soviet", "parachutes"), before + 3)
  t.equal(tracks.contents("soviet", 20), { "Yauza, Svrpy at Murmansk (3805)", "3 Parachute markers" })
end)

test.case("26.1: events add to a roll, or forbid it", function(t)
  markers(t, 0, 0)
  t.position({}, { enhanced = { soviet = true }, delayed = { nato = 4 } })
  t.dice(0)
  t.step("reinforcements")
  t.equal(state.now.reinforcement_box, { nato = 0, soviet = 3 })
end)

test.case("26.2: group 35 brings Independence and her wing on an even roll", function(t)
  t.dice(0)
  call(t, "nato", 35)
  t.equal({ pieces.get("Inpdn").at, pieces.get("F14").carrier, pieces.get("F14").at }, { "1851", "Inpdn", "1851" })
  t.equal(deployment.piece("Iowa"), nil)
end)

test.case("26.2: group 35 brings Iowa on an odd roll, and no aircraft", function(t)
  t.dice(7)
  call(t, "nato", 35)
  t.equal(pieces.all(), { "Iowa", "SClna", "Gdbor" })
end)

test.case("26.2: ships never come to a port that the enemy controls", function(t)
  t.run(function()
    control.capture("3736", "assault")
  end)
  call(t, "nato", 21)
  t.equal(pieces.ever(), {})
end)

test.case("26.2: ships still come to a destroyed port", function(t)
  t.run(function()
    base_damage.inflict({ at = "3736", kind = "port" }, 3)
  end)
  call(t, "nato", 21)
  t.equal(pieces.get("Suprb").at, "3736")
end)

test.case("26.2: aircraft bound for a destroyed airfield go to any other", function(t)
  t.position({ { "F16", at = "3516" }, unpack(several(4, "TOR", "3532")) })
  t.run(function()
    base_damage.inflict({ at = "3720", kind = "airfield" }, 3)
  end)
  call(t, "nato", 19)
  t.equal(t.decision().offered, { "1831", "3308", "3313", "3334", "3411", "3516", "3532" })
  t.answer("deploy-together")
  t.equal(pieces.get("F16-2").at, "3516", "the suggestion is the fullest airfield with room")
end)

test.case("26.2: vessels enter along the edge, within four hexes of one that the enemy occupies", function(t)
  t.position({ { "IKnev", at = "1251", detected = "local" }, { "ABlgn", at = "1351", detected = "local" } })
  call(t, "nato", 17)
  t.equal(t.decision().offered, { "0851", "0951", "1051", "1151", "1451", "1551", "1651" })
  t.refused("deploy-together", "1250", "26.2")
  t.answer("deploy-together", "1651")
  t.equal(pieces.get("Jack").at, "1651")
end)

test.case("26.2: a fifth squadron may arrive, and moves to the nearest airfield if none has left", function(t)
  t.position(several(4, "TOR", "3720"), { turn = 4 })
  call(t, "nato", 19)
  t.equal(pieces.get("F16").at, "3720")
  t.step("overstacking")
  t.equal(pieces.get("F16").at, "3516")
end)

test.case("26.2: the fifth squadron stays if another has left", function(t)
  local first = t.position(several(4, "TOR", "3720"), { turn = 4 })
  call(t, "nato", 19)
  t.run(function()
    pieces.set(first, "at", "3516")
  end)
  t.step("overstacking")
  t.equal(pieces.get("F16").at, "3720")
end)

test.case("26.2: ships may arrive overstacked, and those over twelve then move one hex", function(t)
  t.position(several(10, "Knox", "4531"), { turn = 4 })
  call(t, "nato", 26)
  t.equal(#pieces.at("4531"), 13)
  t.step("overstacking")
  t.equal(#pieces.at("4531"), 12)
  t.equal(board.distance(pieces.get("VGaln").at, "4531"), 1)
end)

test.case("the window shows both tracks, and the groups that come next", function(t)
  markers(t, 16, 35)
  local panel = collections.find(display.panels(), function(shown)
    return shown.title == "Reinforcements"
  end) --[[@as table]]
  t.equal({ panel.tracks[1].title, panel.tracks[2].title }, { "NATO: box 16 of 40", "Soviet: box 35 of 40" })
  t.equal(panel.tracks[1].boxes[panel.tracks[1].current].label, "16")
  t.equal(panel.boxes[1].text:match("^[^\n]*"), "17: Jack at 1251.")
  t.equal(panel.boxes[2].text, "36: T16C, T95D at Kilpyavr (3806).")
end)

test.case("the review reports a wave that no rule calls", function(t)
  local force = { t.position({ { "Jack" } }) }
  t.equal(authoring.line_faults({ side = "nato", wave = 40 }, force), {})
  t.equal(
    authoring.line_faults({ side = "nato", wave = 41 }, force)[1].message,
    "these units never enter: no rule calls wave 41"
  )
end)
