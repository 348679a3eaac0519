--- 23.2: mines strike ships and submarines as they leave the hex. The survivors finish their move.
local ask = require("lib.ask")
local board = require("lib.board")
local collections = require("lib.collections")
local damage = require("fleet.damage")
local dice = require("lib.dice")
local events = require("lib.events")
local intelligence = require("fleet.intelligence")
local minefields = require("fleet.options.mines.minefields")
local movement = require("fleet.action.movement")
local orders = require("lib.orders")
local rules = require("lib.rules")
local sequence = require("lib.sequence")
local sides = require("lib.sides")
local state = require("lib.state")
local words = require("fleet.words")
local worth = require("fleet.advice.worth")

local striking = {}

--- The highest roll on which the owner, not the enemy, picks the ships that are hit.
striking.owner_picks = 5

state.declare({
  mine_victims = { default = {}, visible = "none" }, -- the active units that mines have damaged already
})

events.on("activation-end", function()
  if #state.now.mine_victims > 0 then
    state.set("mine_victims", {})
  end
end)

--- A unit activates once in a segment, and mines damage it only once in one.
---@param force Piece[]
---@return Piece[]
local function at_risk(force)
  return collections.filter(force, function(piece)
    return not table.find(state.now.mine_victims, piece)
  end)
end

--- The owner gives up what matters least, and the enemy takes what matters most.
---@param ships Piece[]
---@param count integer
---@param chooser string
---@return Piece[]
local function suggestion(ships, count, chooser)
  local ranked = collections.ranked(ships, function(ship)
    local loss = worth.of(ship) * (damage.steps_left(ship) == 1 and 3 or 1)
    return ship.side == chooser and -loss or loss
  end)
  return { unpack(ranked, 1, count) }
end

--- Rolls for who chooses, and has them pick some of the ships.
---@param ships Piece[]
---@param count integer
---@return Piece[]
local function pick(ships, count)
  local roll, activation = dice.roll(dice.d10), state.now.activation
  local side = roll.total <= striking.owner_picks and activation.side or sides.enemy(activation.side)
  local text = "The {side} side chooses which are hit."
  events.emit("note", { text = text, rule = "23.2", detail = true, side = side, roll = roll })
  -- To ask would show the enemy ships that it cannot see.
  if #intelligence.seen(side, ships) < #ships then
    return suggestion(ships, count, side)
  end
  return (
    ask.pieces({
      side = side,
      kind = "mine-damage",
      rule = "23.2",
      prompt = ("Choose %s to be damaged by the mines at %s."):format(
        words.count(count, "ship"),
        board.name(activation.at)
      ),
      from = ships,
      min = count,
      max = count,
      why_piece = words.because("Mines hit each ship of the moving force once at most, undamaged ones first.", "23.2"),
      suggest = function()
        return suggestion(ships, count, side)
      end,
      at = activation.at,
      acting = ships,
    })
  )
end

--- Those that some hits fall on: undamaged units first, and nobody chooses unless there is a choice.
---@param exposed Piece[]
---@param hits integer
---@return Piece[]
local function victims_among(exposed, hits)
  local victims = {}
  for _, damaged in ipairs({ false, true }) do
    local left = hits - #victims
    local alike = collections.filter(left > 0 and exposed or {}, function(piece)
      return piece.damaged == damaged
    end)
    victims = collections.joined({ victims, #alike > left and pick(alike, left) or alike })
  end
  return victims
end

--- How many units a roll damages.
---@param mines integer
---@param roll integer
---@return integer
function striking.hits(mines, roll)
  return roll <= mines and math.max(1, mines - roll) or 0
end

--- The active force is about to leave a mined hex.
function striking.resolve()
  local activation = state.now.activation
  local exposed, mines, roll = at_risk(activation.force), minefields.at(activation.at), dice.roll(dice.d10)
  local hits = math.min(#exposed, striking.hits(mines, roll.total))
  events.emit("mine-roll", {
    text = ("{pieces} %s %s through %s: %s."):format(
      words.agree(activation.force, "leaves", "leave"),
      board.name(activation.at),
      words.count(mines, "mine"),
      hits > 0 and words.count(hits, "hit") or "no harm"
    ),
    rule = "23.2",
    pieces = activation.force,
    at = activation.at,
    hits = hits,
    roll = roll,
  })
  for _, victim in ipairs(victims_among(exposed, hits)) do
    state.set("mine_victims", collections.with(state.now.mine_victims, victim))
    damage.inflict(victim, 1, "23.2")
  end
end

sequence.procedure("fleet.strike-mines", striking.resolve)

rules.wrap(movement, "hazard", function(hazard, force, place)
  return minefields.at(place) > 0 and #at_risk(force) > 0 and "fleet.strike-mines" or hazard(force, place)
end)

-- Not a bar: of two equally short paths, a force takes the one that keeps out.
movement.obstacles:add({
  id = "mines",
  rule = "23.2",
  refuses = function()
    return minefields.spare() < minefields.markers and "Mines may strike whatever leaves this hex."
  end,
  obstacle = function()
    return { area = { places = minefields.places() }, avoid = true }
  end,
})

orders.declare({
  kind = "mine-damage",
  title = "Which ships the mines hit",
  away = "usual",
  choices = {
    {
      key = "usual",
      label = "Your least valuable, and the enemy's most",
      answer = function(request)
        return request.suggest()
      end,
    },
  },
})

return striking
