--- Lessons that go with no decision of the game's: the opening, each turn's markers, and the end. Each is given a
--- question of its own, with one answer.
local advice = require("scenario.advice")
local ask = require("lib.ask")
local board = require("lib.board")
local guide = require("lib.guide")
local rules = require("lib.rules")
local scenario = require("lib.scenario")
local sequence = require("lib.sequence")
local spaces = require("red-october.spaces")
local state = require("lib.state")
local turn = require("red-october.turn")
local victory = require("lib.victory")
local words = require("red-october.words")

---@param page string
---@param prompt string
---@param label? string
local function show(page, prompt, label)
  ask.option({
    side = "nato",
    kind = "read",
    prompt = prompt,
    always = true,
    options = { { key = "on", label = label or "Go on", done = true } },
    about = { page = page },
  })
end

---@param page string
---@param lesson Lesson
local function write(page, lesson)
  lesson.kind = "read"
  lesson.when = function(request)
    return request.about.page == page
  end
  guide.lesson(lesson)
end

write("chart", {
  title = "The chart",
  rule = "Reading the Pieces",
  text = {
    "The map is divided into named spaces. Your counters are blue: point at one to read its card, or rest "
      .. "on a stack to fan it out.",
    "The ringed spaces hold Soviet vessels. You see only their backs, a submarine or a flag for a surface "
      .. "ship, and cannot attack one until a search detects it. The enemy sees yours the same way. Press Go on.",
  },
  places = function()
    return spaces.occupied("soviet")
  end,
})

write("goal", {
  title = "Your goal",
  rule = "How to Win",
  text = {
    "Your convoy is in South Iceland, stacked with its escorts. Bring it to Lofoten, five spaces away on "
      .. "the Norwegian coast, by the end of turn 4. Both are ringed.",
    "That scores 10 points, and each Soviet vessel sunk 1. A merchant ship lost costs 1, and a warship or "
      .. "submarine 2. You need 6. The Score panel keeps count. Press Go on.",
  },
  places = { "south-iceland", advice.GOAL },
})

write("markers", {
  title = "Detection markers",
  rule = "Turn Steps",
  text = function()
    local markers = state.now.markers
    return {
      (
        "Every search costs a detection marker. Each turn a side gets 2 plus a die roll: you have %d, and the "
        .. "Soviets %d. Displays keeps count, and none carry over."
      ):format(markers.nato, markers.soviet),
      (
        "%s the initiative, and the choice of who moves first. Ships move, then aircraft fly, then come "
        .. "searches and battles. Press Go on."
      ):format(state.now.initiative == "nato" and "More markers give you" or "As many or more give the Soviets"),
    }
  end,
})

write("turn", {
  title = "A new turn",
  rule = "Turn Steps",
  text = function()
    local convoy = assert(advice.convoy())
    local at = convoy.at
    return {
      (
        "Squadrons have landed, and markers are dealt afresh: %d to you, %d to the Soviets. The Log tells what "
        .. "happened last turn, roll by roll."
      ):format(state.now.markers.nato, state.now.markers.soviet),
      ("The convoy is in %s, and has lost %s. %s Press Go on."):format(
        board.name(at),
        convoy.merchants_lost == 0 and "nothing" or words.count(convoy.merchants_lost, "merchant ship"),
        state.now.turn == scenario.turns and "This is its last turn to reach Lofoten."
          or "The game ends as soon as it reaches Lofoten."
      ),
    }
  end,
  places = { advice.GOAL },
})

write("end", {
  title = "What to play next",
  rule = "How to Win",
  text = function()
    local score = victory.score()
    return {
      ("%s Your score is %d, so %s. Every piece is now face up."):format(
        advice.convoy() and "Time has run out, with the convoy short of Lofoten."
          or "The convoy is in, which ends the game.",
        score,
        victory.level(score).winner == "nato" and "you win" or "the Soviets win"
      ),
      "Next try Arctic Patrol, a submarine duel that you set up yourself, then North Atlantic Convoy, and "
        .. "then The Hunt for Red October. There, Suggest stands in for these lessons. Press Finish.",
    }
  end,
})

sequence.insert({
  id = "introduction",
  title = "Introduction",
  run = function()
    show("chart", "Welcome aboard. Read the lesson, and look round the chart.")
    show("goal", "Your orders: bring the convoy to Lofoten.")
  end,
}, { after = "setup" })

sequence.insert({
  id = "turn-lesson",
  run = function()
    show(
      state.now.turn == 1 and "markers" or "turn",
      ("Turn %d: the dice have dealt the detection markers."):format(state.now.turn)
    )
  end,
}, { after = "initiative-roll" })

rules.wrap(turn, "end_game", function(end_game)
  end_game()
  show("end", "The patrol is over.", "Finish")
end)
