--- Lessons for strategic air, CAP, and choosing who acts.
local collections = require("lib.collections")
local guide = require("lib.guide")
local pieces = require("lib.pieces")
local scenario = require("lib.scenario")
local situation = require("scenario.lessons.situation")
local state = require("lib.state")
local victory = require("lib.victory")
local words = require("fleet.words")

--- The pieces that a decision offers.
---@param request Request
---@return Piece[]
local function offered(request)
  return (request --[[@as PiecesRequest]]).from
end

---@param request Request
---@return Place[]
local function offered_places(request)
  return situation.places(offered(request))
end

---@param request Request
---@param unit string
---@return Piece?
local function offers(request, unit)
  return collections.find(offered(request), function(piece)
    return piece.unit.id == unit
  end)
end

--- The most urgent hex of ships that a search could detect.
---@param request Request
---@return Piece?
local function unfound(request)
  local targets = request.about.targets or {} -- a mod's search, such as fog of war's, may name none
  return collections.find(situation.convoy(), function(ship)
    return targets["ships " .. ship.at]
  end)
end

guide.lesson({
  title = "Find the enemy",
  rule = "7.0",
  side = "nato",
  kind = "missions",
  text = {
    "You can see every Soviet counter, but may attack only those that are detected. Aircraft on reconnaissance do the "
      .. "detecting, at the price of doing nothing else all day.",
    "The form already sends the P-3 Orion to search the Norwegian Sea zone. Leave the F-14 and the A-6 at None, since "
      .. "you will need them to fight, and press Confirm.",
  },
  places = function()
    return situation.places(situation.convoy())
  end,
})

guide.lesson({
  title = "Detect the convoy",
  rule = "7.3",
  side = "nato",
  kind = "search",
  when = unfound,
  text = {
    "An aircraft makes one search. It finds a hex of ships without fail, but a submarine only on a die roll.",
    "Click the ringed convoy. Its ships get an SD badge, for Strategic Detection, and any of your units may attack them "
      .. "for the rest of the day. An SD on your own ships means that the enemy has found you too.",
  },
  places = function(request)
    return situation.places({ unfound(request) })
  end,
})

guide.lesson({
  title = "Search for the submarine",
  rule = "7.3",
  side = "nato",
  kind = "search",
  when = function(request)
    return request.about.targets
  end,
  text = {
    "This aircraft has no ships left to find, so click the marked submarine. The list gives your chance in ten.",
    "If the search fails, you can still detect it by starting a turn with your ships next to it.",
  },
})

guide.lesson({
  title = "Combat Air Patrol",
  rule = "8.1",
  side = "nato",
  kind = "cap",
  when = function(request)
    return offers(request, "F14")
  end,
  text = function()
    local bombers = collections.find(pieces.all("soviet"), function(piece)
      return piece.unit.type == "ATK"
    end)
    return {
      "Fighters on Combat Air Patrol (CAP) attack raids within four hexes, and help the ships below against missiles. "
        .. "On deck they defend nothing. You choose afresh each turn.",
      bombers and "Soviet bombers are ready at the ringed airfield."
        or state.now.turn == 1 and "Bombers are expected next turn."
        or "The bombers are gone, but CAP costs you nothing.",
      "Click the F-14.",
    }
  end,
  places = function(request)
    return situation.places(collections.filter(pieces.all(), function(piece)
      return piece == offers(request, "F14") or piece.side == "soviet" and piece.unit.type == "ATK"
    end))
  end,
})

guide.lesson({
  title = "Action Segments",
  rule = "4.1",
  side = "nato",
  kind = "segment",
  text = function(request)
    local remaining, turn = request.about.remaining, state.now.turn
    local kind = words.kind(remaining[turn == 1 and 1 or #remaining]):gsub("^%l", string.upper)
    if turn == 1 then
      return {
        "A turn has three Action Segments. In each, both sides act with one kind of unit: ships, submarines or "
          .. "aircraft. Each kind acts once a turn, in the order that you like. From the second segment on, a die says "
          .. "which side goes first.",
        ("Press %s."):format(kind),
      }
    end
    return {
      ("%s Your score is %d, and you need 5."):format(
        turn == scenario.turns and "This is the last turn." or "Every unit may act again each turn.",
        (victory.score())
      ),
      "The order matters. Aircraft that strike early may stop a ship before it sails, and ships that wait can see where "
        .. "the enemy has gone.",
      ("Press %s."):format(kind),
    }
  end,
})

guide.lesson({
  title = "Select your ships",
  rule = "4.2",
  side = "nato",
  kind = "activate",
  when = function(request)
    return request.about.kind == "surface"
  end,
  text = {
    "One force moves and attacks, and then the next. Amber marks what you may choose.",
    "Click your ships in a ringed hex, or in the strip at the left. One click selects a whole Group, and Esc puts it "
      .. "back. End the segment gives up the go of any that have not acted.",
  },
  places = offered_places,
})

guide.lesson({
  title = "Select your submarine",
  rule = "4.3",
  side = "nato",
  kind = "activate",
  when = function(request)
    return request.about.kind == "submarine"
  end,
  text = {
    "Submarines act one at a time. Each moves once and makes one attack, in either order. Until it is detected, "
      .. "nothing can attack it.",
    "Click Ula, in the ringed hex.",
  },
  places = offered_places,
})

guide.lesson({
  title = "Launch a strike",
  rule = "4.3",
  side = "nato",
  kind = "activate",
  when = function(request)
    return offers(request, "A6") and #situation.contacts("surface") > 0
  end,
  text = {
    "The A-6 Intruder is your heaviest weapon. Aircraft fly out, attack once and land, all in one go. Up to four from "
      .. "one hex may fly together, but none that is on CAP or on a mission.",
    "Click the A-6, on the ringed carrier or in the strip at the left.",
  },
  places = function(request)
    return situation.places({ offers(request, "A6") })
  end,
})

guide.lesson({
  title = "Send the patrol plane",
  rule = "ASW procedure",
  side = "nato",
  kind = "activate",
  when = function(request)
    return offers(request, "P3") and #situation.contacts("submarine") > 0
  end,
  text = { "The P-3 flew no mission today, so it can attack the detected submarine. Click it, in the ringed hex." },
  places = function(request)
    return situation.places({ offers(request, "P3") })
  end,
})

guide.lesson({
  title = "Nothing to fly for",
  rule = "9.4",
  side = "nato",
  kind = "activate",
  text = {
    "The aircraft that are left have nothing to attack. The A-6 needs detected ships and the P-3 a detected submarine, "
      .. "while the F-14 fights only other aircraft.",
    "Press End the segment.",
  },
})
