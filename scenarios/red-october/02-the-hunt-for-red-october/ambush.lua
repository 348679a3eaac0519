--- House rule: Red October has one free search a turn, which gives her space away only if she then attacks.
--- Her questions are asked even when there is nothing to choose, since silence would tell where she is not.
local ask = require("lib.ask")
local collections = require("lib.collections")
local counters = require("red-october.counters")
local events = require("lib.events")
local hidden = require("scenario.hidden")
local hunt = require("scenario.hunt")
local orders = require("lib.orders")
local pieces = require("lib.pieces")
local search = require("red-october.detection.search")
local sequence = require("lib.sequence")
local spaces = require("red-october.spaces")
local state = require("lib.state")
local task_forces = require("red-october.task_forces")

local ambush = {}

--- Has Red October point at a back and search for it.
---@return Event? success
---@return Piece[] found the ship, or its whole task force
function ambush.listen()
  local boat = hidden.red_october()
  local ships = collections.filter(spaces.present(boat.at, "soviet"), counters.is_ship)
  local request = {
    side = "nato",
    kind = "listen",
    rule = hidden.RULE,
    prompt = "Red October has no search to make here.",
    always = true,
    secret = true,
    options = { { key = "none", label = "No search", done = true } },
  }
  if #ships == 0 or not state.now.search_dice[boat.id] then
    ask.option(request)
    return nil, {}
  end
  request.prompt = "Red October has one free search a turn. Point at the ship that she listens for."
  request.at, request.from, request.max = boat.at, ships, 1
  request.why_piece = function()
    return "Point at a Soviet ship or submarine in Red October's space.", hidden.RULE
  end
  local chosen = ask.pieces(request)
  if not chosen then
    return nil, {}
  end
  sequence.bar_undo()
  local success = hunt.try(boat, chosen[1].kind)
  if not success then
    events.emit("note", { text = "Red October's search finds nothing.", rule = hidden.RULE, seen_by = "nato" })
    return nil, {}
  end
  return success,
    assert(collections.find(task_forces.bundles(ships), function(bundle)
      return table.find(bundle, chosen[1])
    end))
end

--- Once she is detected, her search is an open one.
function ambush.search_back()
  local success, found = ambush.listen()
  if success then
    events.emit("search", success)
    search.detect(found)
  end
end

--- Unseen, she learns what she has found in words. The pieces stay face down, or their owner would notice.
function ambush.stalk()
  if hidden.red_october().removed then -- by the referee
    return
  end
  local success, found = ambush.listen()
  local names, options = {}, { { key = "hold", label = "Stay hidden", done = true } }
  for index, ship in ipairs(found) do
    names[index] = ship.unit.name
  end
  table.sort(names)
  local heard = ("Red October has found: %s."):format(table.concat(names, ", "))
  if success then
    events.emit("note", { text = "{what}", what = heard, rule = hidden.RULE, roll = success.roll, seen_by = "nato" })
    table.insert(options, { key = "attack", label = "Attack" })
  end
  local key = ask.option({
    side = "nato",
    kind = "ambush",
    rule = hidden.RULE,
    prompt = success and heard .. " An attack gives her space away." or "Red October has nothing to attack.",
    always = true,
    secret = true,
    options = options,
    suggest = "hold",
  })
  if key == "attack" then
    local boat = hidden.red_october()
    state.set("exchange", { at = boat.at, first = "nato", searching = false })
    pieces.conceal(boat, "back")
    search.detect(found)
    sequence.push("red-october.battle", { attacker = "nato", at = boat.at })
    sequence.push("red-october.end-exchange")
  end
end

---@param request Request
---@return Answer
local function when_forced(request)
  return request.shape == "option" and #request.options == 1 and request.options[1].key or nil
end

local ABLE = { key = "able", label = "Ask if there is a choice", answer = when_forced }

-- The search is asked by default: at a shared screen, being called to it only near a hunter would give her away.
-- The attack follows while her player is still there. By mail it is always asked, for the same reason.
orders.declare({ kind = "listen", title = "Red October's search", choices = { ABLE } })
orders.declare({
  kind = "ambush",
  title = "Attacking from hiding",
  default = ABLE.key,
  away = "ask",
  choices = { ABLE },
})

sequence.procedure("scenario.search-back", ambush.search_back)
sequence.procedure("scenario.ambush", ambush.stalk)

return ambush
