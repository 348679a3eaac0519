--- 20.0: logistics. A game supplies its rosters with `roster.define`, and its nations' restrictions.
require("fleet.options.logistics.stores")
require("fleet.options.logistics.loads")
require("fleet.options.logistics.intensity")
require("fleet.options.logistics.defenses")
require("fleet.options.logistics.fuel")
require("fleet.options.logistics.replenishment")
require("fleet.options.logistics.penalties")
require("fleet.options.logistics.display")
