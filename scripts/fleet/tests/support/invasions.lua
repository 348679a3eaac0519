--- Helpers for the tests of invasions and politics.
local ground_forces = require("fleet.advanced.invasion.ground_forces")

local invasions = {}

--- Gives a side markers to place.
---@param t Tester
---@param side string
---@param parachutes integer
---@param commandos? integer
function invasions.give(t, side, parachutes, commandos)
  t.run(function()
    ground_forces.receive(side, "parachutes", parachutes, "28.3")
    ground_forces.receive(side, "commandos", commandos or 0, "28.3")
  end)
end

--- Puts ground forces in a base, as if they had landed earlier.
---@param t Tester
---@param place Place
---@param side string
---@param forces table<Troops, integer>
function invasions.garrison(t, place, side, forces)
  t.run(function()
    for troops, amount in pairs(forces) do
      if troops ~= "marines" then
        ground_forces.receive(side, troops --[[@as "parachutes"|"commandos"]], amount, "28.3")
      end
      ground_forces.place(place, side, troops, amount)
    end
  end)
end

--- Takes every suggestion until play stops.
---@param t Tester
function invasions.as_suggested(t)
  local decision = t.decision()
  while decision do
    t.answer(decision.kind)
    decision = t.decision()
  end
end

--- Plays a Political Events Phase with these rolls.
---@param t Tester
---@param turn integer
---@param ... integer
function invasions.politics(t, turn, ...)
  t.position({}, { turn = turn })
  t.dice(...)
  t.step("political-events")
end

return invasions
