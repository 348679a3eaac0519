--- Amphibious Assault: when the battles are over, an assault ship may try to take an air base on the coast beside it.
local ask = require("lib.ask")
local board = require("lib.board")
local collections = require("lib.collections")
local counters = require("red-october.counters")
local dice = require("lib.dice")
local events = require("lib.events")
local landing = require("red-october.air.landing")
local lists = require("lib.lists")
local orders = require("lib.orders")
local rolls = require("red-october.rolls")
local sequence = require("lib.sequence")
local sides = require("lib.sides")
local spaces = require("red-october.spaces")
local state = require("lib.state")

local assault = {}

local RULE = "Amphibious Assault"

events.declare({ "captured" }) -- side, at: the side now holds the air base there

--- What is added to the assault's die. Entries get `(ship, base)`, where `base` is a space.
assault.modifiers = lists.modifiers("amphibious assault", {
  {
    -- The rulebook subtracts 2, which would help a damaged ship, since low rolls win.
    id = "damaged",
    name = "Damaged assault ship",
    rule = RULE,
    value = function(ship)
      return ship.hits > 0 and 2
    end,
  },
})

---@param place Place
---@param side string
---@return Piece[]
local function squadrons(place, side)
  return collections.filter(counters.of(side, "air"), function(squadron)
    return squadron.at == place
  end)
end

--- The highest roll that takes the base. It goes by the squadrons flying in the ship's space.
---@param ship Piece
---@return integer
function assault.rating(ship)
  local function flying(side)
    return #collections.filter(squadrons(ship.at, side), function(squadron)
      return squadron.airborne
    end)
  end
  local own, enemy = flying(ship.side), flying(sides.enemy(ship.side))
  if own == 0 then
    return enemy == 0 and 3 or 1
  end
  return enemy == 0 and 9 or own > enemy and 7 or 4
end

--- The enemy air bases beside a ship that can change hands.
---@param ship Piece
---@return Place[]
function assault.targets(ship)
  return collections.filter(board.neighbours(ship.at), function(place)
    return spaces.base_holder(place) == sides.enemy(ship.side) and assert(board.site(place)).tags.capturable == "yes"
  end)
end

--- Hands an air base to a side. The squadrons that were there leave for another base, or are lost.
---@param side string
---@param base Place
function assault.capture(side, base)
  state.update("captured", { [base] = side })
  local text = "The {side} side captures the air base in {place}."
  events.emit("captured", { text = text, rule = RULE, side = side, place = board.name(base), at = base })
  landing.land(squadrons(base, sides.enemy(side)))
end

--- Rolls for one assault. The ship shows itself while it lands its troops.
---@param ship Piece
---@param base Place
function assault.resolve(ship, base)
  local needed, roll = assault.rating(ship), dice.roll(rolls.coloured, (assault.modifiers:terms(ship, base)))
  counters.show(ship)
  events.emit("note", {
    text = "{piece} assaults {place}, needing {needed} or less: {result}.",
    rule = RULE,
    piece = ship,
    place = board.name(base),
    needed = needed,
    result = roll.total <= needed and "the landing succeeds" or "the landing is thrown back",
    roll = roll,
    at = base,
  })
  counters.hide(ship)
  if roll.total <= needed then
    assault.capture(ship.side, base)
  end
end

--- Offers a side its next assault. Any surface ship off a base brings the question, since silence would tell.
---@param arguments { side: string, tried: Piece[] } each ship tries once a turn
function assault.offer(arguments)
  local options, plans, offshore = {}, {}, false
  for _, ship in ipairs(counters.of(arguments.side, "surface")) do
    for _, base in ipairs(table.find(arguments.tried, ship) and {} or assault.targets(ship)) do
      offshore = true
      if ship.unit.amphibious then
        local key, needed =
          ship.id .. " " .. base, assault.rating(ship) - select(2, assault.modifiers:terms(ship, base))
        local label = ("Assault %s with %s: %d in 10"):format(board.name(base), ship.id, math.max(0, needed))
        plans[key] = { ship = ship, base = base, needed = needed }
        table.insert(options, { key = key, label = label, at = base })
      end
    end
  end
  if not offshore then
    return
  end
  local best = collections.ranked(options, function(option)
    return plans[option.key].needed
  end)[1]
  local plan = plans[ask.option({
    side = arguments.side,
    kind = "assault",
    rule = RULE,
    prompt = best and "Do you assault an air base? Your chance depends on the squadrons flying over your ship."
      or "You have no assault ship ready off an enemy air base.",
    always = true,
    options = collections.joined({ options, { { key = "none", label = "No assault", done = true } } }),
    suggest = best and plans[best.key].needed > 0 and best.key or "none",
  })]
  if plan then
    assault.resolve(plan.ship, plan.base)
    local tried = collections.joined({ arguments.tried, { plan.ship } })
    sequence.push("red-october.assault", { side = arguments.side, tried = tried })
  end
end

sequence.procedure("red-october.assault", assault.offer)

sequence.insert({
  id = "amphibious-assault",
  run = function()
    local first = state.now.first or "soviet"
    sequence.push("red-october.assault", { side = first, tried = {} })
    sequence.push("red-october.assault", { side = sides.enemy(first), tried = {} })
  end,
}, { into = "combat" })

orders.declare({
  kind = "assault",
  title = "Amphibious assaults",
  default = "able",
  away = "captain",
  choices = {
    {
      key = "able",
      label = "Ask if a ship can assault",
      answer = function(request)
        return #request.options == 1 and "none" or nil
      end,
    },
  },
})

return assault
