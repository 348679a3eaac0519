--- Loads each optional rule that is switched on. A game requires this last, so that they wrap its own rules.
local scenario = require("lib.scenario")

local OPTIONS = {
  "season",
  "weather",
  "sosus",
  "tattletales",
  "extended-range",
  "mid-air-refuelling",
  "variable-targeting",
  "close-combat",
  "logistics",
  "fuel-by-movement",
  "high-speeds",
  "nuclear-weapons",
  "deep-mode",
  "mines",
  "heavy-wings",
  "optional-deployment",
}

for _, id in ipairs(OPTIONS) do
  local value = scenario.options[id] or "off"
  if value ~= "off" and value ~= "false" then
    require("fleet.options." .. id)
  end
end

if scenario.options["high-speeds"] == "true" then
  require("fleet.captain.campaign.haste")
end
