local pieces = require("lib.pieces")
local support = require("scenario.tests.support")
local test = require("lib.test")

local function title(t)
  return t.decision().lesson and t.decision().lesson.title
end

local function activate(t, kind, force)
  t.procedure("fleet.activate", { side = force[1].side, kind = kind })
  t.answer("activate", force)
end

test.case("the opening teaches the chart, detection, and then ships, submarine and aircraft in turn", function(t)
  t.step("game")
  t.equal(support.follow_on(t), { "The chart and the counters", "Your goal", "How a turn goes" })
  t.answer("missions", {})
  -- No die is rolled for the first segment. A Defense roll of 9 and an attack roll of 0 harm nobody.
  t.dice(9, 0)
  t.equal(support.follow_on(t), {
    "Find the enemy",
    "Detect the convoy",
    "Combat Air Patrol",
    "Action Segments",
    "Task Groups",
    "Select your ships",
    "Move your ships",
    "Fire missiles",
    "Who fires",
  })
  t.answer("stack-order")
  t.equal(support.follow_on(t), { "Share out the attack" })
  t.equal(pieces.get("CrSea").at, "3113")
  t.is_true(pieces.get("F14").cap)

  t.answer("segment", "air")
  t.dice(0, 9, 0) -- NATO goes first
  t.answer("activate", "done")
  t.equal(
    support.follow_on(t),
    { "Action Segments", "Select your submarine", "Stalk the convoy", "Fire torpedoes", "Share out the attack" }
  )
  t.answer("screen")

  t.answer("segment", "submarine")
  t.any_dice()
  t.dice(0, 0) -- NATO goes first, and the flak misses
  t.answer("activate", "done")
  t.equal(support.follow_on(t), { "Launch a strike", "Roles of aircraft", "Strike from the air" })
  t.answer("stack-order")
  t.equal(support.follow_on(t), { "Share out the attack", "Bring them home" })
  t.captain("groups")
  t.answer("activate", "done")
  t.equal(title(t), "Damage")
end)

local function take_suggestion(t)
  t.answer(t.decision().kind)
end

for name, answer in pairs({ ["follows the lessons"] = support.follow, ["ignores them"] = take_suggestion }) do
  test.case("a learner who " .. name .. " has a short lesson for all but routine decisions", function(t)
    local routine, last = { "groups", "roles", "attackers", "stack-order", "screen", "engage", "reallocate" }, nil
    support.play(t, function(decision)
      last = decision.lesson
      t.is_true(last or table.find(routine, decision.kind), "no lesson for " .. decision.kind)
      t.is_true(not last or #table.concat(last.text, " "):split(" ") <= 70, last and last.title .. " is too long")
      answer(t)
    end)
    t.equal(last.title, "The end, and what to play next")
  end)
end

test.case("defending against torpedoes is taught once, and then left to the standing order", function(t)
  local submarine = t.position({
    { "Ksngv", at = "3012" },
    { "Scott", at = "3113", detected = "local" },
    { "Spnce", at = "3113", detected = "local" },
  })
  for _, expected in ipairs({ "Torpedoes in the water", false }) do
    t.step("action-end")
    activate(t, "submarine", { submarine })
    t.answer("order", "torpedo 3113")
    t.answer("allocate", { Scott = 14 })
    t.equal(title(t) or false, expected)
    t.dice(9, 0)
    t.answer("screen")
    t.answer("order", "done")
  end
end)

test.case("ships are led to a detected submarine, and then told to attack it", function(t)
  local ship = t.position({ { "Spnce", at = "3117" }, { "Ksngv", at = "3112", detected = "local" } })
  activate(t, "surface", { ship })
  t.equal({ title(t), t.decision().lesson.places }, { "Hunt the submarine", { "3113" } })
  support.follow(t)
  t.equal({ title(t), t.decision().lesson.places }, { "Attack the submarine", { "3112" } })
end)

test.case("a learner who has not searched is told why the convoy cannot be attacked", function(t)
  local ship = t.position({ { "Spnce", at = "3117" }, { "Beloy", at = "3112" }, { "A6", at = "3516" } })
  activate(t, "surface", { ship })
  t.equal(title(t), "Close on the convoy")
  t.is_true(t.decision().lesson.text[1]:find("not detected"))
  t.answer("order", "done")
  t.procedure("fleet.activate", { side = "nato", kind = "air" })
  t.equal(title(t), "Nothing to fly for")
end)

test.case("the ring goes to an amphibious ship that can still land, not to a nearer cripple", function(t)
  local bomber = t.position({
    { "A6", at = "3516" },
    { "Beloy", at = "3214", detected = "strategic", damaged = true },
    { "Krsky", at = "3112", detected = "strategic" },
  })
  activate(t, "air", { bomber })
  t.answer("roles")
  t.equal({ title(t), t.decision().lesson.places }, { "Strike from the air", { "3112" } })
end)

test.case("the Soviet side gets no lessons", function(t)
  t.position({ { "Ksngv", at = "3012" } })
  t.procedure("fleet.activate", { side = "soviet", kind = "submarine" })
  t.equal(t.decision().lesson, nil)
end)

test.case("a second search, coordination and the order of rolls have their lessons", function(t)
  local ship = t.position({
    { "Spnce", at = "3113" },
    { "P3", at = "3516", mission = "reconnaissance", zone = "NS" },
    { "P3", at = "3516", mission = "tactical-coordination", zone = "NS" },
    { "Beloy", at = "3112", detected = "strategic" },
    { "Krsky", at = "3112", detected = "strategic" },
    { "Ksngv", at = "2812" },
  })
  t.step("strategic-detection")
  t.equal(title(t), "Search for the submarine")
  t.answer("search", "none")
  activate(t, "surface", { ship })
  t.answer("order", "ssm 3112")
  t.answer("stack-order")
  t.dice(0)
  t.answer("allocate", { Beloy = 4, Krsky = 4 })
  t.equal(title(t), "The order of the rolls")
  t.answer("attack-order")
  t.equal(title(t), "Tactical coordination")
end)
