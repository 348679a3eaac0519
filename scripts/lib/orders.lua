--- Standing orders: answers that a player gives once for a kind of routine decision.
local host = require("host")
local rules = require("lib.rules")

local orders = {}

---@class OrderChoice
---@field key string
---@field label string
---@field answer fun(request: any): Answer nil leaves this one to the player

--- Besides its `choices`, every order can be "ask" or "captain".
---@class StandingOrder
---@field kind string the kind of decision
---@field title string
---@field default? string "ask" if not given
---@field away? string in play by mail, the default while the other player has the game; `default` if not given
---@field choices? OrderChoice[]

---@type StandingOrder[]
local declared = {}

---@param order StandingOrder
function orders.declare(order)
  rules.loading("orders.declare")
  rules.define(("the standing order for '%s'"):format(order.kind), "keep one of them")
  rules.check_keys(
    "a standing order",
    order,
    { kind = true, title = true, default = true, away = true, choices = true }
  )
  local keys = { ask = true, captain = true }
  for _, choice in ipairs(order.choices or {}) do
    keys[choice.key] = true
  end
  for _, key in pairs({ default = order.default, away = order.away }) do
    if not keys[key] then
      error(host.unknown("choice", key, keys))
    end
  end
  table.insert(declared, order)
end

---@return StandingOrder[]
function orders.all()
  return table.clone(declared)
end

return orders
