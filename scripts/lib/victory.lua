--- Victory conditions. Declared once, they feed the briefing, the running score and the captain.
local board = require("lib.board")
local host = require("host")
local pieces = require("lib.pieces")
local rules = require("lib.rules")
local sides = require("lib.sides")
local state = require("lib.state")
local units = require("lib.units")
local who = require("lib.who")

local victory = {}

--- Points for each piece that `who` describes and that meets one goal, from `fate` to `ends_in`; or whatever
--- `score` returns.
---@class Condition
---@field text string
---@field who? Description
---@field fields? table<string, any> what the piece's own fields must be, as in `{ damaged = true }`
---@field fate? string how it left play, such as "sunk"
---@field damaged? boolean it is damaged, and not lost
---@field visits? Area it has ended a move there, and plays on
---@field exits? Area it leaves play on ending a move there
---@field reached? Area a special rule took it out of play there, as "arrived"
---@field holds? Area scores once for each turn that ends with such a piece there, and no enemy
---@field ends_in? Area it is there now
---@field points? number
---@field times? string multiplies the points by this rating of the unit; a fraction left over is dropped
---@field once_per? fun(piece: Piece): any pieces with the same result, such as a formation, score once; with none, never
---@field score? fun(): integer

---@class Level
---@field from? integer the lowest score that earns it; the last level has none
---@field name string
---@field winner? string none for a draw

---@class Terms
---@field side string whose points are counted
---@field conditions Condition[]
---@field levels Level[] highest score first

---@type Terms
local terms = { side = sides.all[1].id, conditions = {}, levels = { { name = "No result" } } }

local NO_FIELDS = {}

local GOALS = { "fate", "damaged", "visits", "exits", "reached", "holds", "ends_in" }

--- Whether the field `visited` and the variable `held` are declared. Few scenarios need them.
local tracked = { visits = false, holds = false }

--- Where a condition is earned, if anywhere.
---@param condition Condition
---@return Area?
function victory.area(condition)
  return condition.reached or condition.ends_in or condition.exits or condition.visits or condition.holds
end

---@param condition Condition
local function check(condition)
  local area, goals = victory.area(condition), 0
  for _, goal in ipairs(GOALS) do
    goals = goals + (condition[goal] and 1 or 0)
  end
  if not condition.text or not (condition.score or condition.who and condition.points and goals == 1) then
    error("a condition needs `text`, and either `score` or `who`, `points` and one of " .. table.concat(GOALS, ", "))
  elseif area and #board.places(area) == 0 then
    error(("no place in play satisfies '%s'; give it some places or regions"):format(condition.text))
  end
  who.check(condition.who or {})
  if condition.times then
    units.source(units.all()[1].id, condition.times)
  end
end

