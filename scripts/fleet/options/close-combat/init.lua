--- 24.9: Close Combat. Ships in adjacent hexes exchange fire, in an order that the die decides.
--- Each side's fire is an attack of the kind "ssm" and the variant "close", so every rule on SSMs binds it.
require("fleet.options.close-combat.exchange")
