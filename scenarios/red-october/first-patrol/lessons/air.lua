--- Lessons on flying out and landing.
local advice = require("scenario.advice")
local board = require("lib.board")
local collections = require("lib.collections")
local guide = require("lib.guide")
local routine = require("scenario.routine")

--- The next squadron that has work to do.
---@param request any a "move-squadrons" request
---@return Piece?
local function next_squadron(request)
  return collections.find(request.from, function(squadron)
    return advice.sortie({ squadron })
  end)
end

guide.lesson({
  side = "nato",
  kind = "move-squadrons",
  title = "Aircraft",
  rule = "Moving Air Squadrons",
  when = next_squadron,
  text = function(request)
    local squadron = assert(next_squadron(request))
    return {
      "Each squadron may fly once a turn, and only those in the air can search or fight. Its mission is "
        .. "simply the space that you send it to, where it stays until the turn ends.",
      ("Click the %s at %s, which is ringed. %s"):format(
        squadron.id,
        board.name(squadron.at),
        squadron.unit.asw and "It is marked ASW, so it can hunt submarines."
          or "It is a fighter, your answer to bombers."
      ),
    }
  end,
  places = function(request)
    return { assert(next_squadron(request)).at }
  end,
})

guide.lesson({
  side = "nato",
  kind = "move-squadrons",
  title = "No more flights",
  rule = "Moving Air Squadrons",
  text = function(request)
    return {
      "The sides take turns to fly, and two passes running end the step. What you have on the ground has no "
        .. "work within reach, and is safe there.",
      ("Press %s."):format((request --[[@as any]]).options[1].label),
    }
  end,
})

--- Adds a lesson on where to fly, which ends with what to click.
---@param title string
---@param suits fun(squadron: Piece): any
---@param text string
local function flying(title, suits, text)
  guide.lesson({
    side = "nato",
    kind = "fly",
    title = title,
    rule = "Moving Air Squadrons",
    when = function(request)
      return suits(request.about.group[1])
    end,
    text = function(request)
      local place = advice.sortie(request.about.group)
      return {
        text,
        place and ("Click %s, which is ringed."):format(board.name(place))
          or "There is no work for it within reach: press Do not take off.",
      }
    end,
    places = function(request)
      return { (advice.sortie(request.about.group)) }
    end,
  })
end

flying(
  "Hunt from the air",
  function(squadron)
    return squadron.unit.asw
  end,
  "The Orion flies up to eight spaces, and as far again to land at the end of the turn. Send it to an "
    .. "enemy submarine: it can search and attack in the Combat step, and a submarine cannot shoot back at "
    .. "aircraft."
)

flying(
  "Fighter cover",
  function()
    return true
  end,
  "The F-15 flies up to four spaces. Soviet bombers fly eight from Kola, and roll two dice against ships. "
    .. "A fighter over the convoy can intercept them before they strike, if a search finds them first."
)

guide.lesson({
  side = "nato",
  kind = "land",
  title = "Back to base",
  rule = "Air Bases",
  when = routine.is_new,
  text = {
    "Squadrons land when the turn ends, or when a hit drives them off. Any base of yours will do, if it is "
      .. "in range and has room. A squadron with none is lost.",
    "A base is already chosen: press Confirm. From now on a standing order does this for you. The Orders "
      .. "panel lists them all.",
  },
})
