--- 28.5: victory points for controlling enemy bases. Nothing scores until `score` is called.
local awards = require("fleet.advanced.scoring.awards")
local bases = require("fleet.bases")
local board = require("lib.board")
local conditions = require("fleet.advanced.conditions")
local control = require("fleet.advanced.control")
local events = require("lib.events")
local rules = require("lib.rules")
local sides = require("lib.sides")

local base_control = {}

--- What a base's value is multiplied by as the Armistice marker enters each box. The last is also for the game's end.
base_control.multiples = { 1, 2, 3 }

--- By the side that owns them, the value of bases that have no `points` tag.
---@type table<string, integer>
local usual = {}

--- A base's value to the side that captures it; 0 where captures do not score.
---@param place Place
---@return integer
function base_control.value(place)
  local site, fallback = board.site(place), usual[bases.owner(place) or ""]
  return site and fallback and math.floor(tonumber(site.tags.points or "") or fallback) or 0
end

--- What a base will earn its captor if it is held from now on, through every round of scoring.
---@param place Place
---@return integer
function base_control.prospect(place)
  local multiples, total = base_control.multiples, 0
  for box = math.min(conditions.armistice() + 1, #multiples), #multiples do
    total = total + multiples[box]
  end
  return total * base_control.value(place)
end

--- Has a side score for the enemy bases that it controls, at each advance of the Armistice marker and at the end.
---@param terms { side: string, points?: integer } `points` is the value of a base that has no tag for it
function base_control.score(terms)
  rules.loading("base_control.score")
  local side, enemy = terms.side, sides.get(sides.enemy(terms.side))
  usual[enemy.id] = terms.points or 0
  local earn = awards.account(side, ("%s bases held as the Armistice marker advanced"):format(enemy.name))
  events.on("armistice", function(event)
    local multiple = base_control.multiples[event.box]
    for _, place in ipairs(control.conquests(side)) do
      earn(multiple * base_control.value(place), "for holding " .. board.name(place), "28.5")
    end
  end)
  local last = base_control.multiples[#base_control.multiples]
  awards.add(side, {
    text = ("%s bases held at the end, at %d times their value"):format(enemy.name, last),
    score = function()
      local total = 0
      for _, place in ipairs(control.conquests(side)) do
        total = total + last * base_control.value(place)
      end
      return total
    end,
  })
end

return base_control
