--- What the rules of the Advanced Game ask of one another. Each answer here is the Basic Game's, and the rule that
--- changes it wraps it, so any of them works without the rest.
local bases = require("fleet.bases")
local events = require("lib.events")

local conditions = {}

events.declare({
  "first-use", -- side: 21.3, it is the first to use nuclear weapons
})

--- 16.1: whether it is dark in a hex.
---@param _place Place
---@return boolean
function conditions.is_dark(_place)
  return false
end

--- 17.0: the weather in a hex.
---@param _place Place
---@return "clear"|"squall"|"storm"
function conditions.weather(_place)
  return "clear"
end

--- 18.5: the side that controls a base. It can use only those that it owns as well.
---@param place Place
---@return string?
function conditions.controller(place)
  return bases.owner(place)
end

--- 25.3: whether a nation has left the war.
---@param _nation string
---@return boolean
function conditions.has_withdrawn(_nation)
  return false
end

--- 25.1: how many boxes the Armistice marker has advanced.
---@return integer
function conditions.armistice()
  return 0
end

--- 20.0: how many unchecked boxes of a kind, such as "ssm" or "torpedo", a unit has; nil if no record is kept.
---@param _piece Piece
---@param _kind string
---@return integer?
function conditions.stock(_piece, _kind)
  return nil
end

--- 20.0: checks off boxes, if a record is kept.
---@param _piece Piece
---@param _kind string
---@param _boxes integer
function conditions.spend(_piece, _kind, _boxes) end

return conditions
