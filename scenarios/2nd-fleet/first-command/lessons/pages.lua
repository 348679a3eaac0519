--- Lessons that belong to no decision of the game: play pauses for each until the learner presses Next.
local ask = require("lib.ask")
local collections = require("lib.collections")
local guide = require("lib.guide")
local pieces = require("lib.pieces")
local scenario = require("lib.scenario")
local sequence = require("lib.sequence")
local situation = require("scenario.lessons.situation")
local state = require("lib.state")
local victory = require("lib.victory")
local words = require("fleet.words")

--- Adds a step that shows a lesson.
---@param id string
---@param before string the step that follows it
---@param turn integer
---@param lesson Lesson
local function page(id, before, turn, lesson)
  lesson.side, lesson.kind = "nato", "read"
  lesson.when = function(request)
    return request.about.page == id
  end
  guide.lesson(lesson)
  sequence.insert({
    id = "lesson-" .. id,
    when = function()
      return state.now.turn == turn
    end,
    run = function()
      ask.option({
        side = "nato",
        kind = "read",
        prompt = "Read the lesson, then press Next.",
        options = { { key = "next", label = "Next", done = true } },
        always = true,
        about = { page = id },
      })
    end,
  }, { before = before })
end

---@return Piece[]
local function damaged()
  return collections.filter(pieces.all(), function(piece)
    return piece.damaged
  end)
end

---@return string
local function standing()
  local score = victory.score()
  return ("%d, which is a %s"):format(score, (victory.level(score).name:gsub("^%u", string.lower)))
end

page("chart", "strategic-cycle", 1, {
  title = "The chart and the counters",
  rule = "2.3",
  text = {
    "You command NATO off Norway. The rings mark your three ships with their aircraft, your submarine, and a patrol "
      .. "plane at Bodo. Red counters are Soviet.",
    "Rest the pointer on a stack to fan it out, and on a counter for a card that names its ratings. Drag to pan, and "
      .. "turn the wheel to zoom.",
    "Have a look, then press Next.",
  },
  places = function()
    return situation.places(pieces.all("nato"))
  end,
})

page("goal", "strategic-cycle", 1, {
  title = "Your goal",
  rule = "victory conditions",
  text = {
    "The ringed Soviet convoy can reach Bodo in three turns. Each of its three amphibious ships (AA) earns you 3 "
      .. "points if sunk, and costs you 4 if it lands. Other Soviet vessels earn 2, and losing your own costs points.",
    "You need 5 to win. The Score panel keeps the count, and B opens the briefing. Press Next.",
  },
  places = function()
    return collections.with(situation.places(situation.convoy()), "3516")
  end,
})

page("sequence", "strategic-cycle", 1, {
  title = "How a turn goes",
  rule = "3.0",
  text = {
    "This game is one day: AM, PM and Night. In the morning, aircraft go out to search. Every turn, fighters go on "
      .. "patrol, and then the sides alternate, moving and attacking. The Sequence panel lights the present step.",
    "The bar above the chart always says what to do. Undo takes back an answer, but not past a die roll or an enemy "
      .. "move. Press Next.",
  },
})

page("damage", "turn-end", 1, {
  title = "Damage",
  rule = "11.1",
  text = function()
    local hurt = damaged()
    return {
      "A result of half a vessel's Defense damages it, and its full Defense or a second hit sinks it. A damaged "
        .. "counter shows a starburst, and is weaker and usually slower.",
      #hurt > 0
          and ("%s %s damaged: point at a ringed hex to see."):format(words.names(hurt), words.agree(hurt, "is", "are"))
        or "No counter on the chart is damaged.",
      "In the Log, each combat unfolds to show its dice. Press Next for turn 2.",
    }
  end,
  places = function()
    return situation.places(damaged())
  end,
})

page("end", "turn-end", scenario.turns, {
  title = "The end, and what to play next",
  rule = "victory conditions",
  text = function()
    return {
      ("A game ends after its last turn, and the score decides it. Yours is %s."):format(standing()),
      "Next, try Scenario 1 for ships and missiles, 2 for submarines, 3 for air raids and 5 for carriers. They have no "
        .. "lessons, but Suggest always shows what the computer would do in your place.",
      "Press Next for the result.",
    }
  end,
})
