--- Special rules on where units may set up. Each takes the rule number that its refusals cite.
local board = require("lib.board")
local intelligence = require("fleet.intelligence")
local pieces = require("lib.pieces")
local rules = require("lib.rules")
local setup = require("fleet.setup")
local who = require("fleet.special.who")

local setting_up = {}

--- The units of `who` set up more than `range` hexes from those of `from` that are already on the map.
--- A range of 1 is "not stacked with or adjacent to".
---@param rule string
---@param terms { who: Who, from: Who, range: integer, why: string }
function setting_up.away(rule, terms)
  rules.check_keys("a distance at set-up", terms, { who = true, from = true, range = true, why = true })
  who.check(terms.who)
  who.check(terms.from)
  setup.restrictions:add({
    id = "away " .. #setup.restrictions.entries + 1,
    rule = rule,
    refuses = function(force, place)
      local near = pieces.near(place, terms.range)
      return #near > 0
        and who.count(terms.who, force) > 0
        and who.count(terms.from, intelligence.seen(force[1].side, near)) > 0
        and terms.why
    end,
  })
end

--- The units of `who` may not set up in an area.
---@param rule string
---@param terms { who: Who, area: Area, why: string }
function setting_up.outside(rule, terms)
  rules.check_keys("a closed area at set-up", terms, { who = true, area = true, why = true })
  who.check(terms.who)
  setup.restrictions:add({
    id = "outside " .. #setup.restrictions.entries + 1,
    rule = rule,
    refuses = function(force, place)
      return board.is(place, terms.area) and who.count(terms.who, force) > 0 and terms.why
    end,
  })
end

--- The units of the deployment's line that lists `unit` set up `distance` or more hexes from one another.
---@param rule string
---@param terms { unit: string, distance: integer, why: string }
function setting_up.spaced(rule, terms)
  rules.check_keys("a spacing at set-up", terms, { unit = true, distance = true, why = true })
  setup.limits:add({
    id = "spaced " .. #setup.limits.entries + 1,
    rule = rule,
    refuses = function(places, line)
      for index, place in ipairs(table.find(line.units, terms.unit) and places or {}) do
        for earlier = 1, index - 1 do
          if board.distance(place, places[earlier]) < terms.distance then
            return terms.why
          end
        end
      end
    end,
  })
end

--- Of the deployment's line that lists `unit`, all that set up in an area share one hex.
---@param rule string
---@param terms { unit: string, area: Area, why: string }
function setting_up.one_hex(rule, terms)
  rules.check_keys("a shared hex at set-up", terms, { unit = true, area = true, why = true })
  setup.limits:add({
    id = "one hex " .. #setup.limits.entries + 1,
    rule = rule,
    refuses = function(places, line)
      local shared = nil
      for _, place in ipairs(table.find(line.units, terms.unit) and places or {}) do
        if board.is(place, terms.area) then
          if shared and place ~= shared then
            return terms.why
          end
          shared = place
        end
      end
    end,
  })
end

return setting_up
