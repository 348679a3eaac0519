--- 21.2: nuclear Area Anti-Air.
local arsenal = require("fleet.options.nuclear-weapons.arsenal")
local choice = require("fleet.options.nuclear-weapons.choice")
local collections = require("lib.collections")
local counters = require("fleet.counters")
local defense = require("fleet.combat.defense")
local defenses = require("fleet.options.logistics.defenses")
local release = require("fleet.options.nuclear-weapons.release")
local rules = require("lib.rules")
local state = require("lib.state")
local words = require("fleet.words")

local anti_air = {}

--- What nuclear warheads multiply a ship's Area Anti-Air value by.
anti_air.multiple = 3

defense.anti_air:add({
  id = "nuclear",
  name = "Nuclear warheads",
  rule = "21.2",
  value = function(attack)
    local sum = 0
    for _, ship in ipairs(attack.nuclear_defense or {}) do
      local factor = table.find(attack.ships, ship) and defense.area_factor(ship, attack) or 1
      sum = sum + (anti_air.multiple - 1) * factor * counters.value(ship, "area_aa")
    end
    return sum
  end,
})

rules.wrap(defense, "roll", function(roll, attack, strength)
  local firing = strength == defense.anti_air and release.is_open() and defenses.firing(attack) or {}
  local able = collections.filter(firing, function(ship)
    return arsenal.carries(ship, "aaa")
  end)
  if #able > 0 then
    attack.nuclear_defense = choice.ask({
      side = able[1].side,
      kind = "nuclear-defense",
      prompt = ("Choose any ships that defend with nuclear warheads, at %d times their area anti-air."):format(
        anti_air.multiple
      ),
      from = able,
      why_piece = words.because("Only ships that fire on this attack, and have nuclear warheads, can.", "21.1"),
      -- A better Defense roll is never worth the penalty, and costs nothing once that is paid.
      suggest = function()
        return state.now.first_use and able or "conventional"
      end,
      at = attack.at,
      acting = able,
      about = { attack = attack },
    })
  end
  roll(attack, strength)
end)

return anti_air
