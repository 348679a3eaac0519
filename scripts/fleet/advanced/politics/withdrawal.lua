--- 25.3: allies that leave the war.
local bases = require("fleet.bases")
local board = require("lib.board")
local collections = require("lib.collections")
local colours = require("fleet.display.colours")
local conditions = require("fleet.advanced.conditions")
local counters = require("fleet.counters")
local dice = require("lib.dice")
local events = require("lib.events")
local incidents = require("fleet.advanced.politics.incidents")
local pieces = require("lib.pieces")
local reinforcements = require("fleet.advanced.reinforcements")
local rules = require("lib.rules")
local sequence = require("lib.sequence")
local stacks = require("fleet.stacks")
local state = require("lib.state")
local tracks = require("fleet.advanced.reinforcements.tracks")
local units = require("lib.units")
local words = require("fleet.words")

local withdrawal = {}

local RULE = "25.3"

--- A nation that leaves on a Break-up roll of `from` to `to`.
---@class Ally
---@field nation string
---@field from integer
---@field to integer
---@field vital? boolean of the allies so marked, only one ever leaves

---@type Ally[]
local allies = {}

state.declare({ withdrawn = { default = {} } }) -- the nations that have left, in order

events.declare({
  "withdrawal", -- nation
})

rules.wrap(conditions, "has_withdrawn", function(has_withdrawn, nation)
  return table.find(state.now.withdrawn, nation) ~= nil or has_withdrawn(nation)
end)

--- Puts a nation on the Break-up table.
---@param ally Ally
function withdrawal.add_ally(ally)
  rules.loading("withdrawal.add_ally")
  if ally.from > ally.to then
    error(("the rolls on which %s leaves run backwards, from %d to %d"):format(ally.nation, ally.from, ally.to))
  end
  table.insert(allies, ally)
end

---@param place Place
---@return boolean
local function is_neutral(place)
  local site = board.site(place)
  return site and site.tags.nation ~= nil and conditions.has_withdrawn(site.tags.nation) or false
end

bases.landing:add({
  id = "withdrawn",
  rule = RULE,
  refuses = function(aircraft, place)
    return not aircraft[1].carrier
      and is_neutral(place)
      and "That country has left the war, and its airfields are shut."
  end,
})

reinforcements.barred:add({
  id = "withdrawn",
  rule = RULE,
  refuses = function(line)
    local loyal = collections.find(tracks.units(line), function(id)
      return not conditions.has_withdrawn(line.fields.nation or units.get(id).nation)
    end)
    return not loyal and "Their country has left the war."
  end,
})

--- An ally's aircraft move free to the nearest airfield with room, or else leave play without scoring.
---@param aircraft Piece
local function evict(aircraft)
  local place = collections.best(bases.landings({ aircraft }), function(airfield)
    return -board.distance(aircraft.at, airfield)
  end)
  if place then
    pieces.set(aircraft, "at", place)
  else
    pieces.remove(aircraft, "withdrawn")
  end
  local text = place and ("{piece} moves to %s."):format(board.name(place))
    or "{piece} has no airfield, and leaves play."
  events.emit("note", { text = text, rule = RULE, piece = aircraft, at = place })
end

--- Takes every unit of a withdrawn nation out of play, and clears its airfields. As after any loss, Groups keep
--- their markers until the surface segment (6.2).
local function send_home()
  local leaving = collections.filter(pieces.all(), function(piece)
    local carrier = bases.carrier(piece)
    return conditions.has_withdrawn(counters.nation(piece))
      or carrier and conditions.has_withdrawn(counters.nation(carrier))
  end)
  for _, piece in ipairs(leaving) do
    pieces.remove(piece, "withdrawn")
  end
  if #leaving > 0 then
    local text = words.agree(leaving, "{pieces} leaves play.", "{pieces} leave play.")
    events.emit("note", { text = text, rule = RULE, pieces = leaving })
  end
  for _, aircraft in ipairs(stacks.of_kind(pieces.all(), "air")) do
    if not aircraft.carrier and is_neutral(aircraft.at) then
      evict(aircraft)
    end
  end
end

-- Reinforcements of several nations arrive whole, and then part.
sequence.procedure("fleet.send-home", send_home)
events.on("deployed", function(event)
  local is_unwanted = collections.find(event.pieces, function(piece)
    return conditions.has_withdrawn(counters.nation(piece)) or counters.kind(piece) == "air" and is_neutral(piece.at)
  end)
  if is_unwanted then
    sequence.push("fleet.send-home")
  end
end)

--- A nation leaves the war. Its units are not losses.
---@param nation string
function withdrawal.withdraw(nation)
  state.set("withdrawn", collections.with(state.now.withdrawn, nation))
  local text = ("%s forces leave the war."):format(colours.of(nation).name)
  events.emit("withdrawal", { text = text, rule = RULE, nation = nation })
  send_home()
end

--- Break-up: a roll says who leaves.
function withdrawal.break_up()
  if #allies == 0 then
    return incidents.report(RULE, "No ally is wavering.")
  end
  local roll = dice.roll(dice.d10)
  local has_lost_one = collections.find(allies, function(ally)
    return ally.vital and conditions.has_withdrawn(ally.nation)
  end)
  local leaving = collections.filter(allies, function(ally)
    local stays = conditions.has_withdrawn(ally.nation) or ally.vital and has_lost_one
    return ally.from <= roll.total and roll.total <= ally.to and not stays
  end)
  local text = #leaving > 0 and "The alliance splits." or "The alliance holds."
  events.emit("note", { text = text, rule = RULE, roll = roll })
  for _, ally in ipairs(leaving) do
    withdrawal.withdraw(ally.nation)
  end
end

return withdrawal
