--- Standing orders for the routine decisions. A player can set any of them to be asked instead.
---
--- By mail, the captain searches and fights for a player who is away. No `away` order asks only sometimes, since being
--- asked would tell what the pieces are.
local orders = require("lib.orders")
local state = require("lib.state")

---@param request Request
---@return Answer
local function suggested(request)
  local suggestion = request.suggest
  if type(suggestion) == "function" then
    return suggestion()
  end
  return suggestion or request.options[1].key
end

--- The suggested answer, but only where `routine` holds.
---@param key string
---@param label string
---@param routine? fun(request: any): any
---@return OrderChoice
local function choice(key, label, routine)
  return {
    key = key,
    label = label,
    answer = function(request)
      return (not routine or routine(request)) and suggested(request) or nil
    end,
  }
end

---@param key string
---@param label string
---@return OrderChoice
local function always(key, label)
  return {
    key = key,
    label = label,
    answer = function()
      return key
    end,
  }
end

--- Declares an order whose default is its first choice, or by mail the captain.
---@param kind string
---@param title string
---@param ... OrderChoice
local function declare(kind, title, ...)
  local choices = { ... }
  orders.declare({ kind = kind, title = title, default = choices[1].key, away = "captain", choices = choices })
end

---@param request Request
---@return boolean
local function has_no_choice(request)
  return request.shape == "option"
end

orders.declare({
  kind = "move-order",
  title = "With the initiative",
  choices = { always("first", "Move first"), always("second", "Move second") },
})

orders.declare({
  kind = "sail",
  title = "Going on after a search",
  default = "able",
  away = "ask",
  choices = {
    choice("able", "Ask if the ships can go farther", function(request)
      return request.route.allowance == 0 and not request.secret
    end),
  },
})

declare(
  "challenge",
  "Ships passing your submarines",
  choice("able", "Ask if a submarine can search", has_no_choice),
  choice("usual", "Search with up to half your markers"),
  always("none", "Let them pass")
)

orders.declare({
  kind = "move-squadrons",
  title = "Flying squadrons",
  choices = {
    {
      key = "once",
      label = "Ask until you have flown this turn, then pass",
      -- Both sides have seen the flights, so this tells nothing.
      answer = function(request)
        return #state.now.flown_to[request.side] > 0 and "done" or nil
      end,
    },
  },
})

orders.declare({
  kind = "search-space",
  title = "Picking a space to search",
  away = "captain",
  choices = { choice("usual", "Where you have most firepower"), always("pass", "Pass") },
})

declare(
  "search",
  "Who searches a space",
  choice("single", "Ask unless there is one way to search", function(request)
    return has_no_choice(request) or #request.pieces == 1 and #request.about.faces[request.pieces[1].id] == 1
  end),
  choice("usual", "The best sensors")
)

declare(
  "answer-search",
  "Answering a search",
  choice("usual", "Search back with the best sensors"),
  always("none", "Keep your markers")
)

declare("radar", "What radar looks for", choice("usual", "Anti-aircraft pieces for squadrons, others for ships"))
declare("point", "Which contact you have found", choice("usual", "A task force first, then damaged ships"))
declare("reveal-squadrons", "Which squadrons are detected", choice("usual", "Fighters, then the least valuable"))

orders.declare({
  kind = "battle",
  title = "Attacking what you detect",
  away = "captain",
  choices = { choice("usual", "Attack if anything has a target"), always("hold", "Hold fire") },
})

declare("commit", "The battle board", choice("usual", "Detected pieces attack first, undetected ones second"))

declare(
  "attack",
  "Choosing targets",
  choice("able", "Ask if anything has a target", has_no_choice),
  choice("usual", "Spread fire over the best targets")
)

declare(
  "land",
  "Returning to base",
  choice("usual", "The same base, or the nearest with room; ask if some must be lost", function(request)
    local answer = suggested(request)
    for _, squadron in ipairs(request.pieces) do
      if not answer[squadron.id] then
        return false
      end
    end
    return true
  end)
)
