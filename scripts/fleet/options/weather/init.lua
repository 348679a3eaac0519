--- 17.0: squalls and storms.
require("fleet.options.weather.forecast")
require("fleet.options.weather.sailing")
require("fleet.options.weather.flying")
require("fleet.options.weather.contact")
require("fleet.options.weather.strikes")
require("fleet.options.weather.display")
