--- 2.3: the types of unit and the rating that only this game has.
local counters = require("fleet.counters")
local ratings = require("fleet.ratings")

ratings.declare_on_both_faces({ { id = "amphibious", name = "Amphibious assault" } })

counters.define_type("SB", { name = "Ballistic missile submarine", kind = "submarine" })
counters.define_type("ST", { name = "Submarine tender", kind = "surface" })
counters.define_type("CR", { name = "Cargo ship", kind = "surface" })
