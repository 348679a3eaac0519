--- The Hunt for Red October: the referee.
local ambush = require("scenario.ambush")
local damage = require("red-october.battle.damage")
local escape = require("scenario.escape")
local rulings = require("red-october.tests.support.rulings")
local support = require("red-october.tests.support")
local test = require("lib.test")

local function red_october(t)
  return support.position(t, { { "Red October", side = "nato", at = "rockall" } }, { phase = "sea" })
end

test.case("Red October cannot be taken out or doubled, and NATO gets no other piece", function(t)
  rulings.refused(t, { act = "remove", piece = red_october(t) }, "cannot go on")
  rulings.refused(t, rulings.adding("Red October", "rockall"), "one Red October")
  rulings.refused(t, rulings.adding("Knox", "rockall"), "no other piece")
  t.equal(rulings.add(t, "Alfa", "rockall").side, "soviet")
end)

test.case("she stays out of the Soviet view when she is moved", function(t)
  local boat = red_october(t)
  rulings.move(t, boat, "maury-channel")
  t.equal({ boat.at, t.seen("soviet", boat, "at") }, { "maury-channel" })
end)

-- A ruling is made at the start of the open step, which then runs again.
for name, step in pairs({ move = escape.move, search = ambush.stalk }) do
  test.case(("if she is sunk as her %s opens, the Soviets win with nothing more asked"):format(name), function(t)
    local boat = red_october(t)
    t.run(function()
      damage.sink(boat)
      step({ spent = 0 })
    end)
    t.equal({ support.asking(t), t.result().winner }, { false, "soviet" })
  end)
end
