-- scenario: 2nd-fleet/10
-- option: strategy=unrestricted
-- option: length=long
--- The captain's doctrine for invasions, escalation, sea denial and a war of uncertain length.
local advice = require("fleet.advanced.invasion.advice")
local aims = require("fleet.captain.aims")
local assaults = require("fleet.advanced.invasion.assaults")
local base_raids = require("fleet.advice.base_raids")
local board = require("lib.board")
local exchange = require("fleet.captain.exchange")
local hunt = require("fleet.captain.hunt")
local outlook = require("fleet.captain.campaign.outlook")
local pieces = require("lib.pieces")
local raiding = require("fleet.tests.support.raiding")
local test = require("lib.test")

local GAMVIK, VAGO, WICK, ROSYTH = "3406", "2930", "3532", "3834"

test.case("Soviet marines sail to a base that they can take", function(t)
  local ship = t.position({ { "Krsky", at = "3605" } })
  raiding.captain_attacks(t, "soviet", "surface")
  t.is_true(
    #assaults.vessels("soviet", GAMVIK, "marines") + #assaults.vessels("soviet", "3308", "marines") > 0,
    ship.at
  )
end)

test.case("an empty assault ship has no aim", function(t)
  t.equal(aims.destination({ (t.position({ { "Krsky", at = "3605", landed = true } })) }), nil)
end)

test.case("NATO's marines sail to retake a base", function(t)
  local ship = t.position({ { "IJima", at = "2934" } }, {
    captured = { [VAGO] = "assault" },
    ground_forces = { [VAGO] = { soviet = { marines = 0, parachutes = 1, commandos = 0 } } },
  })
  raiding.captain_attacks(t, "nato", "surface")
  t.equal(board.distance(ship.at, VAGO), 1)
end)

for _, detected in ipairs({ "local", false }) do
  test.case(("marines with no beach %s"):format(detected and "go ashore once found" or "wait aboard"), function(t)
    t.position({ { "Intpd", at = ROSYTH, detected = detected } })
    t.equal(advice.operation("nato", ROSYTH) ~= nil, detected ~= false)
  end)
end

test.case("marines keep their faster escorts", function(t)
  local ship, escort = t.position({ { "SBdvr", at = ROSYTH }, { "Glsgw", at = ROSYTH } })
  t.equal(require("fleet.captain.forces").pace({ ship, escort }, {}), ship.unit.move)
end)

for _, provoked in ipairs({ false, true }) do
  test.case(("NATO %s"):format(provoked and "attacks an SB once that is free" or "spares an SB"), function(t)
    t.position(
      { { "Olypa", at = "2612" }, { "Ukrna", at = "2613", detected = "local" } },
      { turn = 2, first_attacks = { unit = provoked } }
    )
    t.equal(#raiding.captain_attacks(t, "nato", "submarine"), provoked and 1 or 0)
  end)

  test.case(
    ("two bombers on the ground are %sworth a raid"):format(provoked and "then " or "not at first "),
    function(t)
      t.position({ { "T26", at = "3905" }, { "T26", at = "3905" } }, { first_attacks = { base = provoked } })
      t.equal(base_raids.prize({ at = "3905", kind = "airfield" }, 3) > 0, provoked)
    end
  )
end

-- From Start the marker advances on 6 to 9. In three rolls it makes 0, 1 or 2 advances with the chances
-- 0.216, 0.432 and 0.288, which leave 3, 2 and 1 rounds of scoring.
test.case("the outlook for ten moves allows for three armistice rolls", function(t)
  local chance, share = outlook.after(10)
  t.equal({ math.floor(1000 * chance + 0.5), math.floor(1000 * share + 0.5) }, { 936, 600 })
end)

-- Tromso is worth 12 but lies beyond a roll, which ends the war 3 times in 10 from box 2. Trondheim is worth 10 now.
for box, port in pairs({ [0] = "3311", [2] = "3721" }) do
  test.case(("with the Armistice marker in box %d, cargo makes for %s"):format(box, port), function(t)
    local ship = t.position({ { "Altar", at = "3621" } }, { armistice = box, turn = 3 })
    t.is_true(board.is(port, assert(aims.destination({ ship })).area))
  end)
end

test.case("a submarine makes for the sea lanes at once, past any prey behind it", function(t)
  local boat = t.position({ { "ABlgn", at = "3303" }, { "Invcl", at = "3001" } }, { turn = 2 })
  local before = assert(aims.destination({ boat })).cost
  raiding.captain_attacks(t, "soviet", "submarine")
  t.is_true(assert(aims.destination({ boat })).cost < before)
end)

test.case("an SB makes for the open sea", function(t)
  local boat = t.position({ { "Ukrna", at = "3303" } })
  local destination = assert(aims.destination({ boat }))
  t.equal({ destination.points, board.is(boat.at, destination.area) }, { 3, false })
end)

test.case("three warships do not run for the sea lanes, but four do", function(t)
  t.position({ { "Udloy", at = "3303" }, { "Otchy", at = "3303" }, { "Strny", at = "3303" } })
  t.equal(#aims.runners(pieces.all("soviet")), 0)
  t.position({ { "Silny", at = "3303" } })
  t.equal(#aims.runners(pieces.all("soviet")), 4)
end)

test.case("a submarine on station is feared as more than a runner", function(t)
  local hunter, prey = t.position({ { "Conqr", at = "2916" }, { "ABlgn", at = "2917" } })
  t.is_true(hunt.risk({ hunter }, { prey }) > exchange.harm({ prey }, { hunter }) / 2)
end)

test.case("a frigate in reach of bombers runs for the fighters", function(t)
  local ship = t.position({ { "Arrow", at = "3526" }, { "TOR", at = WICK }, { "T26", at = "3905" } })
  raiding.captain_attacks(t, "nato", "surface")
  t.is_true(board.distance(ship.at, WICK) <= 4)
end)

test.case("a fighter-bomber stays over ships that have been found, though it has a target", function(t)
  local fighter = t.position({
    { "F16", at = "3720" },
    { "Arrow", at = "3620", detected = "local" },
    { "T26", at = "3905" },
    { "Udloy", at = "3217", detected = "local" },
  }, { turn = 2 })
  t.step("cap")
  t.captain()
  t.equal(fighter.cap, true)
end)
