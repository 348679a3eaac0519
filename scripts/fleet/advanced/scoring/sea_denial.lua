--- 28.5: victory points for attack submarines and Task Forces in the enemy's waters.
local awards = require("fleet.advanced.scoring.awards")
local board = require("lib.board")
local counters = require("fleet.counters")
local events = require("lib.events")
local pieces = require("lib.pieces")
local rules = require("lib.rules")
local sides = require("lib.sides")
local units = require("lib.units")

local sea_denial = {}

local SUBMARINES = { "SN", "SS" }

---@param ship Piece
---@return integer|false
local function task_force(ship)
  return ship.task_force and ship.group
end

---@return string[]
local function combat_types()
  local types = {}
  for _, unit in ipairs(units.all()) do
    local is_new = (counters.type_named(unit.type) or {}).combat and not table.find(types, unit.type)
    types[#types + 1] = is_new and unit.type or nil
  end
  return types
end

--- How many attack submarines and Task Forces a side has in an area.
---@param side string
---@param area Area
---@return integer
function sea_denial.count(side, area)
  local count, counted = 0, {}
  for _, piece in ipairs(pieces.all(side)) do
    local key = table.find(SUBMARINES, piece.unit.type) and piece.id
      or counters.type(piece).combat and task_force(piece)
    if key and not counted[key] and piece.at and board.is(piece.at, area) then
      count, counted[key] = count + 1, true
    end
  end
  return count
end

--- Has each of them score at every advance of the Armistice marker, and at the end.
---@param terms { side: string, area: Area, points: integer, where?: string } `where` names the area in the briefing
function sea_denial.score(terms)
  rules.loading("sea_denial.score")
  require("fleet.captain.campaign.sea_lanes")
  local side, area, points = terms.side, terms.area, terms.points
  local whose, where = sides.get(side).name, terms.where or board.words(area)
  awards.add(side, {
    text = ("Each %s attack submarine in %s at the end"):format(whose, where),
    who = { side = side, type = SUBMARINES },
    ends_in = area,
    points = points,
  })
  awards.add(side, {
    text = ("Each %s Task Force in %s at the end"):format(whose, where),
    who = { side = side, type = combat_types() },
    ends_in = area,
    points = points,
    once_per = task_force,
  })
  local earn = awards.account(side, ("The same in %s, as the Armistice marker advanced"):format(where))
  events.on("armistice", function()
    earn(points * sea_denial.count(side, area), "for sea denial in " .. where, "28.5")
  end)
end

return sea_denial
