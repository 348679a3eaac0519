--- A learner who reads nothing but the lessons.
local support = {}

local WEAPONS = {
  ["Fire missiles"] = "ssm",
  ["Fire torpedoes"] = "torpedo",
  ["Strike from the air"] = "bombing",
  ["Attack the submarine"] = "asw",
}

local BUTTONS = {
  ["Press Ships."] = "surface",
  ["Press Submarines."] = "submarine",
  ["Press Aircraft."] = "air",
  ["Press End the segment."] = "done",
  ["Click the F-14."] = { "F14" },
}

--- Does as the open decision's lesson says. Without one, it takes the suggestion, as a standing order does.
function support.follow(t)
  local decision = t.decision()
  local lesson = decision.lesson
  local answer = lesson and BUTTONS[lesson.text[#lesson.text]]
  if decision.kind == "order" then
    local weapon, ringed = WEAPONS[lesson.title], lesson.places[1]
    answer = ringed and { ringed } or "done"
    for _, key in ipairs(weapon and decision.options or {}) do
      answer = key:find(weapon .. " " .. (weapon == "asw" and "Ksngv" or ringed), 1, true) and key or answer
    end
  end
  t.answer(decision.kind, answer)
end

--- Follows the lessons while NATO is to move, and returns their titles.
function support.follow_on(t)
  local titles = {}
  while t.decision() and t.decision().side == "nato" do
    table.insert(titles, t.decision().lesson and t.decision().lesson.title or "no lesson")
    support.follow(t)
  end
  return titles
end

--- Plays a whole game, in which the Soviet side takes every suggestion. `answer` is given each of NATO's decisions.
function support.play(t, answer)
  t.any_dice()
  t.step("game")
  while t.decision() do
    local decision = t.decision()
    if decision.side == "nato" then
      answer(decision)
    else
      t.answer(decision.kind)
    end
  end
end

return support
