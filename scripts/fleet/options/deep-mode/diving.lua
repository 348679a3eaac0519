--- 22.1: the Submarine Mode Phase.
local ask = require("lib.ask")
local board = require("lib.board")
local collections = require("lib.collections")
local counters = require("fleet.counters")
local events = require("lib.events")
local intelligence = require("fleet.intelligence")
local lists = require("lib.lists")
local objectives = require("fleet.advice.objectives")
local orders = require("lib.orders")
local phases = require("fleet.advanced.phases")
local pieces = require("lib.pieces")
local referee = require("lib.referee")
local rules = require("lib.rules")
local sequence = require("lib.sequence")
local stacks = require("fleet.stacks")
local theatre = require("fleet.advanced.theatre")
local turn = require("fleet.turn")
local who = require("fleet.special.who")
local words = require("fleet.words")

local diving = {}

--- The suggestion keeps a boat shallow while enemy ships are this near: they could be in its sights within the day.
local HUNTING_RANGE = 8

pieces.declare({
  deep = { default = false }, -- 22.1: it has a Deep marker
})

events.declare({
  "depth", -- side, pieces, deep: they have changed mode
})

--- Why a submarine may not go deep. Entries get `(submarine)`.
diving.restrictions = lists.restrictions("deep mode", {
  {
    id = "slow",
    rule = "22.1",
    refuses = function(submarine)
      return counters.value(submarine, "move") < 2 and "It needs a movement allowance of 2 or more to go deep."
    end,
  },
  {
    id = "shoal",
    rule = "22.1",
    refuses = function(submarine)
      return table.find(theatre.shoals, board.terrain(submarine.at)) and "The water here is too shallow."
    end,
  },
  {
    id = "pack-ice",
    rule = "22.1",
    refuses = function(submarine)
      local ice = theatre.pack_ice()
      return ice and board.is(submarine.at, ice) and "A submarine cannot go deep under pack ice."
    end,
  },
})

--- Depth costs speed and firepower. It suits a boat that has nowhere to go and nothing to shoot at, or is a cripple.
---@param submarine Piece
---@param ships Piece[] the enemy's
---@return boolean
local function is_better_deep(submarine, ships)
  local goal = objectives.of({ submarine })
  if goal and not board.is(submarine.at, goal) then
    return false
  elseif who.is(theatre.hiders, submarine) or submarine.damaged and submarine.detected then
    return true
  end
  return goal ~= nil
    and not collections.find(ships, function(ship)
      return board.distance(ship.at, submarine.at) <= HUNTING_RANGE
    end)
end

---@param chosen Piece[]
---@return Answer
local function answer_of(chosen)
  return #chosen > 0 and chosen or "none"
end

---@param submarines Piece[]
---@param deep boolean
local function change(submarines, deep)
  for _, submarine in ipairs(submarines) do
    pieces.set(submarine, "deep", deep)
  end
  if #submarines > 0 then
    local verb = deep and words.agree(submarines, "goes deep", "go deep")
      or words.agree(submarines, "comes up from the deep", "come up from the deep")
    local text = ("{pieces} %s."):format(verb)
    events.emit("depth", { text = text, rule = "22.1", side = submarines[1].side, pieces = submarines, deep = deep })
  end
end

--- One side chooses all the submarines that are deep for the day. One that is deep already may always stay so.
---@param arguments { side: string }
function diving.choose(arguments)
  local side = arguments.side
  local able = collections.filter(stacks.of_kind(pieces.all(side), "submarine"), function(submarine)
    return submarine.deep or not diving.restrictions:refusal(submarine)
  end)
  if #able == 0 then
    return
  end
  local already = collections.filter(able, function(submarine)
    return submarine.deep
  end)
  local chosen, option = ask.pieces({
    side = side,
    kind = "deep-mode",
    rule = "22.1",
    prompt = "Choose all the submarines that run deep today. They are harder to find and to hit, "
      .. "but move 1 hex, fire no missiles and have half their torpedo value.",
    from = able,
    options = {
      { key = "none", label = "None runs deep", done = #already == 0 },
      #already > 0 and { key = "keep", label = "As yesterday: " .. words.names(already), done = true } or nil,
    },
    why_piece = function(piece)
      if piece.side == side and piece.at and counters.kind(piece) == "submarine" then
        return diving.restrictions:refusal(piece)
      end
      return "Only your own submarines run deep.", "22.1"
    end,
    suggest = function()
      local ships = stacks.of_kind(intelligence.presumed(side), "surface")
      return answer_of(collections.filter(able, function(submarine)
        return is_better_deep(submarine, ships)
      end))
    end,
    about = { deep = already },
  })
  chosen = chosen or option == "keep" and already or {}
  for _, deep in ipairs({ true, false }) do
    local changing = collections.filter(able, function(submarine)
      return submarine.deep ~= deep and (table.find(chosen, submarine) ~= nil) == deep
    end)
    change(changing, deep)
  end
end

--- The Submarine Mode Phase.
function diving.phase()
  for _, side in ipairs(turn.declaring_order()) do
    sequence.push("fleet.deep-mode", { side = side })
  end
end

sequence.procedure("fleet.deep-mode", diving.choose)
phases.add({ id = "submarine-mode", title = "Submarine Mode Phase", rule = "22.1", run = diving.phase })

orders.declare({
  kind = "deep-mode",
  title = "Running deep",
  choices = {
    {
      key = "usual",
      label = "Boats that are hiding or waiting go deep",
      answer = function(request)
        return request.suggest()
      end,
    },
    {
      key = "keep",
      label = "Leave them as they are",
      answer = function(request)
        return answer_of(request.about.deep)
      end,
    },
  },
})

for id, deep in pairs({ deep = true, shallow = false }) do
  referee.offer({
    id = id,
    title = deep and "Go deep" or "Come up from the deep",
    applies = function(piece)
      return piece.at
        and counters.kind(piece) == "submarine"
        and piece.deep ~= deep
        and not (deep and diving.restrictions:refusal(piece))
    end,
    apply = function(piece)
      change({ piece }, deep)
    end,
  })
end

-- A boat that the referee puts where it could not have gone deep comes up.
for _, act in ipairs({ "move", "restore" }) do
  rules.wrap(referee, act, function(inner, piece, place)
    inner(piece, place)
    local ice = theatre.pack_ice()
    if piece.deep and (table.find(theatre.shoals, board.terrain(place)) or ice and board.is(place, ice)) then
      change({ piece }, false)
    end
  end)
end

return diving
