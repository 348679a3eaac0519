--- Helpers for the tests of logistics and of the options that need it.
local battle = require("fleet.tests.support.battle")
local pieces = require("lib.pieces")
local support = require("fleet.tests.support")

local logistics = {}

--- The boxes that a piece has checked off.
function logistics.checked(id)
  return pieces.get(id).checked
end

--- The ids of a list of entries for `t.position`, once they are set up.
local function set_up(t, entries)
  local ids = {}
  for index, piece in ipairs({ t.position(entries) }) do
    ids[index] = piece.id
  end
  return ids
end

--- Sets up a force and its detected targets at 2614, activates the force and gives an order. The dice are seeded.
function logistics.attack(t, force, targets, order)
  local ids = set_up(t, force)
  battle.position(t, battle.targets("2614", targets))
  t.any_dice()
  support.activate(t, ids)
  support.order(t, order)
end

--- Takes the suggestions to the end of a combat.
function logistics.finish(t)
  while t.decision() and t.decision().kind ~= "order" and t.decision().kind ~= "activate" do
    t.answer(t.decision().kind)
  end
end

--- The strength of each attack so far.
function logistics.strengths(t)
  local found = {}
  for index, event in ipairs(t.events("attack")) do
    found[index] = tonumber(event.text:match("strength (%d+)"))
  end
  return found
end

--- Sets up a position and starts the Replenishment Phase.
function logistics.replenish(t, entries)
  t.position(entries)
  t.step("replenishment")
end

return logistics
