--- Lessons on searching and being searched for.
local board = require("lib.board")
local guide = require("lib.guide")
local routine = require("scenario.routine")
local words = require("red-october.words")

---@param request Request
---@return Place[]
local function here(request)
  return { request.at }
end

--- The space that the game suggests searching.
---@param request any a "search-space" request
---@return Place?
local function best_space(request)
  local key = request.suggest()
  return key ~= "pass" and key or nil
end

guide.lesson({
  side = "nato",
  kind = "challenge",
  title = "Ships overhead",
  rule = "When and Where Detection Markers Can Be Played",
  when = function(request)
    return request.shape == "assign"
  end,
  text = {
    "The enemy has entered your submarine's space, and you may stop him to search. That costs one marker: "
      .. "sonar finds submarines, and radar surface ships. You need your detection rating or less on a ten-sided "
      .. "die, 1 less with sonar. He may search back.",
    "A search is laid out, with its odds. Press Confirm, or No search to save the marker.",
  },
  places = here,
})

guide.lesson({
  side = "nato",
  kind = "search-space",
  title = "The Combat step",
  rule = "Detection Steps",
  when = best_space,
  text = function(request)
    return {
      "The sides take turns to pick a space that they share, and search it. Each space is searched once, and "
        .. "two passes running end the step. Answering his searches takes markers too.",
      ("You have %s. Point at %s, which is ringed, to see your chances. Then click it."):format(
        words.count(request.about.markers, "marker"),
        board.name(assert(best_space(request)))
      ),
    }
  end,
  places = function(request)
    return { best_space(request) }
  end,
})

guide.lesson({
  side = "nato",
  kind = "search-space",
  title = "Nothing to find",
  rule = "Detecting Submarines",
  text = {
    "You share a space with the enemy, but have nothing there that can find him. A fighter carries no "
      .. "sonar, and the convoy cannot search at all.",
    "Press Pass.",
  },
})

guide.lesson({
  side = "nato",
  kind = "search",
  title = "Searching",
  rule = "How to Conduct a Search",
  when = function(request)
    local searchers = (request --[[@as any]]).pieces
    -- With one way to search, the standing order answers.
    return routine.is_new(request) or searchers and (#searchers > 1 or #request.about.faces[searchers[1].id] > 1)
  end,
  text = {
    "Each piece offered may use one marker: sonar for submarines, or radar for ships and aircraft. It makes "
      .. "contact if a ten-sided die shows its detection rating, at its bottom left, or less. Sonar takes 1 off "
      .. "that rating.",
    "Your best searchers are in the boxes, with the odds below. You cannot add more after a miss. Press Confirm.",
  },
  places = here,
})

guide.lesson({
  side = "nato",
  kind = "answer-search",
  title = "He is looking for you",
  rule = "Detection Steps",
  when = routine.is_new,
  text = {
    "The enemy has played markers here. Whatever he finds is marked DET, and can be attacked. Search back, "
      .. "so that you have something to shoot at: each piece spends one marker, and needs its detection rating "
      .. "or less.",
    "Your best searchers are in the boxes. Press Confirm. From now on a standing order searches back for you.",
  },
  places = here,
})

guide.lesson({
  side = "nato",
  kind = "radar",
  title = "Ships or aircraft?",
  rule = "How to Conduct a Search",
  when = routine.is_new,
  text = function(request)
    return {
      "The enemy has both surface ships and squadrons here, and one radar search looks for only one kind. "
        .. "Pieces with a yellow attack rating are best against squadrons.",
      ("Choose %s. From now on a standing order aims your radar."):format(
        request.suggest == "air" and "Squadrons" or "Surface ships"
      ),
    }
  end,
  places = here,
})

guide.lesson({
  side = "nato",
  kind = "point",
  title = "Contact!",
  rule = "How to Conduct a Search",
  when = routine.is_new,
  text = {
    "Your search has found one of several enemies here, and you say which. One ship of a task force gives "
      .. "away all the rest.",
    "Click any lit back to turn it face up. From now on a standing order picks for you.",
  },
  places = here,
})

guide.lesson({
  side = "nato",
  kind = "reveal-squadrons",
  title = "Seen in the air",
  rule = "How to Conduct a Search",
  when = routine.is_new,
  text = {
    "Enemy radar has found one of your squadrons, and you say which. Only that one can be shot at, so show "
      .. "him the one that you can better spare.",
    "Click the F-15. From now on a standing order picks for you.",
  },
  places = here,
})
