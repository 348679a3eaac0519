--- The lesson for sharing out an attack, which the learner is always asked to do.
local guide = require("lib.guide")

local DEFENSES = {
  ssm = "The defender rolls first, with its anti-air, and the result comes off each of your rolls.",
  torpedo = "Torpedoes take two targets at most. The defender rolls first, with its ASW, and the result comes off your "
    .. "rolls.",
  bombing = "The defender's anti-air roll comes off each of yours, and a result of 5 or more also hits the raid.",
}

guide.lesson({
  title = "Share out the attack",
  rule = "10.0",
  side = "nato",
  kind = "allocate",
  text = function(request)
    return {
      "Divide your strength among the ships. Each target gets its own roll, and a bigger share hits harder.",
      DEFENSES[request.about.attack.kind] or DEFENSES.ssm,
      "A good split is filled in. Move a slider to see the odds change, then press Confirm.",
    }
  end,
})
