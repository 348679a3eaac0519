--- SOSUS and Standing Patrols: each patrol symbol searches for ships like a submarine that never moves or fights.
--- It is a piece of the kind "patrol", always face up, which no search or attack can touch.
local board = require("lib.board")
local collections = require("lib.collections")
local counter = require("red-october.display.counter")
local counters = require("red-october.counters")
local exchange = require("red-october.detection.exchange")
local markers = require("red-october.detection.markers")
local pieces = require("lib.pieces")
local rules = require("lib.rules")
local search = require("red-october.detection.search")
local sequence = require("lib.sequence")
local sides = require("lib.sides")
local spaces = require("red-october.spaces")
local units = require("lib.units")

local RULE = "SOSUS and Standing Patrols"
local UNITS = { nato = "NATO patrol", soviet = "Soviet patrol" }

for _, side in ipairs(sides.all) do
  units.add({
    id = UNITS[side.id],
    name = "Patrol",
    side = side.id,
    kind = "patrol",
    type = "SOSUS",
    detection = 5,
    move = 0,
    count = 0,
    printed = { detection = 5, attack = false, move = 0 },
  })
end

sequence.insert({
  id = "patrol-symbols",
  run = function()
    for _, site in ipairs(board.sites) do
      if table.find(site.kinds, "patrol") then
        pieces.create(UNITS[site.side], site.side --[[@as string]], { at = site.at, kind = "patrol" })
      end
    end
  end,
}, { before = "turns" })

--- Whether a side has a ship or a squadron in a space.
---@param place Place
---@param side string
---@return boolean
local function has_forces(place, side)
  return collections.find(spaces.present(place, side), function(piece)
    return piece.kind ~= "patrol"
  end) ~= nil
end

---@param place Place
---@param side string
---@return boolean
local function has_ships(place, side)
  return collections.find(spaces.present(place, side), counters.is_ship) ~= nil
end

-- Nobody searches for a symbol, and a symbol by itself searches only for ships.
rules.wrap(markers, "may_play", function(inner, side, place)
  local enemy = sides.enemy(side)
  return inner(side, place) and (has_ships(place, enemy) or has_forces(place, enemy) and has_forces(place, side))
end)

markers.restrictions:add({
  id = "patrol-symbols",
  rule = RULE,
  refuses = function(piece, face, place)
    return piece.kind == "patrol"
      and face == "radar"
      and not table.find(markers.quarry(piece.side, place, face), "surface")
      and "A standing patrol searches for ships, not for squadrons."
  end,
})

rules.wrap(search, "aim", function(inner, sweep, place)
  return sweep.piece.kind == "patrol" and sweep.face == "radar" and "surface" or inner(sweep, place)
end)

rules.wrap(exchange, "wants_battle", function(inner, side, place)
  return has_forces(place, side) and inner(side, place)
end)

-- The map shows the symbol already, so its counter appears only when it has something to search for.
rules.wrap(counter, "face", function(inner, piece)
  local face = inner(piece)
  if piece.kind == "patrol" then
    face.symbol, face.section, face.rank = "patrol", "Standing patrols", 1
    face.off_chart = not (piece.at and has_ships(piece.at, sides.enemy(piece.side)))
    face.notes = collections.joined({ { "It searches for enemy ships in its space, and never fights." }, face.notes })
  end
  return face
end)
