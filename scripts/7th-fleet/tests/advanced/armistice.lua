-- scenario: 7th-fleet/battle-for-hokkaido
-- option: long-game=true
-- option: political-events=true
--- 3.0 A: the Political Events Phase, which in this game has random events but no special ones.
local display = require("lib.display")
local invasions = require("fleet.tests.support.invasions")
local state = require("lib.state")
local test = require("lib.test")

test.case("the third advance ends the game, and the window follows the marker", function(t)
  invasions.politics(t, 4, 9)
  invasions.politics(t, 7, 9)
  local current = {}
  for _, panel in ipairs(display.panels()) do
    local track = panel.tracks and panel.tracks[1]
    current[panel.title] = track and track.boxes[track.current].label
  end
  t.equal({ current.Armistice, t.result() == nil }, { "Negotiations Progress", true })
  invasions.politics(t, 10, 9)
  t.is_true(t.result())
end)

test.case("an even roll gives the command failure to the Allies", function(t)
  t.any_dice()
  invasions.politics(t, 4, 3, 2, 4)
  t.equal(state.now.command_failure and state.now.command_failure.side, "allied")
end)

test.case("without reinforcements, the other random events do nothing", function(t)
  for roll = 4, 9 do
    invasions.politics(t, 4, 3, roll) -- one more roll would fail the test
    t.equal(t.events("political-event")[2 * (roll - 3)].text, "Event: No effect.")
  end
end)
