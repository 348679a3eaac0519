--- 21.1 to 21.3: the nuclear powers, the aircraft that carry the bomb, and what first use costs.
local arsenal = require("fleet.options.nuclear-weapons.arsenal")
local bases = require("fleet.bases")
local board = require("lib.board")
local collections = require("lib.collections")
local conditions = require("fleet.advanced.conditions")
local counters = require("fleet.counters")
local events = require("lib.events")
local groups = require("fleet.groups")
local pieces = require("lib.pieces")
local release = require("fleet.options.nuclear-weapons.release")
local rules = require("lib.rules")
local sequence = require("lib.sequence")
local state = require("lib.state")

-- stylua: ignore
arsenal.define({
  --      SSM  BOMB  ASW
  { "US",   0,    6,   6 },
  { "UK",   0,    3,   3 },
  { "SO",   8,    4,   6 },
}, { { "US", "SSM", 0 }, { "UK", "SSM", 0 } })

arsenal.restrictions:add({
  id = "nuclear-bombers",
  rule = "21.2",
  refuses = function(piece, attack)
    if attack.kind ~= "bombing" then
      return nil
    elseif counters.nation(piece) == "SO" then
      return piece.unit.class ~= "S24" and "The S24 is the only Soviet unit that carries nuclear bombs."
    elseif not counters.type(piece).tactical then
      return "Only INT and ATK units carry nuclear bombs."
    end
    local carrier, site = bases.carrier(piece), board.site(state.now.activation.from)
    local home = carrier and counters.nation(carrier) or site and site.tags.nation
    return home ~= (carrier and "US" or "UK") and "Nuclear bombs are kept only on British airfields and US carriers."
  end,
})

rules.wrap(release, "penalty", function(_, side)
  if side == "soviet" then
    return 60, "in the Advanced Game it costs you 60 victory points"
  end
  return 70, "the Dutch leave the war, and in the Advanced Game the Soviets gain 70 victory points and escalate"
end)

rules.wrap(conditions, "has_withdrawn", function(has_withdrawn, nation)
  return nation == "NE" and state.now.first_use == "nato" or has_withdrawn(nation)
end)

sequence.procedure("2nd-fleet.dutch-leave", function()
  local dutch = collections.filter(pieces.all("nato"), function(piece)
    return counters.nation(piece) == "NE"
  end)
  for _, piece in ipairs(dutch) do
    pieces.remove(piece, "withdrawn")
  end
  if #dutch > 0 then
    events.emit("note", { text = "The Netherlands leaves the war, with {pieces}.", rule = "21.3", pieces = dutch })
    groups.adjust("nato")
  end
end)

-- They go as soon as the combat is over, since they may be in it.
events.on("first-use", function(event)
  if event.side == "nato" then
    sequence.push("2nd-fleet.dutch-leave")
  end
end)
