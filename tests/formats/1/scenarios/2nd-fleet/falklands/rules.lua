--- Special rules.
local board = require("lib.board")
local combat = require("fleet.combat")
local engagement = require("fleet.cap.engagement")
local opposition = require("fleet.captain.opposition")
local rules = require("lib.rules")
local salvo = require("fleet.combat.salvo")
local special = require("lib.special")
local turn = require("fleet.turn")

special.use("missile-pool", { range = 1, shots = 5, strength = 40, who = { id = "SUE" } })

combat.restrictions:add({
  id = "land clutter",
  refuses = function(attack)
    local is_inshore = board.terrain(attack.at) == "coastal"
    return attack.kind == "ssm" and is_inshore and "The land hides these ships from missiles."
  end,
})

salvo.modifiers:add({
  id = "unarmed bombs",
  name = "Bombs fail to arm",
  value = function(attack)
    return attack.kind == "bombing" and attack.side == "soviet" and -2 or 0
  end,
})

combat.restrictions:add({
  id = "day bombers",
  refuses = function(attack)
    local is_raid = attack.kind == "bombing" and attack.side == "soviet"
    return is_raid and turn.time_of_day() == "Night" and "Argentine aircraft do not bomb at night."
  end,
})

---@param force Piece[]
---@return boolean
local function flies_low(force)
  return #force == 1 and force[1].unit.id == "SUE"
end

engagement.restrictions:add({
  id = "under the radar",
  refuses = function(_, raid)
    return flies_low(raid.force) and "A lone Super Étendard unit flies under the radar."
  end,
})

-- The computer player knows this too.
rules.wrap(opposition, "guards", function(guards, force, place)
  return flies_low(force) and 0 or guards(force, place)
end)
