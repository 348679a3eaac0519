--- 24.4: Burke and Kremlin, each of which may take the place of a friendly ship of its type. Without that option, the
--- optional deployment of 28.3 does not offer them either.
local ask = require("lib.ask")
local collections = require("lib.collections")
local deployment = require("lib.deployment")
local rules = require("lib.rules")
local scenario = require("lib.scenario")
local sequence = require("lib.sequence")
local stand_ins = require("fleet.advanced.stand_ins")
local units = require("lib.units")

local SHIPS = { "Burke", "Krmln" }

--- The ship best given up: one that is there from the start, of the newcomer's nation, and weak.
---@param berths Berth[]
---@param ship Unit
---@return Berth
local function weakest(berths, ship)
  return collections.best(berths, function(berth)
    local unit = berth.unit
    local strength = (unit.defense or 0) + (unit.asw or 0) + (unit.area_aa or 0) + (unit.ssm or 0)
    return (deployment.is_late(berth.line) and 0 or 200) + (unit.nation == ship.nation and 100 or 0) - strength
  end) --[[@as Berth]]
end

---@param ship Unit
local function offer(ship)
  local listed = collections.find(scenario.deployment, function(line)
    return table.find(line.units, ship.id)
  end)
  local berths = collections.filter(listed and {} or stand_ins.berths(ship.side), function(berth)
    return berth.unit.type == ship.type
  end)
  if #berths == 0 then
    return
  end
  local options, by_id = {}, {}
  for index, berth in ipairs(berths) do
    options[index], by_id[berth.unit.id] = { key = berth.unit.id, label = stand_ins.label(berth) }, berth
  end
  local key = ask.option({
    side = ship.side,
    kind = "future-combatant",
    rule = "24.4",
    prompt = ("Choose the ship whose place %s takes."):format(ship.name),
    options = collections.with(options, { key = "none", label = "Do without it", done = true }),
    suggest = weakest(berths, ship).unit.id,
    setup = true,
    about = { unit = ship.id },
  })
  if by_id[key] then
    stand_ins.exchange(by_id[key], ship, "24.4")
  end
end

if scenario.options["future-combatants"] == "true" then
  rules.wrap(stand_ins, "wing", function(wing, carrier)
    return carrier == "Krmln" and { "S27", "S27", "S27", "HLX" } or wing(carrier)
  end)
  sequence.insert({
    id = "future-combatants",
    title = "Future combatants",
    rule = "24.4",
    run = function()
      for _, id in ipairs(SHIPS) do
        offer(units.get(id))
      end
    end,
  }, { before = "setup" })
end

if scenario.options["optional-deployment"] == "true" then
  rules.wrap(require("fleet.options.optional-deployment"), "is_reserved", function(is_reserved, unit)
    return table.find(SHIPS, unit.id) ~= nil or is_reserved(unit)
  end)
end
