--- Lessons on a battle, in the order of its steps.
local guide = require("lib.guide")
local routine = require("scenario.routine")
local words = require("red-october.words")

guide.lesson({
  side = "nato",
  kind = "battle",
  title = "Enemy detected",
  rule = "Fighting Battles",
  text = function(request)
    return {
      (
        "You have detected %s. Point at a counter to read its card. Only detected pieces can be shot at, and "
        .. "all turn their backs again once this space is settled."
      ):format(words.names(request.about.targets)),
      (request --[[@as any]]).suggest() == "attack"
          and "Choose Attack. Each of your pieces here can fire once, and the battle board opens in Displays."
        or "Nothing of yours here can attack that kind of piece, so choose Hold fire.",
    }
  end,
  places = function(request)
    return { request.at }
  end,
})

guide.lesson({
  side = "nato",
  kind = "commit",
  title = "The battle board",
  rule = "Placing Pieces on the Battle Board",
  when = function(request)
    return request.about.attacking and routine.is_new(request)
  end,
  text = {
    "A battle has first attacks, then second attacks, and you say when each piece fires. One marked DET "
      .. "should fire first, before it can be sunk. An undetected piece does better to wait: firing first gives "
      .. "it away, and firing second does not.",
    "The boxes are filled in for you. Press Confirm. In your later attacks a standing order does this.",
  },
})

guide.lesson({
  side = "nato",
  kind = "commit",
  title = "Under attack",
  rule = "Placing Pieces on the Battle Board",
  when = routine.is_new,
  text = {
    "The enemy attacks, and the battle board opens in Displays. Say when each piece fires back. Attack "
      .. "first is sure of its shot, but needs a detected target. Attack second can also hit whatever gave "
      .. "itself away by firing first, if your piece survives.",
    "The boxes are filled in. Press Confirm. In later defences a standing order does this.",
  },
})

--- Adds a lesson on giving out targets in one round.
---@param round BattleRound
---@param title string
---@param rule string
---@param text string[]
local function firing(round, title, rule, text)
  guide.lesson({
    side = "nato",
    kind = "attack",
    title = title,
    rule = rule,
    when = function(request)
      -- With nothing to fire at, the standing order answers.
      return request.shape == "assign" and request.about.round == round
    end,
    text = text,
  })
end

firing("interception", "Air interception", "Effects of Hits on Aircraft Squadrons", {
  "Before anything else, squadrons placed to attack first may fire at detected squadrons. A roll of the "
    .. "attack rating or less drives one off before it strikes, and a 1 or 2 shoots it down. A fighter's "
    .. "yellow rating rolls two dice.",
  "Each target has a box, and yours is chosen. Press Confirm.",
})

firing("first", "First attacks", "How To Conduct Attacks", {
  "A piece hits if a ten-sided die shows its attack rating, at its bottom right, or less. One hit sinks a "
    .. "submarine, and two a small ship; a roll of 1 counts twice. Hits count when the step ends, so both "
    .. "sides get their first shots.",
  "Each target has a box, with your pieces shared out and the odds below. Press Confirm.",
})

firing("second", "Second attacks", "How To Conduct Attacks", {
  "Now the pieces that waited fire, hitting on their attack rating or less. Most roll ten-sided dice, but "
    .. "an undetected submarine rolls a six-sided one, and seldom misses. One hit sinks a submarine, and two a "
    .. "small ship.",
  "Each target has a box, with the odds below. Press Confirm. The Log shows the rolls, and the survivors "
    .. "then turn their backs.",
})
