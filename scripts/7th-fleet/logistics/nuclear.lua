--- The nuclear powers, the aircraft that carry the bomb, and what first use costs.
local arsenal = require("fleet.options.nuclear-weapons.arsenal")
local attacks = require("fleet.options.nuclear-weapons.attacks")
local board = require("lib.board")
local counters = require("fleet.counters")
local penalty = require("fleet.options.nuclear-weapons.penalty")
local state = require("lib.state")

-- stylua: ignore
arsenal.define({
  --      SSM  BOMB  ASW
  { "US",   0,    8,   8 },
  { "SO",   8,    4,   6 },
})

attacks.define_multiples()
penalty.define({ { "allied", 70 }, { "soviet", 60 } })

arsenal.restrictions:add({
  id = "nuclear-bombers",
  rule = "21.2",
  refuses = function(piece, attack)
    if attack.kind == "bombing" and counters.nation(piece) == "SO" then
      return piece.unit.class ~= "S24" and "No Soviet unit but the S24 carries nuclear bombs."
    end
    local site = attack.kind == "bombing" and not piece.carrier and board.site(state.now.activation.from)
    return site and site.tags.nation ~= "US" and "US nuclear bombs are kept only on carriers and on US soil."
  end,
})
