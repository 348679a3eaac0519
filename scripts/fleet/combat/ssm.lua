--- 10.4: Surface-to-Surface Missile Combat.
local ask = require("lib.ask")
local board = require("lib.board")
local collections = require("lib.collections")
local combat = require("fleet.combat")
local counters = require("fleet.counters")
local defense = require("fleet.combat.defense")
local lists = require("lib.lists")
local pieces = require("lib.pieces")
local salvo = require("fleet.combat.salvo")
local stacks = require("fleet.stacks")
local words = require("fleet.words")

local ssm = {
  id = "ssm",
  name = "Missile attack",
  rule = "10.4",
  by = { surface = true, submarine = true, air = true },
  against = "surface",
}

--- Why a missile from a ship or submarine may not fly from one hex to the next. Entries get `(attack, from, to)`.
ssm.barriers = lists.restrictions("missile paths", {
  {
    id = "land",
    rule = "10.4",
    refuses = function(_, from, to)
      return (board.hexside(from, to, "land") or board.terrain(to) == "land")
        and "Missiles from ships and submarines cannot cross land."
    end,
  },
})

--- 10.4: what a unit adds to the attack: its SSM Attack value.
---@param piece Piece
---@return integer
function ssm.strength(piece)
  return counters.value(piece, "ssm")
end

--- What a unit makes of missiles whose strength a special rule gives, and not its counter.
---@param _piece Piece
---@param strength integer
---@return integer
function ssm.issued_strength(_piece, strength)
  return strength
end

--- 10.4: how many hexes a unit's missiles fly.
---@param piece Piece
---@return integer
function ssm.range(piece)
  return counters.value(piece, "ssm_range")
end

--- The ratings that the attack uses, so that the log can name a mod that changes one.
---@param _piece Piece
---@return string[]
function ssm.ratings(_piece)
  return { "ssm", "ssm_range" }
end

--- 10.4: each hex of enemy ships in range, detected or not.
---@param side string
---@param from Place
---@param range integer
---@return Aim[]
function ssm.aims(side, from, range)
  return combat.ships_near(side, from, range)
end

---@param attack Attack
---@param path Place[]
---@return string?
local function barrier(attack, path)
  for index, place in ipairs(attack.by == "air" and {} or path) do
    local why = ssm.barriers:refusal(attack, path[index - 1] or attack.from, place)
    if why then
      return why
    end
  end
end

--- The legal shortest paths to the target.
---@param attack Attack
---@return Place[][]
function ssm.paths(attack)
  return collections.filter(attack.from == attack.at and { {} } or board.lines(attack.from, attack.at), function(path)
    return not barrier(attack, path)
  end)
end

--- Whether the attackers have someone to spot for their missiles: a friendly ship next to the target.
---@param attack Attack
---@return boolean
function ssm.has_spotter(attack)
  return #stacks.of_kind(pieces.near(attack.at, 1, attack.side), "surface") > 0
end

--- The attacker picks among the paths that overfly different ships. The keys are "clear", or "over" and the hexes.
---@param attack Attack
---@return Piece[] overflown
function ssm.choose_path(attack)
  local keys, overflown = {}, {}
  for _, path in ipairs(ssm.paths(attack)) do
    local ships, key = combat.ships_under(attack, path), "over"
    for _, stack in ipairs(stacks.by_hex(ships)) do
      key = key .. " " .. stack[1].at
    end
    key = #ships == 0 and "clear" or key
    if not overflown[key] then
      overflown[key] = ships
      table.insert(keys, key)
    end
  end
  return overflown[ask.option({
    side = attack.side,
    kind = "missile-path",
    rule = "10.4",
    prompt = "Choose the missiles' path. Enemy ships that they fly over add their area anti-air to the defense.",
    options = keys,
    label = function(key)
      local ships = overflown[key]
      return #ships == 0 and "Clear of other ships"
        or ("Over %s (area anti-air %d)"):format(words.names(ships), counters.total(ships, "area_aa"))
    end,
    suggest = function()
      return collections.best(keys, function(key)
        return -counters.total(overflown[key], "area_aa")
      end)
    end,
    at = attack.at,
    acting = attack.attackers,
    about = { attack = attack, overflown = overflown },
  })]
end

--- 10.4: the path, the defender's stack, the targets, the Defense roll, then the attack rolls.
---@param attack Attack
function ssm.resolve(attack)
  attack.overflown = ssm.choose_path(attack)
  defense.restack(attack)
  salvo.allocate(attack, defense.anti_air)
  defense.roll(attack, defense.anti_air)
  salvo.fire(attack)
end

combat.declare(ssm)

combat.restrictions:add({
  id = "missile-path",
  rule = "10.4",
  refuses = function(attack)
    if attack.kind ~= "ssm" or attack.by == "air" then
      return nil
    elseif board.distance(attack.from, attack.at) > (combat.reach(combat.form(attack), attack.force) or 0) then
      return nil -- the range is the plainer reason
    end
    local first = nil
    for _, path in ipairs(board.lines(attack.from, attack.at)) do
      local why = barrier(attack, path)
      if not why then
        return nil
      end
      first = first or why
    end
    return first
  end,
})

salvo.modifiers:add({
  id = "no-spotter",
  name = "No friendly ship next to the target",
  rule = "10.4",
  value = function(attack)
    return attack.kind == "ssm" and not attack.base and not ssm.has_spotter(attack) and -2
  end,
})

return ssm
