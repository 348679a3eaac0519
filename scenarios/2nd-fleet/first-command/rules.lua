--- Special rules, and the lessons.
local opposition = require("fleet.captain.opposition")
local rules = require("lib.rules")
local segments = require("fleet.action.segments")
local state = require("lib.state")

-- The learner moves and attacks before having to defend.
rules.wrap(segments, "first_side", function(first_side)
  if state.now.turn == 1 and state.now.segment == 1 then
    return "nato"
  end
  return first_side()
end)

-- The computer's bombers would stay at home rather than face CAP, and the learner would never see it fight.
rules.wrap(opposition, "guards", function(guards, force, place)
  return force[1].side == "soviet" and 0 or guards(force, place)
end)

require("scenario.lessons.pages")
require("scenario.lessons.planning")
require("scenario.lessons.orders")
require("scenario.lessons.combat")
require("scenario.lessons.routine")
