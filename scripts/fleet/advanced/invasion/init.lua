--- 18.0, 28.3: puts invasions in a game. Nothing applies until `allow` is called.
local assaults = require("fleet.advanced.invasion.assaults")
local board = require("lib.board")
local dice = require("lib.dice")
local ground_forces = require("fleet.advanced.invasion.ground_forces")
local phases = require("fleet.advanced.phases")
local rules = require("lib.rules")
local sequence = require("lib.sequence")
local sides = require("lib.sides")

require("fleet.advanced.invasion.segment")

local invasion = {}

---@class InvasionTerms
---@field side string the invader
---@field parachutes integer its markers at the start
---@field defending_parachutes integer
---@field commandos boolean each side rolls for Commando markers
---@field defense? integer the Intrinsic Defense of a base that has no tag for it
---@field area? Area the only bases that the invader may attack

---@param id string
---@param side string
---@return Step
local function segment(id, side)
  return {
    id = id,
    title = sides.get(side).name .. " Invasion Segment",
    rule = "18.0",
    run = function()
      sequence.push("fleet.assault", { side = side })
    end,
  }
end

--- 28.3: a commando roll of 0 gives none.
---@param terms InvasionTerms
local function allot(terms)
  for _, side in ipairs({ terms.side, sides.enemy(terms.side) }) do
    if terms.commandos then
      local roll = dice.roll(dice.d10)
      ground_forces.receive(side, "commandos", roll.total, "28.3", roll)
    end
    local parachutes = side == terms.side and terms.parachutes or terms.defending_parachutes
    if parachutes > 0 then
      ground_forces.receive(side, "parachutes", parachutes, "28.3")
    end
  end
end

--- Adds the Invasion Phase, and deals out the markers before the set-up.
---@param rule string cited for a base outside the area
---@param terms InvasionTerms
function invasion.allow(rule, terms)
  rules.loading("invasion.allow")
  local defender = sides.enemy(terms.side)
  rules.replace(assaults, "defender", defender)
  if terms.defense then
    rules.replace(ground_forces, "usual_defense", terms.defense)
  end
  if terms.area then
    assaults.restrictions:add({
      id = "area",
      rule = rule,
      refuses = function(side, place)
        return side ~= defender and not board.is(place, terms.area) and "That base cannot be invaded in this scenario."
      end,
    })
  end
  sequence.insert({
    id = "ground-markers",
    run = function()
      allot(terms)
    end,
  }, { before = "setup" })
  phases.add({
    id = "invasion",
    title = "Invasion Phase",
    rule = "18.0",
    steps = {
      segment("invader-segment", terms.side),
      segment("defender-segment", defender),
      { id = "control", title = "Control Segment", rule = "18.5", run = ground_forces.settle_control },
    },
  })
  require("fleet.advanced.invasion.display")
end

return invasion
