local deployment = require("fleet.advice.deployment")
local hunt = require("fleet.captain.hunt")
local test = require("lib.test")

test.case("every submarine sets up ahead of the richest convoy", function(t)
  local boat = t.position({
    { "IKnev" },
    { "Kocak", at = "1637" },
    { "Buyer", at = "2535" },
    { "Bay", at = "2535" },
  })
  -- 2931 lies between the slow convoy and Bergen; 1832 is nearer the fast one.
  for turn = 1, 2 do
    t.equal(deployment.preferences(boat, { "1832", "2931" }, turn)[1], "2931")
  end
end)

test.case("a submarine lies in wait even if its own side has ships to escort", function(t)
  local boat = t.position({ { "IKnev" }, { "Buyer", at = "2535" }, { "Irbit", at = "1833" } })
  t.equal(deployment.preferences(boat, { "1832", "2931" }, 1)[1], "2931")
end)

test.case("the captain's submarine passes over a strong screen for a weak one", function(t)
  local boat = t.position({ { "IKnev", at = "2436" }, { "Kocak", at = "2036" }, { "Knox", at = "2036" } })
  for _, id in ipairs({ "Buyer", "Bay", "Spnce", "Rdgrs", "Cnoly", "Msbgr" }) do
    t.position({ { id, at = "2836", group = 1, task_force = true } })
  end
  t.equal(hunt.prey({ boat }, 0)[1].at, "2036")
end)
