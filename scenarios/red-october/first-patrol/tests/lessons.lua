--- First Patrol: the lessons come in order, fit the position, and leave routine questions alone.
local collections = require("lib.collections")
local orders = require("lib.orders")
local pieces = require("lib.pieces")
local support = require("red-october.tests.support")
local test = require("lib.test")

local function text(t)
  return table.concat(t.decision().lesson.text, " ")
end

--- Expects a lesson with some words in it, and answers its decision.
local function follow(t, title, words, answer)
  local decision = t.decision()
  t.equal(decision.lesson and decision.lesson.title, title)
  t.is_true(text(t):find(words, 1, true), text(t))
  t.answer(decision.kind, answer)
end

--- Expects a lesson that names and rings a space, and goes there.
local function go(t, title, name, place)
  t.equal(t.decision().lesson.places, { place })
  follow(t, title, "Click " .. name, { place })
end

local TASK_FORCE = { "Convoy", "Ticonderoga", "Adams", "Spruance", "Perry", "Knox" }

test.case("the first turn teaches the chart, the goal, markers, ships, aircraft, a search and a battle", function(t)
  t.step("game")
  follow(t, "The chart", "Go on")
  t.dice(8, 1)
  follow(t, "Your goal", "Go on")
  follow(t, "Detection markers", "you have 10, and the Soviets 3")
  follow(t, "First or second?", "Move second", "second")
  t.equal(t.decision().lesson, nil, "the Soviets' lesson")
  t.answer("move-ships", "done")

  follow(t, "Choose a submarine", "Click Los Angeles in East Iceland", { "Los Angeles" })
  go(t, "Move a submarine", "Aegir Ridge", "aegir-ridge")
  t.answer("challenge", "none")
  follow(t, "Choose a submarine", "Click Trafalgar in Shetland", { "Trafalgar" })
  go(t, "Move a submarine", "Aegir Ridge", "aegir-ridge")
  t.answer("challenge", "none")
  follow(t, "Choose the task force", "Task Force Alpha", TASK_FORCE)
  go(t, "Sail the convoy", "Fugloy Ridge", "fugloy-ridge")

  t.answer("move-squadrons", "done")
  follow(t, "Aircraft", "Click the P-3C Orion at Iceland", { "P-3C Orion" })
  go(t, "Hunt from the air", "Aegir Ridge", "aegir-ridge")
  follow(t, "Aircraft", "Click the F-15 at Norway", { "F-15" })
  go(t, "Fighter cover", "Fugloy Ridge", "fugloy-ridge")
  t.answer("move-squadrons", "done")

  follow(t, "The Combat step", "Point at Aegir Ridge", "aegir-ridge")
  follow(t, "Searching", "Confirm")
  t.dice(1, 10, 10)
  t.answer("answer-search", "none")
  follow(t, "Enemy detected", "You have detected Tango.", "attack")
  t.answer("commit")
  follow(t, "The battle board", "Confirm")
  t.dice(1, 6, 6)
  follow(t, "Second attacks", "Confirm")
  t.equal(#t.events("sunk"), 1)
end)

test.case("a damaged escort is to be left behind", function(t)
  support.position(t, {
    { "Convoy", at = "storegga", force = 1, station = "aa" },
    { "Perry", at = "storegga", force = 1, station = "asw", hits = 1 },
    { "Knox", at = "storegga", force = 1, station = "asw" },
  })
  support.sea_movement(t, "nato")
  follow(t, "Leave the damaged behind", "tick Convoy, Knox.", { "Convoy", "Knox" })
  t.equal(t.decision().lesson.places, { "lofoten" })
end)

test.case("a submarine is sent out of the convoy's way, even from among the enemy", function(t)
  support.position(t, {
    { "Convoy", at = "halten-bank", force = 1, station = "aa" },
    { "Knox", at = "halten-bank", force = 1, station = "asw" },
    { "Trafalgar", at = "lofoten" },
    { "Krivak", at = "lofoten" },
  })
  support.sea_movement(t, "nato")
  follow(t, "Choose a submarine", "Trafalgar", { "Trafalgar" })
  local places = t.decision().lesson.places
  t.is_true(places[1] ~= "lofoten" and places[1] ~= "halten-bank", places[1])
  t.answer("sail", places)
  follow(t, "Choose the task force", "Halten Bank", { "Convoy", "Knox" })
  go(t, "Landfall", "Lofoten", "lofoten")
  -- 10 for the convoy, and nothing else.
  follow(t, "What to play next", "Your score is 10, so you win.")
  t.equal(t.result(), { level = "NATO victory", winner = "nato", score = 10 })
end)

test.case("sinking every Soviet vessel does not win without the convoy", function(t)
  local enemies =
    { support.position(t, { { "Victor", at = "andoya", count = 3 }, { "Krivak", at = "andoya", count = 2 } }) }
  support.position(t, { { "Convoy", at = "halten-bank" } }, { turn = 4 })
  t.run(function()
    for _, enemy in ipairs(enemies) do
      pieces.remove(enemy, "sunk")
    end
  end)
  t.step("turn-end")
  follow(t, "What to play next", "Time has run out")
  t.equal(t.result(), { level = "Soviet victory", winner = "soviet", score = 5 })
end)

test.case("landing is taught once", function(t)
  for _, title in ipairs({ "Back to base", false }) do
    support.position(t, { { "P-3C Orion", at = "storegga", airborne = true, home = "iceland" } })
    t.step("return-to-base")
    t.equal(t.decision().lesson and t.decision().lesson.title or false, title)
    t.answer("land")
  end
end)

--- Checks the lesson of the open decision, or else that its default standing order answers it.
local function check(t, decision)
  if not decision.lesson then
    local order = collections.find(orders.all(), function(order)
      return order.kind == decision.kind
    end)
    return t.is_true(order and order.default and t.standing_order(order.kind, order.default), decision.prompt)
  end
  local words = text(t)
  t.is_true(select(2, words:gsub("%S+", "")) <= 70, words)
  for _, enemy in ipairs(pieces.all("soviet")) do
    t.is_true(pieces.known_to("nato", enemy) or not words:find(enemy.id .. "[ .]"), words)
  end
  t.answer(decision.kind)
end

for _, dice in ipairs({ { 10, 1 }, { 1, 6 } }) do
  test.case(("with initiative dice %d and %d, no question lacks a lesson or an order"):format(unpack(dice)), function(t)
    t.dice(unpack(dice))
    t.any_dice()
    t.step("game")
    while t.decision() do
      local decision = t.decision()
      if decision.side == "nato" then
        check(t, decision)
      else
        t.answer(decision.kind)
      end
    end
    t.is_true(t.result())
  end)
end
