--- 24.7: extended range. An air unit gives up half its weapons for fuel.
local active = require("fleet.action.active")
local ask = require("lib.ask")
local collections = require("lib.collections")
local counter = require("fleet.display.counter")
local counters = require("fleet.counters")
local events = require("lib.events")
local long_flights = require("fleet.options.long_flights")
local pieces = require("lib.pieces")
local rules = require("lib.rules")
local sequence = require("lib.sequence")
local ssm = require("fleet.combat.ssm")
local state = require("lib.state")
local words = require("fleet.words")

local extended_range = {}

--- How many hexes it adds to a unit's Movement Allowance.
extended_range.bonus = 8

local RULE = "24.7"
local HALVED = { bombing = true, anti_air = true, ssm = true, special_ssm = true }

pieces.declare({ extended = { default = false } }) -- it is flying at extended range

rules.wrap(counters, "value", function(value, piece, rating)
  if not piece.extended then
    return value(piece, rating)
  end
  local usual = value(piece, rating)
  return HALVED[rating] and math.ceil(usual / 2) or rating == "move" and usual + extended_range.bonus or usual
end)

rules.wrap(ssm, "issued_strength", function(issued_strength, piece, strength)
  return math.ceil(issued_strength(piece, strength) / (piece.extended and 2 or 1))
end)

--- The activation as it would be with some of its units at extended range.
---@param activation Activation
---@param chosen Piece[]
---@return Activation
local function extended(activation, chosen)
  local imagined, force = table.clone(activation), {}
  for index, piece in ipairs(activation.force) do
    force[index] = table.find(chosen, piece) and setmetatable({ extended = true }, { __index = piece }) or piece
  end
  imagined.armed, imagined.allowance =
    force, activation.allowance + active.speed(force) - active.speed(activation.force)
  return imagined
end

--- The units that must fly at extended range if the stack is to go so many hexes farther.
---@param force Piece[]
---@param hexes integer
---@return Piece[]
local function short_legged(force, hexes)
  local wanted = active.speed(force) + hexes
  return collections.filter(force, function(piece)
    return long_flights.is_eligible(piece) and counters.value(piece, "move") < wanted
  end)
end

long_flights.add({
  key = "extended-range",
  procedure = "fleet.extend-range",
  label = function()
    return ("Extended range: %d more hexes, at half strength"):format(extended_range.bonus)
  end,
  is_open = function(activation)
    return collections.find(activation.force, long_flights.is_eligible) ~= nil
      and not collections.find(activation.force, function(piece)
        return piece.extended
      end)
  end,
  refusal = function(activation)
    local longest = extended(activation, short_legged(activation.force, extended_range.bonus))
    return longest.allowance == activation.allowance
      and "The slowest unit of this stack is of a type that cannot extend its range."
  end,
  imagine = function(activation)
    return extended(activation, short_legged(activation.force, extended_range.bonus))
  end,
})

--- The owner of the active aircraft says which of them fly at extended range.
function extended_range.declare()
  local activation = state.now.activation
  local force = activation.force
  local chosen = ask.pieces({
    side = activation.side,
    kind = "extended-range",
    rule = RULE,
    prompt = ("Choose the units that fly %d hexes farther, with half their bombing, missiles and anti-air."):format(
      extended_range.bonus
    ),
    from = collections.filter(force, long_flights.is_eligible),
    check = function(answer)
      return extended(activation, answer).allowance == activation.allowance
          and "The stack would fly no farther, since it keeps to the range of its slowest unit."
        or nil,
        "5.1"
    end,
    why_piece = words.because("Only the interceptor, attack and EW units of this flight can.", RULE),
    suggest = function()
      local plan = long_flights.plan(activation)
      return short_legged(force, plan and plan.shortfall or extended_range.bonus)
    end,
    at = activation.at,
    acting = force,
    about = { activation = activation },
  })
  state.update("activation", { allowance = extended(activation, chosen).allowance })
  for _, piece in ipairs(chosen) do
    pieces.set(piece, "extended", true)
  end
  local text = ("{pieces} %s at extended range."):format(words.agree(chosen, "flies", "fly"))
  events.emit("note", { text = text, rule = RULE, pieces = chosen, at = activation.at })
end

sequence.procedure("fleet.extend-range", extended_range.declare)

events.on("activation-end", function(event)
  for _, piece in ipairs(event.force) do
    if piece.extended then
      pieces.set(piece, "extended", false)
    end
  end
end)

rules.wrap(counter, "badges", function(badges, piece)
  local shown = badges(piece)
  local title = "At extended range: half its bombing, missiles and anti-air (24.7)."
  shown[#shown + 1] = piece.extended and { text = "ER", colour = "#22303c", title = title } or nil
  return shown
end)

return extended_range
