--- 21.2: nuclear SSM, bombing and ASW attacks.
local arsenal = require("fleet.options.nuclear-weapons.arsenal")
local choice = require("fleet.options.nuclear-weapons.choice")
local collections = require("lib.collections")
local combat = require("fleet.combat")
local counters = require("fleet.counters")
local events = require("lib.events")
local forecast = require("fleet.options.logistics.forecast")
local loads = require("fleet.options.logistics.loads")
local penalty = require("fleet.options.nuclear-weapons.penalty")
local release = require("fleet.options.nuclear-weapons.release")
local rules = require("lib.rules")
local state = require("lib.state")
local tables = require("lib.tables")

local attacks = {}

--- What a nuclear ASW attack multiplies the ASW value by.
attacks.asw_multiple = 3

--- A victory point on the scale of the forecast, and how far a first use must outweigh its penalty, given that the
--- enemy will answer in kind.
local POINT, MARGIN = 9, 1.5

--- Defines the table "nuclear-multiples", which only a game whose rulebook has it calls printed.
---@param printed? "all"
function attacks.define_multiples(printed)
  tables.define({
    id = "nuclear-multiples",
    title = "Nuclear SSMs and bombs",
    rule = "21.2",
    note = "A unit's SSM or Bombing value is multiplied by this.",
    column_title = "Surface units in the hex",
    columns = { "1-4", "5-8", "9-12", "13+" },
    rows = { { "multiple", 2, 3, 4, 5 } },
    printed = printed,
    check = function(value)
      return (type(value) ~= "number" or value < 1) and "a multiple is 1 or more" or nil
    end,
  })
end

--- What nuclear weapons multiply a unit's value by in an attack.
---@param attack Attack
---@return integer multiple
---@return Cell? cell
function attacks.multiple(attack)
  if attack.kind == "asw" then
    return attacks.asw_multiple
  end
  local cell = tables.cell("nuclear-multiples", "multiple", tables.band("nuclear-multiples", #combat.defenders(attack)))
  return cell.value, --[[@as integer]]
    cell
end

--- The load that a nuclear weapon would take the place of: a normal one, and not of a second type of SSM.
---@param open Load[]
---@return Load?
local function normal_load(open)
  return collections.find(open, function(load)
    return load.key == "normal"
  end)
end

---@param piece Piece
---@param attack Attack
---@return string? why
---@return string? rule
local function refusal(piece, attack)
  local why, rule = arsenal.restrictions:refusal(piece, attack)
  if not why and not normal_load(loads.open(piece, attack)) then
    return "The missiles that it can fire at this target have no nuclear warhead.", "21.1"
  end
  return why, rule
end

--- Why some attackers are more than their nation has weapons for.
---@param chosen Piece[]
---@param attack Attack
---@return string? why
---@return string? rule
local function shortage(chosen, attack)
  for _, fellows in ipairs(attack.by == "air" and collections.grouped(chosen, counters.nation) or {}) do
    local nation = counters.nation(fellows[1])
    local left = arsenal.sorties_left(nation, attack.kind)
    if #fellows > left then
      return ("%s air units have only %d of these nuclear weapons left."):format(nation, left), "21.1"
    end
  end
end

--- The strongest units first, for as long as each adds to the harm; but a first use must repay its penalty.
---@param attack Attack
---@param able Piece[]
---@return Answer
local function suggestion(attack, able)
  local harm, extra, strength = forecast.harm(attack), attacks.multiple(attack) - 1, 0
  for _, piece in ipairs(attack.attackers) do
    strength = strength + combat.contribution(attack, piece)
  end
  local taken, best, conventional = {}, {}, harm(strength)
  local most = conventional
  for _, piece in ipairs(collections.ranked(able, combat.form(attack).strength)) do
    if not shortage(collections.with(taken, piece), attack) then
      taken, strength = collections.with(taken, piece), strength + extra * combat.contribution(attack, piece)
      if harm(strength) > most then
        best, most = taken, harm(strength)
      end
    end
  end
  local price = state.now.first_use and 0 or MARGIN * POINT * penalty.points(attack.side)
  -- A ship's nuclear shot costs no more than its conventional one.
  return most - conventional > price and (attack.by == "air" and best or taken) or "conventional"
end

rules.wrap(combat, "arm", function(arm, attack)
  local able = collections.filter(release.is_open() and attack.attackers or {}, function(piece)
    return not refusal(piece, attack)
  end)
  attack.nuclear = #able > 0
      and choice.ask({
        side = attack.side,
        kind = "nuclear-attack",
        prompt = ("Choose any units that use nuclear weapons, at %d times their strength."):format(
          (attacks.multiple(attack))
        ),
        from = able,
        check = function(chosen)
          return shortage(chosen, attack)
        end,
        why_piece = function(piece)
          if table.find(attack.attackers, piece) then
            return refusal(piece, attack)
          end
          return "It takes no part in this attack.", "10.1"
        end,
        suggest = function()
          return suggestion(attack, able)
        end,
        odds = true,
        at = attack.at,
        acting = attack.attackers,
        about = { attack = attack },
      })
    or nil
  arm(attack)
end)

rules.wrap(loads, "open", function(open, piece, attack)
  if not (attack.nuclear and table.find(attack.nuclear, piece)) then
    return open(piece, attack)
  end
  local load = table.clone(normal_load(open(piece, attack)) --[[@as Load]])
  load.key, load.percent = "nuclear", 100 * attacks.multiple(attack)
  return { load }
end)

events.declare({ "nuclear-attack" }) -- attack, pieces

events.on("attack", function(event)
  local attack = event.attack
  if attack.nuclear and #attack.nuclear > 0 then
    local multiple, cell = attacks.multiple(attack)
    for _, aircraft in ipairs(attack.by == "air" and attack.nuclear or {}) do
      arsenal.spend_sortie(counters.nation(aircraft), attack.kind)
    end
    events.emit("nuclear-attack", {
      text = ("Nuclear weapons multiply the strength of {pieces} by %d."):format(multiple),
      rule = "21.2",
      detail = true,
      cell = cell,
      attack = attack,
      pieces = attack.nuclear,
    })
  end
end)

return attacks
