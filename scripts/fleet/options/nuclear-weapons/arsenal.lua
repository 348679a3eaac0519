--- 21.1: who has nuclear weapons.
local counters = require("fleet.counters")
local lists = require("lib.lists")
local roster = require("fleet.options.logistics.roster")
local rules = require("lib.rules")
local state = require("lib.state")
local tables = require("lib.tables")

local arsenal = {}

--- By kind of attack, its column in the table of Air Unit Nuclear Attacks.
local COLUMNS = { ssm = "SSM", bombing = "BOMB", asw = "ASW" }

---@type string[]
local powers = {}

state.declare({ nuclear_sorties = { default = {} } }) -- the boxes checked off, by nation and kind, as in "US asw"

--- Names the nuclear powers, and defines the table "air-nuclear".
---@param rows (string|integer)[][] each a nation, then its air units' nuclear SSM, bombing and ASW attacks
---@param printed? (string|integer)[][]
function arsenal.define(rows, printed)
  rules.loading("arsenal.define")
  for _, row in ipairs(rows) do
    table.insert(powers, row[1])
  end
  tables.define({
    id = "air-nuclear",
    title = "Air Unit Nuclear Attacks",
    rule = "21.1",
    note = "How many such attacks a nation's air units can make in the game. No other nation has nuclear weapons.",
    row_title = "Nation",
    columns = { COLUMNS.ssm, COLUMNS.bombing, COLUMNS.asw },
    rows = rows,
    printed = printed,
    check = function(value)
      return (type(value) ~= "number" or value < 0) and "the number of attacks is 0 or more" or nil
    end,
  })
end

--- The nations that have nuclear weapons.
---@return string[]
function arsenal.powers()
  return table.clone(powers)
end

--- Whether a ship's or submarine's roster has an N for "ssm", "asw" or "aaa".
---@param vessel Piece
---@param weapon string
---@return boolean
function arsenal.carries(vessel, weapon)
  local entry = table.find(powers, counters.nation(vessel)) and roster.entry(vessel.unit, "nuclear")
  return type(entry) == "string" and entry:find(weapon, 1, true) ~= nil
end

--- How many nuclear attacks of a kind a nation's air units have left.
---@param nation string
---@param kind string
---@return integer
function arsenal.sorties_left(nation, kind)
  local boxes = COLUMNS[kind] and table.find(powers, nation) and tables.cell("air-nuclear", nation, COLUMNS[kind]).value
  return math.max(0, (boxes or 0) - (state.now.nuclear_sorties[nation .. " " .. kind] or 0))
end

--- Checks off one of them.
---@param nation string
---@param kind string
function arsenal.spend_sortie(nation, kind)
  local key = nation .. " " .. kind
  state.update("nuclear_sorties", { [key] = (state.now.nuclear_sorties[key] or 0) + 1 })
end

--- Why an attacker may not use nuclear weapons. Entries get `(piece, attack)`.
arsenal.restrictions = lists.restrictions("nuclear attacks", {
  {
    id = "kind-of-attack",
    rule = "21.2",
    refuses = function(_, attack)
      return (attack.variant or not COLUMNS[attack.kind]) and "Only SSM, bombing and ASW attacks can be nuclear."
    end,
  },
  {
    id = "bases",
    rule = "21.2",
    refuses = function(_, attack)
      return attack.base and "Nuclear weapons cannot be used against a base."
    end,
  },
  {
    id = "none-carried",
    rule = "21.1",
    refuses = function(piece, attack)
      if attack.by == "air" then
        return arsenal.sorties_left(counters.nation(piece), attack.kind) == 0
          and "Its nation's air units have no nuclear weapon of this kind to use."
      end
      return not arsenal.carries(piece, attack.kind) and "It carries no nuclear weapon of this kind."
    end,
  },
  {
    id = "type-of-aircraft",
    rule = "21.2",
    refuses = function(piece, attack)
      return attack.by == "air"
        and attack.kind == "asw"
        and piece.unit.type ~= "RCN"
        and "Among air units, only RCN units make nuclear ASW attacks."
    end,
  },
})

return arsenal