--- Adds a condition to those declared.
---@param condition Condition
function victory.add(condition)
  rules.loading("victory.add")
  local is_sound = rules.attempt({ near = condition.text, condition = #terms.conditions + 1 }, function()
    check(condition)
  end)
  rules.note("adds", ("the victory condition '%s'"):format(tostring(condition.text)))
  table.insert(terms.conditions, is_sound and condition or { text = "" })
  if condition.visits and not tracked.visits then
    pieces.declare({ visited = { default = {} } }) -- the positions of the conditions that it has met
  end
  if condition.holds and not tracked.holds then
    state.declare({ held = { default = {} } }) -- by a condition's position, its points so far
  end
  tracked.visits, tracked.holds = tracked.visits or condition.visits ~= nil, tracked.holds or condition.holds ~= nil
end

---@param levels Level[]
---@param position integer
local function check_level(levels, position)
  local level, above = levels[position], levels[position - 1]
  local ceiling, name = above and above.from, level.name or error("a level needs a `name`")
  if level.from and position == #levels then
    local gap = "there is a gap below '%s': a score under %d earns no level; leave `from` out of the last level"
    error(gap:format(name, level.from))
  elseif not level.from and position < #levels then
    error(("'%s' is out of place: it overlaps the levels below; only the last has no `from`"):format(name))
  elseif ceiling and level.from and level.from >= ceiling then
    local overlap =
      "'%s' is out of place: it overlaps '%s'; its `from` must be under %d, as levels run from the top down"
    error(overlap:format(name, tostring(above.name), ceiling))
  elseif level.winner then
    sides.get(level.winner)
  end
end

--- Declares the scenario's conditions and levels, in place of any before.
---@param declared Terms
function victory.declare(declared)
  rules.loading("victory.declare")
  rules.claim("the victory conditions")
  rules.check_keys("the victory conditions", declared, terms)
  assert(#(declared.levels or {}) > 0, "the victory conditions need at least one level")
  terms.side, terms.levels, terms.conditions = sides.get(declared.side).id, declared.levels, {}
  for _, condition in ipairs(declared.conditions or {}) do
    victory.add(condition)
  end
  for position, level in ipairs(declared.levels) do
    rules.attempt({ near = level.name, level = position }, function()
      check_level(declared.levels, position)
    end)
  end
end

---@return Terms
function victory.terms()
  return terms
end

--- What a condition is worth when this piece meets it; nil if it does not concern the piece.
---@param condition Condition
---@param piece Piece
---@return integer?
function victory.points(condition, piece)
  if not condition.who or not who.is(condition.who, piece) then
    return nil
  end
  for field, wanted in host.unordered, condition.fields or NO_FIELDS do
    if piece[field] ~= wanted then
      return nil
    end
  end
  return (math.modf(condition.points * (condition.times and (piece.unit[condition.times] or 0) or 1)))
end

--- Whether a piece is damaged. A game says.
---@param _piece Piece
---@return boolean
function victory.is_damaged(_piece)
  return false
end

--- Whether a piece has left play as a loss. The lab counts these.
---@param piece Piece
---@return boolean
function victory.is_lost(piece)
  return not table.find({ false, "arrived", "withdrawn" }, piece.removed or false)
end

--- Whether a piece can hold a place, or keep the enemy from holding it. A game may leave out aircraft.
---@param _piece Piece
---@return boolean
function victory.can_hold(_piece)
  return true
end

---@param condition Condition
---@param piece Piece
---@return boolean
local function meets(condition, piece)
  local exit = condition.reached or condition.exits
  if condition.fate then
    return piece.removed == condition.fate
  elseif condition.damaged then
    return (not piece.removed or piece.removed == "arrived") and piece.unit and victory.is_damaged(piece)
  elseif condition.visits then
    return piece.unit and table.find(piece.visited or {}, table.find(terms.conditions, condition)) ~= nil
  elseif exit then
    return piece.removed == "arrived" and piece.last_at ~= false and board.is(piece.last_at, exit)
  end
  return condition.ends_in ~= nil and piece.at and board.is(piece.at, condition.ends_in)
end

--- What a piece has still to earn by going to a condition's area, for the side that is counted.
---@param condition Condition
---@param piece Piece
---@return integer
function victory.prospect(condition, piece)
  local is_idle = condition.visits and meets(condition, piece) or condition.holds and not victory.can_hold(piece)
  return not is_idle and victory.points(condition, piece) or 0
end

--- A game calls this when pieces end a move. It notes their visits.
---@param force Piece[]
---@return Piece[] leaving those that the game must now remove as "arrived"
function victory.note_move(force)
  local leaving = {}
  for position, condition in ipairs(terms.conditions) do
    local area = condition.visits or condition.exits
    for _, piece in ipairs(area and force or {}) do
      if piece.at and board.is(piece.at, area) and victory.points(condition, piece) then
        if condition.exits and not table.find(leaving, piece) then
          table.insert(leaving, piece)
        elseif condition.visits and not meets(condition, piece) then
          pieces.set(piece, "visited", { position, unpack(piece.visited) })
        end
      end
    end
  end
  return leaving
end

--- A game calls this as each turn ends. It scores the areas that are held.
function victory.note_turn()
  for position, condition in ipairs(terms.conditions) do
    local holder, present = nil, {}
    for _, piece in ipairs(condition.holds and pieces.all() or {}) do
      if piece.at and victory.can_hold(piece) and board.is(piece.at, condition.holds) then
        holder, present[piece.side] = holder or victory.points(condition, piece) and piece, true
      end
    end
    if holder and not present[sides.enemy(holder.side)] then
      local key = tostring(position)
      state.update("held", { [key] = (state.now.held[key] or 0) + victory.points(condition, holder) })
    end
  end
end

---@param piece Piece
---@return string
local function identity(piece)
  return piece.id
end

--- The score as things stand, and its lines.
---@return integer total
---@return { text: string, points: integer, pieces: Piece[] }[] lines
function victory.score()
  local total, lines = 0, {}
  for position, condition in ipairs(terms.conditions) do
    local held = condition.holds and state.now.held[tostring(position)] or 0
    local line =
      { text = condition.text, points = condition.score and rules.current(condition.score)() or held, pieces = {} }
    local counted = {}
    for _, piece in ipairs(condition.score and {} or pieces.ever()) do
      local points = meets(condition, piece) and victory.points(condition, piece)
      local key = points and (condition.once_per or identity)(piece)
      if key and not counted[key] then
        counted[key] = true
        line.points = line.points + points
        table.insert(line.pieces, piece)
      end
    end
    total = total + line.points
    table.insert(lines, line)
  end
  return total, lines
end

--- The level that a score earns.
---@param score integer
---@return Level
function victory.level(score)
  for _, level in ipairs(terms.levels) do
    if not level.from or score >= level.from then
      return level
    end
  end
  error("the victory conditions have no levels")
end

return victory
