--- Lessons for the decisions that standing orders answer. A lesson keeps its order from answering, so each is shown
--- only until the learner has been through it once.
local board = require("lib.board")
local collections = require("lib.collections")
local combat = require("fleet.combat")
local coordination = require("fleet.strategic.coordination")
local events = require("lib.events")
local guide = require("lib.guide")
local patrols = require("fleet.cap.patrols")
local state = require("lib.state")

state.declare({ taught = { default = {} } }) -- by kind of decision

---@param kind string
---@param has_happened any
local function note(kind, has_happened)
  if has_happened and not state.now.taught[kind] then
    state.update("taught", { [kind] = true })
  end
end

events.on("segment-end", function(event)
  note("groups", event.side == "nato" and event.selected == "surface")
end)

events.on("activation-end", function(event)
  note("roles", event.side == "nato" and collections.find(event.force, function(piece)
    return piece.unit.id == "A6"
  end))
end)

events.on("air-combat", function(event)
  note("engage", event.attackers[1].cap and event.attackers[1].side == "nato")
end)

events.on("attack-end", function(event)
  local attack = event.attack
  if attack.side == "nato" then
    local hit_by_flak = attack.kind == "bombing" and attack.defense >= 5
    local had_help = attack.coordinated > 0 or #coordination.available(attack) > 0
    note("attackers", #combat.able(attack) > 1)
    note("missile-path", attack.kind == "ssm" and board.distance(attack.from, attack.at) > 1)
    note("losses", hit_by_flak and #attack.force > 1)
    note("reallocate", hit_by_flak and #attack.targets > 1 and attack.attackers[1] and attack.attackers[1].damaged)
    note("coordination", had_help)
    note("attack-order", had_help)
  else
    note("engage", attack.by == "air" and #patrols.all("nato") > 0)
    note("screen", attack.kind == "torpedo" and #attack.screen > 1)
    note("stack-order", (attack.kind == "ssm" or attack.kind == "bombing") and #attack.ships > 1)
  end
end)

---@param kind string
---@param lesson Lesson
local function once(kind, lesson)
  lesson.side, lesson.kind = "nato", kind
  lesson.when = function()
    return not state.now.taught[kind]
  end
  guide.lesson(lesson)
end

---@param request Request
---@return Place[]
local function scene(request)
  return { request.at }
end

once("groups", {
  title = "Task Groups",
  rule = "6.2",
  text = {
    "Ships in a Group move as one and defend better. Yours are already a Task Group, with the badge TG. Press Keep "
      .. "them as they are.",
    "You meet each routine question like this only once. After that a standing order answers it, unless you choose "
      .. "Ask me in the Orders panel.",
  },
})

once("attackers", {
  title = "Who fires",
  rule = "10.1",
  text = {
    "Units that attack together add up their strength. All that have this weapon and are in range are already picked, "
      .. "and there is no reason to hold one back.",
    "Press Confirm.",
  },
})

once("roles", {
  title = "Roles of aircraft",
  rule = "10.2",
  text = {
    "Each aircraft flies either to attack, or as an interceptor that escorts the raid against enemy CAP. The Soviets "
      .. "have no fighters here, so the A-6 should attack.",
    "That is already chosen. Press Confirm.",
  },
})

once("engage", {
  title = "Your CAP meets a raid",
  rule = "8.2",
  text = function(request)
    local suggest = request.suggest --[[@as fun(): Answer]]
    return {
      "Soviet bombers have reached the ringed hex. Your CAP may attack them only once, and is stronger the nearer "
        .. "they are to the carrier. A good roll turns them back before they fire.",
      suggest() == "wait" and "They cannot fire from there, so press Not yet and let them come closer."
        or "This is the moment. Point at Attack with the CAP for the odds, and press it.",
    }
  end,
  places = scene,
})

once("stack-order", {
  title = "Your ships are attacked",
  rule = "6.1",
  text = {
    "Your ships defend with their anti-air ratings: your roll comes off the enemy's. Area anti-air covers the whole "
      .. "hex, while Close anti-air covers only the ship itself and the one above it in the stack.",
    "So a valuable ship wants a good escort just beneath it. The form has arranged that. Press Confirm, and watch the "
      .. "Log.",
  },
  places = scene,
})

once("screen", {
  title = "Torpedoes in the water",
  rule = "10.3",
  text = {
    "The Soviet submarine is attacking. Up to five vessels in the hex defend with their anti-submarine (ASW) ratings, "
      .. "and your roll comes off its own. The best are already picked, so press Confirm.",
    "By firing it gives itself away, and gets an LD badge, for Local Detection. Then you can attack it.",
  },
  places = scene,
})

once("losses", {
  title = "Aircraft are hit",
  rule = "11.0",
  text = {
    "Your aircraft have been hit, and you choose which suffer. One step damages a unit, and a second destroys it. The "
      .. "form puts the loss where it costs least.",
    "Press Confirm.",
  },
})

once("reallocate", {
  title = "Flak",
  rule = "Bombing procedure",
  text = {
    "Anti-aircraft fire has damaged your bombers before they could drop, so there is less to share among the same "
      .. "targets. The form keeps your proportions.",
    "Press Confirm.",
  },
})

once("missile-path", {
  title = "The path of the missiles",
  rule = "10.4",
  text = {
    "Enemy ships under the missiles' path add their Area anti-air to the defense.",
    "Choose a clear path if there is one, or else the one with the lowest figure.",
  },
})

once("coordination", {
  title = "Tactical coordination",
  rule = "7.4",
  text = {
    "Your P-3 is waiting in this zone. It can add 1 to one attack roll, and is then done for the day.",
    "Point at each choice for the odds. Press +1 to use it now, or None to keep it for later.",
  },
})

once("attack-order", {
  title = "The order of the rolls",
  rule = "7.4",
  text = {
    "Your coordinating P-3 can help only one roll, so you choose which target comes first. The largest share is "
      .. "already on top.",
    "Press Confirm.",
  },
})

-- The rest are never noted: they come once in a day, or only when the learner asks for them.

once("bounce", {
  title = "Bounce the scouts",
  rule = "7.2",
  text = {
    "Your interceptors have caught Soviet scouts in their zone. A scout that is driven off detects nothing, and it "
      .. "cannot shoot back.",
    "Press Attack.",
  },
})

once("return", {
  title = "The missions come home",
  rule = "7.5",
  text = {
    "Strategic missions end with the Night turn. In a longer game, you could move an aircraft to another airfield now, "
      .. "ready for the morning.",
    "Press Confirm.",
  },
})

once("regroup", {
  title = "Changing Groups",
  rule = "6.2",
  text = {
    "Each box is a Group. Two or three combat ships make a Task Group, which defends better than loose ships but moves "
      .. "at the pace of its slowest.",
    "Drag a counter to another box and press Confirm, or press Keep them as they are.",
  },
})

once("change-roles", {
  title = "Changing roles",
  rule = "10.2",
  text = {
    "An aircraft in the interceptor role escorts the raid, but carries no bombs or missiles. The Soviets have no "
      .. "fighters here, so keep the A-6 in the attack role.",
    "Press Confirm.",
  },
})
