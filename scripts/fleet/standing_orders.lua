--- Standing orders for the routine decisions. A player can set any of them to be asked instead.
---
--- By mail, whatever interrupts the other player is answered, and planning and moving are asked. No `away` order asks
--- only sometimes, since being asked could tell a secret.
local orders = require("lib.orders")

---@param request Request
---@return Answer
local function suggested(request)
  local suggestion = request.suggest
  if type(suggestion) == "function" then
    return suggestion()
  end
  return suggestion
end

---@param answer Answer
---@return fun(): Answer
local function always(answer)
  return function()
    return answer
  end
end

--- Declares an order whose default is to take the suggested answer, which `label` describes.
---@param kind string
---@param title string
---@param label string
---@param others? OrderChoice[]
local function routine(kind, title, label, others)
  local choices = { { key = "usual", label = label, answer = suggested }, unpack(others or {}) }
  orders.declare({ kind = kind, title = title, default = "usual", choices = choices })
end

---@param range integer
---@return OrderChoice
local function engage_at(range)
  return {
    key = "range-" .. range,
    label = "Engage at range " .. range,
    answer = function(request)
      for _, chance in ipairs(request.about.chances) do
        if chance.range <= range then
          return chance.key
        end
      end
      return "wait"
    end,
  }
end

orders.declare({ kind = "missions", title = "Strategic air missions" })
orders.declare({ kind = "next-mission", title = "Solitaire missions: the next unit" })
routine("bounce", "Bouncing enemy missions", "Always attack")
orders.declare({ kind = "search", title = "Reconnaissance searches", away = "captain" })

orders.declare({
  kind = "return",
  title = "Landing after strategic missions",
  default = "usual",
  away = "captain",
  choices = {
    {
      key = "usual",
      label = "The same airfield, or another with room",
      answer = function(request)
        return not request.about.stranded and suggested(request) or nil
      end,
    },
  },
})

orders.declare({
  kind = "cap",
  title = "Assigning CAP",
  choices = {
    { key = "usual", label = "Fighters patrol, fighter-bombers stay ready", answer = suggested },
    {
      key = "none",
      label = "No CAP",
      answer = function(request)
        return #request.about.compulsory == 0 and "none" or nil
      end,
    },
  },
})

routine("engage", "CAP against a raid", "Engage at the best moment", {
  engage_at(4),
  engage_at(3),
  engage_at(2),
  engage_at(1),
  { key = "never", label = "Never engage", answer = always("wait") },
})

-- This opens a player's own segment, so by mail it waits for that player.
orders.declare({
  kind = "groups",
  title = "Forming Groups",
  default = "usual",
  away = "ask",
  choices = {
    { key = "usual", label = "Group the ships of each hex", answer = suggested },
    { key = "keep", label = "Leave Groups as they are", answer = always("keep") },
  },
})

routine("roles", "Roles of aircraft", "Strike, with an escort against CAP")
routine("press-on", "A raid that gets past CAP", "Carry on")
routine("divert", "A raid that is turned back", "Go home, or to the nearest airfield")
routine("attackers", "Who takes part in an attack", "The strongest attack")
routine("missile-path", "The path of missiles", "Over the least anti-air")

routine("stack-order", "Stacking ships under attack", "Guard the most valuable", {
  {
    key = "keep",
    label = "Leave the stack as it is",
    answer = function(request)
      return request.of
    end,
  },
})

routine("screen", "Defending against torpedoes", "The best ASW units")
orders.declare({ kind = "allocate", title = "Sharing an attack among targets", away = "captain" })
routine("reallocate", "Sharing bombs again after flak", "In the same proportions")
routine("attack-order", "The order of attack rolls", "The heaviest first")

routine("coordination", "Tactical coordination", "Use all that is at hand", {
  { key = "one", label = "One unit for each roll", answer = always("1") },
  { key = "never", label = "Keep it back", answer = always("0") },
})

routine("losses", "Sharing out air losses", "Whatever costs you least")
