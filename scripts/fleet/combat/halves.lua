--- For rules by which a roll confines missiles to half of a stack. The whole hex is then one stack, so loading this
--- module keeps each Group's ships together in it.
local defense = require("fleet.combat.defense")
local dice = require("lib.dice")
local events = require("lib.events")
local rules = require("lib.rules")
local salvo = require("fleet.combat.salvo")

local halves = {}

defense.stacking:add({
  id = "groups-unbroken",
  rule = "10.4",
  refuses = function(ships, attack)
    local seen = {}
    for position, ship in ipairs(attack.kind == "ssm" and ships or {}) do
      if ship.group and seen[ship.group] and ships[position - 1].group ~= ship.group then
        return "The ships of a Group must stay together in the stack."
      end
      seen[ship.group] = true
    end
  end,
})

--- Has a die rolled before missiles are aimed at two or more ships. `read` gives what `salvo.exposed` does, or nothing
--- for a free choice.
---@param read fun(roll: Roll, ships: Piece[], attack: Attack): Piece[]?, string?, string?
function halves.roll_for_targets(read)
  rules.wrap(salvo, "exposed", function(exposed, attack)
    local ships, why, rule = exposed(attack)
    if attack.kind == "ssm" and #ships > 1 then
      local found, reason, cited = read(dice.roll(dice.d10), ships, attack)
      return found or ships, reason or why, cited or rule
    end
    return ships, why, rule
  end)
end

--- How a stack is divided, and the half that a roll has picked.
---@class Cut
---@field top integer how many ships the top half has
---@field half "top"|"bottom"
---@field roll Roll
---@field rule string

--- Logs the half of a stack that missiles find, and gives it as `salvo.exposed` does.
---@param ships Piece[] top first
---@param cut Cut
---@return Piece[] ships
---@return string why no others
---@return string rule
function halves.expose(ships, cut)
  local found = cut.half == "top" and { unpack(ships, 1, cut.top) } or { unpack(ships, cut.top + 1) }
  local text = ("The missiles find the %s half of the stack: {pieces}."):format(cut.half)
  events.emit("note", { text = text, rule = cut.rule, roll = cut.roll, pieces = found, at = found[1].at })
  return found, ("Only the %s half of the stack attacked can be targets."):format(cut.half), cut.rule
end

return halves
