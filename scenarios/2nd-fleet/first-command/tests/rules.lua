local pieces = require("lib.pieces")
local segments = require("fleet.action.segments")
local test = require("lib.test")
local victory = require("lib.victory")

test.case("NATO opens turn 1, and the die decides every other segment", function(t)
  for _, case in ipairs({ { 1, 1, "nato" }, { 1, 2, "soviet" }, { 2, 1, "soviet" } }) do
    t.position({}, { turn = case[1], segment = case[2] })
    if case[3] == "soviet" then
      t.dice(1)
    end
    t.run(function()
      t.equal((segments.first_side()), case[3])
    end)
  end
end)

test.case("the points are those that the lessons quote: 3, 2 and -4, with 5 to win", function(t)
  local transport, escort, lander = t.position({
    { "Beloy", at = "3112" },
    { "Udloy", at = "3112" },
    { "Krsky", at = "3415" },
  })
  t.run(function()
    pieces.remove(transport, "sunk")
    pieces.remove(escort, "sunk")
  end)
  t.equal((victory.score()), 3 + 2)
  t.procedure("fleet.activate", { side = "soviet", kind = "surface" })
  t.answer("activate", { lander })
  t.answer("order", { "3516" })
  t.equal((victory.score()), 3 + 2 - 4)
  t.equal({ victory.level(5).winner, victory.level(4).winner }, { "nato", "soviet" })
end)

test.case("the computer's bombers attack in spite of CAP", function(t)
  t.position({
    { "CrSea", at = "3113", detected = "strategic" },
    { "Scott", at = "3113", detected = "strategic" },
    { "F14", at = "3113", carrier = "CrSea", cap = true },
    { "T16G", at = "3806" },
  }, { turn = 2 })
  t.procedure("fleet.activate", { side = "soviet", kind = "air" })
  t.captain("activate", "roles", "order")
  t.equal(t.decision().lesson.title, "Your CAP meets a raid")
end)
