--- The captain's detection markers. Each marker goes where it adds most to the harm expected.
local aims = require("red-october.captain.aims")
local collections = require("lib.collections")
local counters = require("red-october.counters")
local deadline = require("red-october.captain.deadline")
local estimate = require("red-october.captain.estimate")
local intelligence = require("red-october.captain.intelligence")
local markers = require("red-october.detection.markers")
local search = require("red-october.detection.search")
local sides = require("lib.sides")
local spaces = require("red-october.spaces")
local state = require("lib.state")
local step = require("red-october.detection.step")

local lookout = {}

--- A marker is played during sea movement only for this much, times the few that are left: combat is still to come.
local RESERVE = 3

--- How many times more a search is worth when the game may turn on it.
local VITAL = 10

--- One search that could be made, and what it adds to those before it.
---@class Bid
---@field piece Piece
---@field face MarkerFace
---@field gain number

--- The searches worth making in a space, best first.
---@param side string
---@param place Place
---@return Bid[]
local function bids_in(side, place)
  local own, enemies = spaces.present(place, side), spaces.present(place, sides.enemy(side))
  local prizes, urgency = estimate.prizes(enemies), { surface = intelligence.urgency(enemies) }
  local stake = (collections.find(own, aims.is_decisive) or deadline.is_at_stake(side)) and VITAL or 1
  local searchers, faces = markers.searchers(side, place)
  local kinds, left, bids, listening = {}, {}, {}, {}
  for _, face in ipairs({ "sonar", "radar" }) do
    kinds[face] = markers.quarry(side, place, face)
    for _, kind in ipairs(kinds[face]) do
      left[kind] = prizes[kind] and estimate.fire(own, kind, prizes[kind]) * (urgency[kind] or 1) * stake or 0
    end
  end
  local keenest = collections.ranked(searchers, function(piece)
    return piece.unit.detection or 0
  end)
  for _, piece in ipairs(keenest) do
    local best, sought = { gain = 0 }, nil
    -- Detecting Submarines: a task force with no helicopters plays one sonar marker.
    local rationed = piece.kind == "surface" and not piece.unit.helicopter and piece.force
    for _, face in ipairs(faces[piece.id]) do
      for _, kind in ipairs(face == "sonar" and listening[rationed] and {} or kinds[face]) do
        local chance = math.min(1, search.rating({ piece = piece, side = side, at = place, kind = kind }) / 10)
        local gain = chance * left[kind] / math.max(1, prizes[kind] and math.min(prizes[kind].finds, #own) or 1)
        if gain > best.gain then
          best, sought = { piece = piece, face = face, gain = gain }, kind
        end
      end
    end
    if sought then
      left[sought], bids[#bids + 1] = left[sought] - best.gain, best
      if rationed and best.face == "sonar" then
        listening[rationed] = true
      end
    end
  end
  return collections.ranked(bids, function(bid)
    return bid.gain
  end)
end

--- Whether the enemy shows nothing in a space, so that the captain has nothing to reckon with.
---@param side string
---@param place Place
---@return boolean
local function is_blind(side, place)
  return #spaces.present(place, sides.enemy(side)) == 0
end

--- What opening a space to searches is worth. It lets the enemy search back, which on the move he could not do.
---@param side string
---@param place Place
---@param bids Bid[]
---@return number
local function opening(side, place, bids)
  local enemy, gain = sides.enemy(side), 0
  for index = 1, math.min(#bids, markers.in_hand(side)) do
    gain = gain + bids[index].gain
  end
  local own = spaces.present(place, side)
  local risk = estimate.harm(spaces.present(place, enemy), own, math.min(3, markers.in_hand(enemy)))
  return gain - risk * (state.now.phase == "sea" and 1 or 0.25)
end

--- The space that the captain searches next.
---@param request Request
---@return Answer
function lookout.space(request)
  local side, value = request.side, {}
  for _, place in ipairs(request.about.places) do
    if is_blind(side, place) then
      return nil
    end
    local bids = bids_in(side, place)
    value[place] = #bids > 0 and opening(side, place, bids) or 0
  end
  local best = collections.ranked(request.about.places, function(place)
    return value[place]
  end)[1]
  return best and value[best] > 0 and best or "pass"
end

--- Plays the markers that do more here than they would in the spaces still to be searched.
---@param request AssignRequest
---@return Answer
function lookout.sweep(request)
  local side, place = request.side, request.about.at
  if not request.pieces or is_blind(side, place) then
    return nil
  end
  local bids, rivals, held = bids_in(side, place), {}, markers.in_hand(side)
  if request.kind == "challenge" and opening(side, place, bids) <= 0 then
    return "none"
  end
  for _, other in ipairs(state.now.phase == "combat" and step.places(side) or {}) do
    for _, bid in ipairs(other ~= place and bids_in(side, other) or {}) do
      rivals[#rivals + 1] = bid.gain
    end
  end
  table.sort(rivals)
  local guarding = collections.find(counters.of(side, "surface"), function(ship)
    return aims.is_decisive(ship) and not spaces.is_port(ship.at)
  end)
  local answer, reserve = {}, RESERVE * (guarding and VITAL or 1)
  for index = 1, math.min(#bids, held) do
    -- The marker would otherwise go to the last of the other searches that those left could pay for.
    local left = held - index + 1
    local price = state.now.phase == "sea" and reserve / left or rivals[#rivals - left + 1] or 0
    if bids[index].gain > price or index == 1 and request.kind == "search" then
      answer[bids[index].piece.id] = bids[index].face
    end
  end
  return next(answer) and answer or request.kind ~= "search" and "none" or nil
end

--- Radar looks for whatever the side's pieces can do most harm to.
---@param request Request
---@return Answer
function lookout.radar(request)
  local side, place = request.side, request.about.at
  local own = spaces.present(place, side)
  return collections.ranked({ "surface", "air" }, function(kind)
    local prize = estimate.prizes(search.undetected(side, place, kind))[kind]
    return prize and estimate.fire(own, kind, prize) or 0
  end)[1]
end

return lookout
