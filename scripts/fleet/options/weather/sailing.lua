--- 17.0: what squalls and storms cost ships. Submarines run below them.
local calendar = require("fleet.options.season.calendar")
local counters = require("fleet.counters")
local forecast = require("fleet.options.weather.forecast")
local movement = require("fleet.action.movement")

--- Of the costs that cover a hex, the highest is paid.
---@param id string
---@param kind "squall"|"storm"
---@param cost integer
---@param where string
---@param only? string[]
local function toll(id, kind, cost, where, only)
  local why = ("Ships pay %d movement points for each hex %s."):format(cost, where)
  movement.obstacles:add({
    id = id,
    rule = "17.0",
    refuses = function(force)
      return #forecast.zones(kind) > 0
        and counters.kind(force[1]) == "surface"
        and (not only or calendar.ice() == "drift")
        and why
    end,
    obstacle = function()
      return { area = { regions = forecast.zones(kind), only = only }, cost = cost }
    end,
  })
end

toll("squall", "squall", 2, "in a squall")
toll("squall-in-drift-ice", "squall", 4, "of drift ice in a squall", { "drift-ice" })
toll("storm", "storm", 4, "in a storm")
