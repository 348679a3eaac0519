--- 22.0: submarines may spend a day running deep.
require("fleet.options.deep-mode.diving")
require("fleet.options.deep-mode.effects")
require("fleet.options.deep-mode.display")
