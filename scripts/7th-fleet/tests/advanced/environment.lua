-- option: season=january-february
-- option: weather=true
-- option: sosus=true
-- option: deep-mode=true
-- option: mines=true
--- Our reconstruction of the rules on the environment. Kirk has an allowance of 4.
local zone_table = require("fleet.advanced.zone_table")
local zones = require("fleet.strategic.zones")
local acting = require("fleet.tests.support.acting")
local conditions = require("fleet.advanced.conditions")
local environment = require("fleet.tests.support.environment")
local pieces = require("lib.pieces")
local state = require("lib.state")
local test = require("lib.test")

test.case("a winter day has two dark turns in the Sea of Okhotsk, and one off Luzon", function(t)
  for turn, dark in ipairs({ { false, false }, { true, false }, { true, true } }) do
    t.position({}, { turn = turn })
    t.equal({ conditions.is_dark("1010"), conditions.is_dark("2358") }, dark)
  end
end)

test.case("in the dark a carrier launches its Intruders but not its Corsairs", function(t)
  t.position({}, { turn = 3 })
  acting.begin(t, { { "A6 A7", at = "2815", carrier = "Vnson" }, { "Vnson", at = "2815" } })
  t.equal(t.decision().offered, { "A6" })
end)

test.case("the ice never freezes to pack: ships pay 2 a hex", function(t)
  acting.start(t, { { "Kirk", at = "0308" } })
  environment.gets_to(t, "0306", "0305", "16.2")
end)

test.case("every zone comes up on two or three rolls of the Zone Table, but the South Pacific on one", function(t)
  t.dice(0, 1, 2, 3, 4, 5, 6, 7, 8, 9)
  t.run(function()
    local rolled = ""
    for _ = 0, 9 do
      rolled = rolled .. " " .. table.concat((zone_table.roll()), " ")
    end
    for _, zone in ipairs(zones.all) do
      local count = select(2, rolled:gsub(zone.id, ""))
      t.is_true(zone.id == "SP" and count == 1 or count == 2 or count == 3, zone.name)
    end
  end)
end)

test.case("a storm blinds a close defense hex, and silences its guns", function(t)
  environment.weather(t, "storm", "SO")
  acting.start(t, { { "Kirk", at = "1410", detected = "local" } })
  t.answer("order", { "1411" })
  t.equal({ pieces.get("Kirk").detected, t.events("attack") }, { false, {} })
end)

test.case("SOSUS listens outside the Kuriles", function(t)
  acting.start(t, { { "Bars", at = "1607" } })
  t.dice(5) -- less 2, the highest roll that finds a quiet boat
  t.answer("order", { "1707" })
  t.equal(pieces.get("Bars").detected, "strategic")
end)

test.case("9.2: deep mode adds 2 to a local detection roll too", function(t)
  acting.place(t, { { "Bars", at = "2815", deep = true }, { "Kirk Vnson", at = "2816", detected = "local" } })
  t.dice(2)
  t.step("local-detection")
  t.equal(pieces.get("Bars").detected, false)
end)

test.case("no submarine goes deep in the shallows", function(t)
  t.position({ { "Bars", at = "0544" } })
  t.step("submarine-mode")
  t.equal(t.decision(), nil)
end)

test.case("a force that is fired on in a mined close defense hex then runs the mines", function(t)
  t.position({}, { mines = { ["0817"] = 1 } })
  acting.start(t, { { "Kirk", at = "0717" } })
  t.answer("order", { "0817", "0717" })
  t.dice(0)
  t.answer("shore-fire", "hold")
  t.equal({ pieces.get("Kirk").damaged, pieces.get("Kirk").at }, { true, "0717" })
end)

test.case("a roll of 2 sweeps Vladivostok but not Yokosuka, and a 1 does not sweep Subic Bay", function(t)
  t.position({}, { mines = { ["0327"] = 1, ["1567"] = 1, ["1830"] = 1 } })
  t.dice(2, 1, 2)
  t.step("minesweeping")
  t.equal(state.now.mines, { ["1567"] = 1, ["1830"] = 1 })
end)
