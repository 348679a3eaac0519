-- option: mines=true
-- option: logistics=true
--- 23.1: mines from submarines. 3416 is next to Bodo (3516), and to the island hex 3415.
local conditions = require("fleet.advanced.conditions")
local state = require("lib.state")
local test = require("lib.test")

test.case("23.1: a Soviet submarine mines a hex next to it for three torpedo boxes", function(t)
  local volga = t.position({ { "Volga", at = "3416" }, { "Pogy", at = "3417" } })
  local before = conditions.stock(volga, "torpedo")
  t.step("mining")
  t.refused("submarine-mines", { Volga = "3415" }, "23.1")
  t.refused("submarine-mines", { Volga = "3721" }, "23.1")
  t.equal(t.standing_order("submarine-mines", "abroad"), false)
  t.answer("submarine-mines", { Volga = "3516" })
  t.equal({ state.now.mines, conditions.stock(volga, "torpedo"), t.decision() }, { { ["3516"] = 1 }, before - 3 })
end)

for boxes, able in pairs({ [2] = false, [3] = true }) do
  test.case(("23.1: whether one with %d boxes can"):format(boxes), function(t)
    local volga = t.position({ { "Volga", at = "3416" } })
    t.run(function()
      conditions.spend(volga, "torpedo", conditions.stock(volga, "torpedo") - boxes)
    end)
    t.step("mining")
    t.equal(t.decision() ~= nil, able)
  end)
end

test.case("23.1, 20.1: a ballistic missile submarine has no roster, and so lays none", function(t)
  t.position({ { "Ukrna", at = "3416" } })
  t.step("mining")
  t.equal(t.decision(), nil)
end)

for words, mines in pairs({
  ["at most 4"] = { ["3516"] = 3 },
  ["only 1"] = { ["3721"] = 4, ["3412"] = 4, ["3926"] = 1 },
}) do
  test.case("23.1: two submarines together are held to " .. words, function(t)
    t.position({ { "Volga", at = "3416" }, { "Don", at = "3416" } }, { mines = mines })
    t.step("mining")
    t.refused("submarine-mines", { Volga = "3516", Don = "3516" }, "23.1", words)
  end)
end

test.case("the standing order lays nothing in home waters", function(t)
  t.position({ { "Volga", at = "3704" } })
  t.step("mining")
  t.equal({ t.standing_order("submarine-mines", "abroad"), state.now.mines }, { true, {} })
end)
