--- 24.2: air units that begin and end every Action Phase at one airfield.
local bases = require("fleet.bases")
local board = require("lib.board")
local missions = require("fleet.strategic.missions")
local relocation = require("fleet.advanced.invasion.relocation")
local who = require("fleet.special.who")

local home_base = {}

--- The units of `who` land only in an area, and neither fly strategic missions nor relocate (18.1).
---@param rule string
---@param terms { who: Who, area: Area, why: string }
function home_base.tie(rule, terms)
  who.check(terms.who)
  bases.landing:add({
    id = "home base " .. #bases.landing.entries + 1,
    rule = rule,
    refuses = function(aircraft, place)
      return who.count(terms.who, aircraft) > 0 and not board.is(place, terms.area) and terms.why
    end,
  })
  for _, list in ipairs({ missions.restrictions, relocation.restrictions }) do
    list:add({
      id = "home base " .. #list.entries + 1,
      rule = rule,
      refuses = function(piece)
        return who.is(terms.who, piece) and terms.why
      end,
    })
  end
end

return home_base
