--- Shared by the tests of the seasons, the weather, SOSUS, deep mode and mines.
local acting = require("fleet.tests.support.acting")
local collections = require("lib.collections")
local display = require("lib.display")
local support = require("fleet.tests.support")

local environment = {}

--- Sets the day's weather in some zones.
function environment.weather(t, kind, ...)
  t.position({}, { weather = { kind = kind, zones = { ... } } })
end

--- Expects the active force to be refused one hex, under a rule, and then to reach another.
function environment.gets_to(t, reached, refused, rule)
  t.refused("order", { refused }, rule)
  t.answer("order", { reached })
  t.equal(t.events("move")[1].at, reached)
end

--- Has the first stack bomb a hex, and expects the strength of the attack.
function environment.bombs(t, stacks, roles, target, strength)
  acting.start(t, stacks, roles)
  t.any_dice()
  t.answer("order", "strike bombing " .. target)
  support.routine(t)
  t.equal(t.events("attack")[1].text:match("strength (%d+)"), tostring(strength))
end

--- The first overlay of a title.
function environment.overlay(title)
  return collections.find(display.overlays(), function(overlay)
    return overlay.title == title
  end)
end

--- The display of a title.
function environment.panel(title)
  return collections.find(display.panels(), function(panel)
    return panel.title == title
  end)
end

--- Whether a counter has a badge.
function environment.has_badge(piece, text)
  return collections.find(display.counter(piece).badges, function(badge)
    return badge.text == text
  end) ~= nil
end

return environment
