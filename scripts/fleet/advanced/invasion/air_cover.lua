--- 18.3: the interceptors that cover a base against parachutists, and those that escort them.
local board = require("lib.board")
local collections = require("lib.collections")
local counters = require("fleet.counters")
local intelligence = require("fleet.intelligence")
local patrols = require("fleet.cap.patrols")
local pieces = require("lib.pieces")
local state = require("lib.state")

local air_cover = {}

state.declare({ escorted_drops = { default = {} } }) -- by side and place, as "soviet 3308": the turn of the last escort

--- Whether a piece is an interceptor with the range to fly to a base and back.
---@param piece Piece
---@param place Place
---@return boolean
function air_cover.is_in_range(piece, place)
  return piece.at and piece.unit.type == "INT" and 2 * board.distance(piece.at, place) <= counters.value(piece, "move")
end

--- Only those count that could take off now.
---@param list Piece[]
---@param place Place
---@return Piece[]
local function reaching(list, place)
  return collections.filter(list, function(piece)
    return air_cover.is_in_range(piece, place) and not patrols.restrictions:refusal(piece)
  end)
end

--- The enemy interceptors that a side's drop must outmatch. One escort serves all its drops on a base in a turn.
---@param side string
---@param place Place
---@return Piece[]
function air_cover.against(side, place)
  local is_escorted = state.now.escorted_drops[side .. " " .. place] == state.now.turn
  return is_escorted and {} or reaching(intelligence.enemies(side), place)
end

--- The interceptors that could escort a side's drop.
---@param side string
---@param place Place
---@return Piece[]
function air_cover.escorts(side, place)
  return reaching(pieces.all(side), place)
end

--- Why an escort is too weak for the cover.
---@param escort Piece[]
---@param cover Piece[]
---@return string? why
---@return string? rule
function air_cover.refusal(escort, cover)
  local own, enemy = counters.total(escort, "anti_air"), counters.total(cover, "anti_air")
  if #cover > 0 and own <= enemy then
    return ("Interceptors cover that base with anti-air %d. An escort needs more, and has %d."):format(enemy, own),
      "18.3"
  end
end

--- Records that a side has escorted a drop on a base in this turn.
---@param side string
---@param place Place
function air_cover.note_escort(side, place)
  state.update("escorted_drops", { [side .. " " .. place] = state.now.turn })
end

return air_cover
