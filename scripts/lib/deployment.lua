--- The parts of a scenario's deployment that mean the same in every game.
local board = require("lib.board")
local pieces = require("lib.pieces")
local scenario = require("lib.scenario")

local deployment = {}

--- The positions of the lines that enter as a turn starts; with no turn, of those that are set up before play.
---@param turn? integer
---@return integer[]
function deployment.due(turn)
  local due = {}
  for index, line in ipairs(scenario.deployment) do
    due[#due + 1] = line.turn == turn and not line.wave and index or nil
  end
  return due
end

--- The positions of the lines of a wave of reinforcements.
---@param wave integer
---@return integer[]
function deployment.wave(wave)
  local due = {}
  for index, line in ipairs(scenario.deployment) do
    due[#due + 1] = line.wave == wave and index or nil
  end
  return due
end

--- Whether a line enters during play.
---@param line Deployment
---@return boolean
function deployment.is_late(line)
  return line.turn ~= nil or line.wave ~= nil
end

--- Whether some rule brings in a line that has a `wave`. A rule that does so wraps this, for the review.
---@param _line Deployment
---@return boolean
function deployment.is_called(_line)
  return false
end

--- For the review: the fault of a line that waits for a wave which no rule calls.
---@param line Deployment
---@param hint string
---@return Finding?
function deployment.uncalled(line, hint)
  if line.wave and not line.aboard and not deployment.is_called(line) then
    return { message = ("these units never enter: no rule calls wave %d"):format(line.wave), hint = hint }
  end
end

--- Whether any line has a key, such as "turn" or "mission".
---@param key string
---@return boolean
function deployment.uses(key)
  for _, line in ipairs(scenario.deployment) do
    if line[key] then
      return true
    end
  end
  return false
end

--- A line as it can be carried out, given the pieces on the map. If they leave no room, `clear_of_enemy` is waived,
--- and then the area is widened. An `at` becomes an area. Nil if there is still no room.
---@param line Deployment
---@param fits fun(line: Deployment): any
---@return Deployment?
function deployment.feasible(line, fits)
  line = table.clone(line)
  if line.at then
    line.at, line.area, line.together = nil, { places = { line.at } }, true
  end
  if fits(line) then
    return line
  end
  line.clear_of_enemy = nil
  local places, wider = board.places(line.area), 0
  while not fits(line) do
    if wider > 64 then
      return nil
    end
    wider = wider < 4 and wider + 1 or 2 * wider
    line.area, line.text = { places = places, range = wider }, ""
  end
  return line
end

--- A line's area in words: its own `text`, if it has one.
---@param line Deployment
---@return string
function deployment.words(line)
  if line.text ~= "" or not line.area then
    return line.text
  end
  local parts = { board.words(line.area) }
  parts[#parts + 1] = (line.together or line.group) and "together" or line.apart and "not stacked" or nil
  parts[#parts + 1] = line.spacing and ("%d or more apart"):format(line.spacing)
  parts[#parts + 1] = line.clear_of_enemy and ("more than %d from the enemy"):format(line.clear_of_enemy)
  return table.concat(parts, "; ") .. "."
end

--- Why a place is too near the enemy for a line's `clear_of_enemy`.
---@param line Deployment
---@param place Place
---@param seen? fun(side: string, list: Piece[]): Piece[] leaves out the pieces that a side cannot see
---@return string?
function deployment.exposure(line, place, seen)
  local range = line.clear_of_enemy
  if not range then
    return nil
  end
  local near = pieces.near(place, range)
  for _, piece in ipairs(seen and seen(line.side, near) or near) do
    if piece.side ~= line.side then
      local where = ({ [0] = "with", "with or next to" })[range] or ("within %d of"):format(range)
      return ("These units may not start %s an enemy unit."):format(where)
    end
  end
end

--- Why places are too near one another for a line's `spacing`.
---@param line Deployment
---@param places Place[]
---@return string?
function deployment.crowding(line, places)
  for index, place in ipairs(line.spacing and places or {}) do
    for earlier = 1, index - 1 do
      if board.distance(place, places[earlier]) < line.spacing then
        return ("These units start %d or more apart."):format(line.spacing)
      end
    end
  end
end

--- A place for each piece in turn: the first of its `choices` that `allows` it to join those put there already.
--- Nil if some piece finds none.
---@param line Deployment
---@param force Piece[]
---@param choices fun(piece: Piece, index: integer): Place[]
---@param allows fun(stack: Piece[], place: Place, places: Place[]): any `places` has this one and the earlier pieces'
---@return table<string, Place>? by piece id
function deployment.spread(line, force, choices, allows)
  local answer, stacks, places = {}, {}, {}
  for index, piece in ipairs(force) do
    for _, place in ipairs(choices(piece, index)) do
      local stack = table.clone(stacks[place] or {})
      stack[#stack + 1], places[index] = piece, place
      if not deployment.crowding(line, places) and allows(stack, place, places) then
        answer[piece.id], stacks[place] = place, stack
        break
      end
    end
    if not answer[piece.id] then
      return nil
    end
  end
  return answer
end

--- A piece by its id, if it has entered the game and the side that is looking knows it.
---@param id? string
---@return Piece?
function deployment.piece(id)
  for _, piece in ipairs(id and pieces.ever() or {}) do
    if piece.id == id and piece.unit then
      return piece
    end
  end
end

return deployment
