--- Lessons for the active force. The first that suits is shown, so they stand in order of what is best to do.
local board = require("lib.board")
local collections = require("lib.collections")
local combat = require("fleet.combat")
local guide = require("lib.guide")
local scenario = require("lib.scenario")
local situation = require("scenario.lessons.situation")
local state = require("lib.state")

--- Adds a lesson for some kinds of force. It suits an order for which `places` finds something to click.
---@param kinds UnitKind[]
---@param places fun(request: Request): Place[]
---@param lesson Lesson
local function advise(kinds, places, lesson)
  lesson.side, lesson.kind, lesson.places = "nato", "order", places
  lesson.when = function(request)
    return table.find(kinds, request.about.activation.kind) and #places(request) > 0
  end
  guide.lesson(lesson)
end

--- Finds the hex to attack with a weapon.
---@param weapon string
---@param range? integer no farther away than this
---@return fun(request: Request): Place[]
local function target(weapon, range)
  return function(request)
    local attack = situation.attack(request, weapon)
    return attack and board.distance(attack.from, attack.at) <= (range or math.huge) and { attack.at } or {}
  end
end

--- Finds the hexes in reach that are next to a contact, for a force that can still use a weapon on it.
---@param weapon string
---@return fun(request: Request): Place[]
local function alongside(weapon)
  return function(request)
    local activation, kind = request.about.activation, combat.kind(weapon)
    local made = activation.attacks
    local armed = combat.reach(kind, activation.force) and #made < combat.allowance(activation.kind)
    local contacts = situation.contacts(weapon == "asw" and "submarine" or "surface")
    for _, enemy in ipairs(armed and not table.find(made, weapon) and contacts or {}) do
      local places = collections.filter(situation.moves(request, enemy.at, 1), function(place)
        return not combat.refusal(combat.plan(activation, weapon, { at = enemy.at, target = enemy }, place))
      end)
      if #places > 0 then
        return situation.nearest(places, (situation.convoy()[1] or enemy).at)
      end
    end
    return {}
  end
end

--- The hexes in reach that close on the convoy, while there is something to gain by it.
---@param request Request
---@return Place[]
local function closer(request)
  local ship, activation = situation.convoy()[1], request.about.activation
  local could_fire = ship and ship.detected and activation.kind == "surface" and #activation.attacks == 0
  if not ship or state.now.turn == scenario.turns and not could_fire then
    return {}
  end
  return situation.nearest(situation.moves(request, ship.at, board.distance(activation.at, ship.at) - 1), ship.at)
end

---@type Lesson
local missiles = {
  title = "Fire missiles",
  rule = "10.4",
  text = {
    "Surface-to-surface missiles (SSMs) attack one hex of detected ships. The top left of a counter gives their "
      .. "strength and range: 8-2 is 8 at up to two hexes. The roll takes −2 unless a ship of yours is next to the "
      .. "target.",
    "Point at the ringed enemy to see the odds, then click it. If a menu opens, choose the missile attack.",
  },
}

advise({ "submarine" }, target("torpedo"), {
  title = "Fire torpedoes",
  rule = "10.3",
  text = {
    "Torpedoes attack detected ships in the next hex, which defend with their anti-submarine (ASW) ratings. Firing "
      .. "gives you away to any enemy that survives next to you.",
    "Point at the ringed enemy to see the odds, then click it. If a menu opens, choose the torpedo attack.",
  },
})

advise({ "submarine" }, alongside("torpedo"), {
  title = "Stalk the convoy",
  rule = "5.3",
  text = {
    "Torpedoes reach only the next hex. Click a ringed hex to come alongside the enemy, and you can fire from there.",
    "Full speed would add a hex to the move, but its noise gets you detected, and you do not need it now.",
  },
})

advise({ "surface", "air" }, target("asw"), {
  title = "Attack the submarine",
  rule = "ASW procedure",
  text = {
    "The Soviet submarine is detected, and within your reach. Your units add up their anti-submarine (ASW) ratings, at "
      .. "the top right of each counter, and roll once. It gets no defense roll. Ships may make a missile attack in "
      .. "the same go.",
    "Point at the ringed hex for the odds, then click it. If a menu opens, choose the ASW attack.",
  },
})

advise({ "surface" }, target("ssm", 1), table.clone(missiles))

advise({ "surface" }, alongside("asw"), {
  title = "Hunt the submarine",
  rule = "9.2",
  text = {
    "The Soviet submarine is detected. One gives itself away by attacking, by going at full speed, or by lingering next "
      .. "to ships with 6 ASW between them. Such a contact may not outlast the turn.",
    "Ships attack a submarine from the next hex, so click a ringed hex to move there.",
  },
})

advise({ "surface" }, alongside("ssm"), {
  title = "Move your ships",
  rule = "5.1",
  text = {
    "The lit hexes are in reach: a force moves at the pace of its slowest ship, shown at the bottom right of the "
      .. "counter. Ships move once, and attack before or after. Point at any other hex to learn why it is not allowed.",
    "Click a ringed hex. Your missiles aim better from next to the enemy.",
  },
})

advise({ "air" }, target("bombing"), {
  title = "Strike from the air",
  rule = "Bombing procedure",
  text = {
    "Point at the ringed ships to compare two attacks. Bombs hit harder, but anti-aircraft fire may damage the bombers. "
      .. "Missiles are weaker, but fired from a safe distance.",
    "Click the ships, and choose the bombing attack from the menu. Flagplot flies the raid there for you.",
  },
})

advise({ "surface", "air" }, target("ssm"), table.clone(missiles))

advise({ "surface", "submarine" }, closer, {
  title = "Close on the convoy",
  rule = "9.2",
  text = function()
    return {
      situation.convoy()[1].detected and "This force has no attack to make from here, but it can still move."
        or "The convoy is not detected, so you cannot attack it. It will be, if a turn starts with your ships within "
          .. "two hexes of it or your submarine next to it.",
      "Click a ringed hex to close the range.",
    }
  end,
})

guide.lesson({
  title = "Bring them home",
  rule = "5.4",
  side = "nato",
  kind = "order",
  when = function(request)
    return request.about.activation.kind == "air"
  end,
  text = {
    "Aircraft attack once in a flight, and only what is detected. These have nothing more to do, and must end the "
      .. "flight on their carrier or an airfield.",
    "Press D, or the button at the right of the bar above the chart, and Flagplot sees to it.",
  },
})

guide.lesson({
  title = "Finish with this force",
  rule = "4.4",
  side = "nato",
  kind = "order",
  text = {
    "This force has nothing useful left to do in this turn. It need not use its move or its attacks.",
    "Press D, or the button at the right of the bar above the chart, to finish with it.",
  },
})
