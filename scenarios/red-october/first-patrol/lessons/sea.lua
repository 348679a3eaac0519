--- Lessons on the order of moving, task forces and sea movement.
local advice = require("scenario.advice")
local board = require("lib.board")
local collections = require("lib.collections")
local guide = require("lib.guide")
local task_forces = require("red-october.task_forces")
local words = require("red-october.words")

guide.lesson({
  side = "nato",
  kind = "move-order",
  title = "First or second?",
  rule = "Turn Steps",
  text = {
    "You have the initiative, so you say whose ships move first. Whoever moves second sees where the enemy "
      .. "has stopped, and can close on him or steer clear.",
    "Choose Move second.",
  },
})

guide.lesson({
  side = "nato",
  kind = "formation",
  title = "Stations",
  rule = "Task Forces",
  text = {
    "At least half of a task force belongs in its ASW screen, which hunts submarines. The centre is safe "
      .. "from first attacks, but the AA screen must outnumber it. If losses or departures break that pattern, "
      .. "you must mend it before moving.",
    "A legal formation is laid out in the boxes. Drag a counter to change it, then press Confirm.",
  },
})

--- The ship to move next: one that is in the way, then submarines, and then the convoy.
---@param request any a "move-ships" request
---@return Piece?
local function next_ship(request)
  local blocking = request.about.blocking
  return blocking and (advice.convoy(blocking) or blocking[1])
    or collections.find(request.from, function(ship)
      return ship.kind == "submarine"
    end)
    or advice.convoy(request.from)
end

--- Adds a lesson on choosing the next ship, and rings that ship's space.
---@param title string
---@param rule string
---@param suits fun(ship: Piece, request: any): any
---@param text fun(ship: Piece): string[]
local function choosing(title, rule, suits, text)
  guide.lesson({
    side = "nato",
    kind = "move-ships",
    title = title,
    rule = rule,
    when = function(request)
      local ship = next_ship(request)
      return ship and suits(ship, request)
    end,
    text = function(request)
      return text(assert(next_ship(request)))
    end,
    places = function(request)
      return { assert(next_ship(request)).at }
    end,
  })
end

--- The ships that a click on this one selects.
---@param ship Piece
---@return Piece[]
local function bundle(ship)
  return ship.force and task_forces.ships("nato", ship.force) or { ship }
end

choosing("Leave the damaged behind", "Effects of Hits on Ships", function(ship)
  return ship.unit.convoy and collections.find(bundle(ship), function(escort)
    return escort.hits > 0
  end)
end, function(convoy)
  local names = {}
  for index, ship in ipairs(advice.fit(convoy)) do
    names[index] = ship.id
  end
  return {
    "A damaged ship, marked !, moves only one space a turn, and holds its whole task force to that pace. "
      .. "The convoy cannot wait.",
    ("In the Forces panel, tick %s. Then press Confirm, and the damaged will drop out."):format(
      table.concat(names, ", ")
    ),
  }
end)

choosing("Make room", "Crowding", function(_, request)
  return request.about.blocking
end, function(ship)
  return {
    "A space at sea holds three of your ship pieces. A task force counts as one, but shares with no other, "
      .. "nor with your submarines.",
    ("%s is crowded, so you cannot end your move yet. Click %s there, and move on."):format(
      board.name(ship.at),
      ship.id
    ),
  }
end)

choosing("Choose a submarine", "Moving Pieces", function(ship)
  return ship.kind == "submarine"
end, function(ship)
  return {
    "In sea movement each of your ships may move once, in any order. Those yet to move are lit in amber. "
      .. "Submarines hunt best ahead of the convoy.",
    ("Click %s in %s, which is ringed. If you pick the wrong piece, Esc puts it back."):format(
      ship.id,
      board.name(ship.at)
    ),
  }
end)

choosing("Choose the task force", "Task Forces", function(ship)
  return ship.force
end, function(convoy)
  return {
    "A task force is several surface ships sailing as one piece. Displays shows each ship's station: the "
      .. "ASW screen hunts submarines, and the centre is safe from first attacks.",
    ("Click the stack in %s to select all of %s."):format(board.name(convoy.at), words.force("nato", convoy.force)),
  }
end)

choosing("Choose the convoy", "Convoys", function(ship)
  return ship.unit.convoy
end, function(convoy)
  return {
    "The convoy is in no task force now, but can still get through: hits sink its merchant ships, and never "
      .. "the piece itself.",
    ("Click it in %s."):format(board.name(convoy.at)),
  }
end)

guide.lesson({
  side = "nato",
  kind = "move-ships",
  title = "The stragglers",
  rule = "Moving Pieces",
  text = {
    "The convoy and your submarines have had their move. No ship is obliged to sail.",
    "Press End sea movement, or first click a lit ship to send it after the convoy.",
  },
})

---@param request any a "sail" request
---@return Place
local function course(request)
  return advice.course(request.about.group, request.route, request.about.may_stay)
end

--- Adds a lesson on where to sail, which ends with what to click.
---@param title string
---@param rule string
---@param suits fun(about: table, place: Place): any given the request's facts, and the space recommended
---@param text string
local function sailing(title, rule, suits, text)
  guide.lesson({
    side = "nato",
    kind = "sail",
    title = title,
    rule = rule,
    when = function(request)
      -- Ships with no spaces left are a matter for the standing order.
      return (request --[[@as any]]).route.allowance > 0 and suits(request.about, course(request))
    end,
    text = function(request)
      local place = course(request)
      return {
        text,
        place == request.at and "You are as well off where you are: press Stay here."
          or ("Click %s, which is ringed. Pointing at a lit space shows the path."):format(board.name(place)),
      }
    end,
    places = function(request)
      return { course(request) }
    end,
  })
end

sailing(
  "Landfall",
  "How to Win",
  function(about, place)
    return advice.convoy(about.group) and place == advice.GOAL
  end,
  "Lofoten is within reach. When the convoy ends its move there, it scores 10 points and the game is "
    .. "over. An enemy in that space cannot keep you out, though a submarine may get a shot as you enter."
)

sailing(
  "Going on",
  "Effects of Detection on Ship Movement",
  function(about)
    return about.spent > 0
  end,
  "An enemy submarine stopped you here to search. That is settled, and every piece shows its back again. "
    .. "You may use the rest of your move, by any route."
)

sailing(
  "Sail the convoy",
  "How Far a Piece Moves",
  function(about)
    return advice.convoy(about.group)
  end,
  "The convoy moves two spaces a turn, and ships that sail together keep the pace of the slowest. Enemy "
    .. "pieces never block the way, but a submarine may stop you to search as you enter its space. Keep "
    .. "heading for Lofoten."
)

sailing(
  "Move a submarine",
  "How Far a Piece Moves",
  function(about)
    return about.group[1].kind == "submarine"
  end,
  "A submarine moves up to three spaces. Searches and battles happen only within one space, so close with "
    .. "the enemy. Your task force cannot stop where it does, so keep out of the convoy's way. Undo takes a "
    .. "move back, unless the enemy has reacted."
)

sailing("Follow the convoy", "How Far a Piece Moves", function()
  return true
end, "A warship moves up to three spaces, or one if damaged. It protects the convoy only while they share a space.")
