--- 22.2: a deep submarine is slow and weak, but hard to find and to hit.
local board = require("lib.board")
local combat = require("fleet.combat")
local detection = require("fleet.detection")
local movement = require("fleet.action.movement")
local rules = require("lib.rules")
local salvo = require("fleet.combat.salvo")
local theatre = require("fleet.advanced.theatre")
local torpedo = require("fleet.combat.torpedo")

rules.wrap(movement, "allowance", function(allowance, activation)
  if activation.force[1].deep then
    return 1, "22.2"
  end
  return allowance(activation)
end)

movement.full_speed:add({
  id = "deep",
  rule = "22.2",
  refuses = function(activation)
    return activation.force[1].deep and "A deep submarine cannot use full speed."
  end,
})

movement.obstacles:add({
  id = "deep-in-shoals",
  rule = "22.2",
  refuses = function(force)
    return force[1].deep and "The water there is too shallow for a deep submarine."
  end,
  obstacle = function()
    return { area = { regions = theatre.shoals }, closed = true }
  end,
})

movement.obstacles:add({
  id = "deep-under-ice",
  rule = "22.2",
  refuses = function(force)
    return force[1].deep and theatre.pack_ice() and "A deep submarine cannot enter pack ice."
  end,
  obstacle = function()
    return { area = theatre.pack_ice(), closed = true }
  end,
})

salvo.modifiers:add({
  id = "deep",
  name = "Deep target",
  rule = "22.2",
  value = function(attack)
    return attack.kind == "asw" and attack.target.deep and -1
  end,
})

rules.wrap(torpedo, "strength", function(strength, piece)
  return piece.deep and math.floor(strength(piece) / 2) or strength(piece)
end)

-- 24.1: cruise missiles are SSM Combat too.
combat.restrictions:add({
  id = "deep",
  rule = "22.2",
  refuses = function(attack)
    return attack.by == "submarine"
      and attack.force[1].deep
      and (attack.kind == "ssm" or attack.kind == "cruise")
      and "A deep submarine cannot fire missiles."
  end,
})

detection.modifiers:add({
  id = "deep",
  name = "Deep mode",
  rule = "22.2",
  value = function(submarine, search)
    if submarine.deep and board.is(search.at, "sub-oceanic-mountains") then
      return 4, "Deep among mountains"
    end
    return submarine.deep and 2
  end,
})
