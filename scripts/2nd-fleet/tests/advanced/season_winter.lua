-- option: season=january-february
--- 16.0 in period 1. 2607 is drift ice, with open sea at 2608.
local acting = require("fleet.tests.support.acting")
local board = require("lib.board")
local combat = require("fleet.combat")
local conditions = require("fleet.advanced.conditions")
local environment = require("fleet.tests.support.environment")
local events = require("lib.events")
local pieces = require("lib.pieces")
local state = require("lib.state")
local test = require("lib.test")

test.case("16.1: every turn is dark, except the AM turn in the three southern zones", function(t)
  local hexes = { "0645", "2144", "3946", "2432", "2917", "3103" }
  for turn, expected in ipairs({ "---ddd", "dddddd", "dddddd" }) do
    t.position({}, { turn = turn })
    local found = ""
    for _, place in ipairs(hexes) do
      found = found .. (conditions.is_dark(place) and "d" or "-")
    end
    t.equal(found, expected)
  end
end)

test.case("16.1: bombing goes by the zone of the target, not of the airfield", function(t)
  -- The Buccaneer's 60, from daylight at Wick into the dark Norwegian Sea.
  environment.bombs(t, { { "BUC", at = "3532" }, { "Tula", at = "3524", detected = "local" } }, nil, "3524", 30)
end)

test.case("16.1: a strike is offered at the strength that it will have over the target", function(t)
  acting.start(t, { { "BUC", at = "3532" }, { "Tula", at = "3524", detected = "local" } })
  for place, strength in pairs({ ["3524"] = 30, ["3528"] = 60 }) do
    local attack = combat.plan(state.now.activation, "bombing", { at = place }, place)
    t.equal(select(2, combat.strongest(attack)), strength)
  end
end)

for id, rule in pairs({ Knox = "5.2", Uphld = "5.3" }) do
  test.case("16.2: drift ice is pack ice, and closed to " .. id, function(t)
    acting.start(t, { { id, at = "2608" } })
    t.refused("order", { "2607" }, rule, "pack ice")
  end)
end

test.case("16.2: a nuclear submarine stops on entering it", function(t)
  acting.start(t, { { "Pogy", at = "2608" } })
  environment.gets_to(t, "2607", "2606", "5.3")
end)

test.case("16.2: a submarine under it is safe from ships", function(t)
  acting.start(t, { { "Knox", at = "2608" }, { "Don", at = "2607", detected = "local" } })
  acting.barred(t, "2607", "10.1", "pack ice")
end)

for id, distance in pairs({ Knox = 1, Uphld = 1, Pogy = 0 }) do
  test.case(("16.2: a set-up of %s that is fixed in the ice is shifted by %d"):format(id, distance), function(t)
    local piece = t.position({ { id, at = "2607" } })
    t.run(function()
      events.emit("deployed", { side = "nato", pieces = { piece }, at = "2607" })
    end)
    t.equal(board.distance(pieces.get(id).at, "2607"), distance)
    t.equal(board.terrain(piece.at) == "drift-ice", distance == 0)
  end)
end

test.case("the chart shows the dark zones and the frozen sea, and the display the period", function(t)
  local dark = environment.overlay("Darkness").places
  t.is_true(table.find(dark, "2917") and not table.find(dark, "2144"))
  t.is_true(table.find(environment.overlay("Frozen to pack ice").places, "2607"))
  local panel = environment.panel("Season and weather")
  t.equal(panel.tracks[1].current, 1)
  t.equal(panel.boxes[1].text, "AM: dark except in British Isles, Labrador Sea, North Atlantic. PM: dark. Night: dark.")
end)
