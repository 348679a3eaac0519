--- 16.0: the time of year, which sets the hours of darkness and the state of the drift ice.
require("fleet.options.season.darkness")
require("fleet.options.season.drift_ice")
require("fleet.options.season.display")
