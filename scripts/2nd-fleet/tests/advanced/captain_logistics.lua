-- scenario: 2nd-fleet/10
-- option: logistics=true
-- option: high-speeds=true
-- option: close-combat=true
--- The captain's doctrine for logistics and high speed, and its view of close combat.
local base_raids = require("fleet.advice.base_raids")
local counters = require("fleet.counters")
local gunnery = require("fleet.captain.gunnery")
local raiding = require("fleet.tests.support.raiding")
local roster = require("fleet.options.logistics.roster")
local test = require("lib.test")
local units = require("lib.units")

local HOLY_LOCH, REYKJAVIK = "3736", "1830"

--- The check marks of a unit that has so many boxes of a kind left.
---@param id string
---@param kind string
---@param left integer
---@return table<string, integer>
local function down_to(id, kind, left)
  return { [kind] = roster.boxes(units.get(id), kind) - left }
end

for turn, goes in pairs({ [2] = true, [35] = false }) do
  test.case(("in turn %d a frigate low on fuel %s"):format(turn, goes and "makes for port" or "stays out"), function(t)
    local ship = t.position({ { "Knox", at = "1730", checked = down_to("Knox", "fuel", 1) } }, { turn = turn })
    raiding.captain_attacks(t, "nato", "surface")
    t.equal(ship.at == REYKJAVIK, goes)
  end)
end

test.case("a supply ship that is nearer than a port will do", function(t)
  local ship = t.position({
    { "Knox", at = "2612", checked = down_to("Knox", "fuel", 1) },
    { "Cmden", at = "2614", acted = true },
  })
  raiding.captain_attacks(t, "nato", "surface")
  t.equal(ship.at, "2614")
end)

test.case("a submarine with no torpedoes goes home", function(t)
  local boat = t.position({ { "Conqr", at = "3636", checked = down_to("Conqr", "torpedo", 0) } })
  raiding.captain_attacks(t, "nato", "submarine")
  t.equal(boat.at, HOLY_LOCH)
end)

test.case("a supply ship follows a Task Force", function(t)
  local ship = t.position({
    { "Cmden", at = "2612" },
    { "Vncns", at = "2614", acted = true, group = 1, task_force = true },
  })
  raiding.captain_attacks(t, "nato", "surface")
  t.equal(ship.at, "2614")
end)

test.case("a port is a target while ships near it run low", function(t)
  local port = { at = REYKJAVIK, kind = "port" }
  t.position({ { "Tripe", at = "1730" } })
  t.equal(base_raids.prize(port, 1), 0)
  t.position({ { "Knox", at = "1730", checked = down_to("Knox", "fuel", 1) } })
  t.is_true(base_raids.prize(port, 1) > 0)
end)

for id, uses in pairs({ Iowa = 1, Spnce = 0 }) do
  test.case(("on a long chase %s %s high speed"):format(id, uses > 0 and "has free" or "does not pay for"), function(t)
    t.position({ { id, at = "2612" }, { "Grzin", at = "2626" } }, { turn = 2 })
    raiding.captain_attacks(t, "nato", "surface")
    t.equal(#t.events("high-speed"), uses)
  end)
end

test.case("close combat does not count a ship's missiles twice as danger", function(t)
  local ship, enemy = t.position({ { "Knox", at = "2612" }, { "Otchy", at = "2613" } })
  local missiles, close = counters.value(enemy, "ssm"), counters.value(enemy, "close_combat")
  -- Each weapon adds its strength, and a point for each hex by which its move and range cover the ship.
  local depths = 2 * enemy.unit.move + enemy.unit.ssm_range + 1
  t.is_true(missiles > 0 and close > missiles)
  t.equal(gunnery.danger({ ship })(ship.at), close + depths)
end)
