-- scenario: 2nd-fleet/10
--- 28.3, at Low preparedness: NATO has six free set-up units and the Soviet side seven.
local collections = require("lib.collections")
local deployment = require("lib.deployment")
local pieces = require("lib.pieces")
local scenario = require("lib.scenario")
local setup = require("fleet.setup")
local test = require("lib.test")

---@param t Tester
---@param id string
---@param place? Place
local function deploy(t, id, place)
  t.answer("next-to-deploy", id)
  t.answer("deploy-together", place)
end

test.case("the rigid units are down before the first roll, and the die picks who is next", function(t)
  t.dice(0)
  t.step("setup")
  t.equal({ pieces.get("Invcl").at, pieces.get("Dnsky").at, pieces.get("Kiev").at }, { "3834", "3705", false })
  t.equal(t.decision().options, { "Ula", "Olypa", "Conqr", "Whale", "Msbgr", "Baugh" })
  t.dice(3)
  deploy(t, "Msbgr", "3223")
  t.equal(#pieces.at("3223"), 5, "a group shares one hex")
  t.equal(t.decision().side, "soviet")
end)

test.case("no die is rolled once a side has nothing left", function(t)
  t.dice(0, 2, 4, 6, 8, 0)
  t.step("setup")
  t.captain("next-to-deploy", "deploy-together")
  for _, piece in ipairs(pieces.all()) do
    t.is_true(piece.at, piece.id .. " is on the map")
  end
end)

test.case("nothing starts next to a base or an enemy, nor a submarine next to a friend", function(t)
  t.dice(0, 1, 1, 0)
  t.step("setup")
  t.answer("next-to-deploy", "Conqr")
  t.refused("deploy-together", "3212", "28.3", "base")
  t.answer("deploy-together", "2812")
  t.answer("next-to-deploy", "Volga")
  t.refused("deploy-together", "2813", "28.3", "enemy")
  t.answer("deploy-together", "2814")
  t.answer("next-to-deploy", "PPslv")
  t.refused("deploy-together", "2814", "28.3", "friendly")
  t.refused("deploy-together", "2815", "28.3", "friendly")
  t.answer("deploy-together", "2816")
end)

test.case("ships may start with a friendly submarine", function(t)
  t.dice(0, 0, 0)
  t.step("setup")
  deploy(t, "Conqr", "3223")
  deploy(t, "Msbgr", "3223")
  t.equal(#pieces.at("3223"), 6)
end)

test.case("the submarines of one line set up one at a time", function(t)
  local line = collections.find(deployment.due(nil), function(index)
    return scenario.deployment[index].units[1] == "Conqr"
  end)
  local force = { t.position({ { "Conqr" }, { "Wrspt" } }) }
  t.run(function()
    setup.schedule({ { line = line, force = force } })
  end)
  t.equal(t.decision().options, { "Conqr", "Wrspt" })
end)

test.case("both sides may form Groups before turn 1", function(t)
  local knox, _, kiev =
    t.position({ { "Knox", at = "2812" }, { "Luce", at = "2812" }, { "Kiev", at = "2818" }, { "Tula", at = "2818" } })
  t.step("first-groups")
  t.answer("groups")
  t.answer("groups")
  t.equal({ knox.group, kiev.group }, { 1, 1 })
end)
