--- 21.1 to 21.3: the nuclear powers, the aircraft that carry the bomb, and what first use costs.
local arsenal = require("fleet.options.nuclear-weapons.arsenal")
local attacks = require("fleet.options.nuclear-weapons.attacks")
local bases = require("fleet.bases")
local board = require("lib.board")
local collections = require("lib.collections")
local conditions = require("fleet.advanced.conditions")
local counters = require("fleet.counters")
local events = require("lib.events")
local penalty = require("fleet.options.nuclear-weapons.penalty")
local pieces = require("lib.pieces")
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

attacks.define_multiples("all")
penalty.define({ { "nato", 70 }, { "soviet", 60 } }, "all")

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

rules.wrap(penalty, "consequences", function(consequences, side)
  return side == "nato" and collections.with(consequences(side), "the Dutch leave the war") or consequences(side)
end)

rules.wrap(conditions, "has_withdrawn", function(has_withdrawn, nation)
  return nation == "NE" and state.now.first_use == "nato" or has_withdrawn(nation)
end)

--- Whether a piece is Dutch, or flies from a Dutch deck.
---@param piece Piece
---@return boolean
local function is_dutch(piece)
  return counters.nation(piece) == "NE" or counters.nation(bases.carrier(piece) or piece) == "NE"
end

sequence.procedure("2nd-fleet.dutch-leave", function()
  local dutch = collections.filter(pieces.all("nato"), is_dutch)
  for _, piece in ipairs(dutch) do
    pieces.remove(piece, "withdrawn")
  end
  if #dutch > 0 then
    events.emit("note", { text = "The Netherlands leaves the war, with {pieces}.", rule = "21.3", pieces = dutch })
  end
end)

-- They go as soon as the combat is over, since they may be in it.
events.on("first-use", function(event)
  if event.side == "nato" then
    sequence.push("2nd-fleet.dutch-leave")
  end
end)

events.on("deployed", function(event)
  if state.now.first_use == "nato" and collections.find(event.pieces, is_dutch) then
    sequence.push("2nd-fleet.dutch-leave")
  end
end)
