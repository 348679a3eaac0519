--- 20.6: the Replenishment Phase. A side names the units and the planner does the rest, or it gives each order itself.
local ask = require("lib.ask")
local collections = require("lib.collections")
local orders = require("lib.orders")
local phases = require("fleet.advanced.phases")
local pieces = require("lib.pieces")
local planner = require("fleet.options.logistics.planner")
local roster = require("fleet.options.logistics.roster")
local sequence = require("lib.sequence")
local services = require("fleet.options.logistics.services")
local turn = require("fleet.turn")

--- The services that a unit may have, after those made.
---@param piece Piece
---@param made Service[]
---@return Service[]
local function allowed(piece, made)
  return collections.filter(services.at_hand(piece), function(service)
    return not services.restrictions:refusal(service, made)
  end)
end

--- Why a unit can have no service after those made.
---@param piece Piece
---@param made Service[]
---@return string why
---@return string? rule
local function why_not(piece, made)
  for _, service in ipairs(services.at_hand(piece)) do
    local why, rule = services.restrictions:refusal(service, made)
    if why then
      return why, rule
    end
  end
  if not roster.category(piece.unit) then
    return "No fuel or ammunition is recorded for it.", "20.1"
  elseif not next(piece.checked) then
    return "It is full.", "20.6"
  end
  return "No port or replenishment ship in its hex has what it lacks to spare.", "20.6"
end

--- "port Luce", or "fuel Byrd Cmden".
---@param service Service
---@return string
local function key_of(service)
  return ("%s %s%s"):format(service.kind, service.piece.id, service.supplier and " " .. service.supplier.id or "")
end

--- Asks for one service at a time, until the side is done.
---@param arguments { side: string, made: Service[] }
local function itemise(arguments)
  local side, made, options, by_key, open = arguments.side, arguments.made, {}, {}, {}
  for _, piece in ipairs(pieces.all(side)) do
    for _, service in ipairs(allowed(piece, made)) do
      table.insert(open, service)
      table.insert(options, { key = key_of(service) })
      by_key[key_of(service)] = service
    end
  end
  table.insert(options, { key = "done", label = "Finish replenishing", done = true })
  local key = ask.option({
    side = side,
    kind = "replenish-item",
    rule = "20.6",
    prompt = "Choose the next replenishment. At sea, each costs the supplier one point.",
    options = options,
    label = function(option)
      local service = by_key[option]
      local source = service.supplier and "from " .. service.supplier.id or "in port"
      return ("%s %s: %s"):format(service.piece.id, source, services.contents(service))
    end,
    why_piece = function(piece)
      if piece.side == side and #allowed(piece, made) == 0 then
        return why_not(piece, made)
      end
      return "Choose from the list.", "20.6"
    end,
    suggest = function()
      local service = collections.find(open, function(service)
        return planner.is_due(service.piece)
      end)
      return service and key_of(service) or "done"
    end,
    about = { services = by_key, made = made },
  })
  if key ~= "done" then
    services.make(by_key[key])
    sequence.push("fleet.replenish-item", { side = side, made = collections.with(made, by_key[key]) })
  end
end

--- One side's part of the phase.
---@param arguments { side: string }
local function replenish(arguments)
  local side = arguments.side
  local able = collections.filter(pieces.all(side), function(piece)
    return #allowed(piece, {}) > 0
  end)
  if #able == 0 then
    return
  end
  local chosen, option = ask.pieces({
    side = side,
    kind = "replenish",
    rule = "20.6",
    prompt = "Choose the units that replenish. They and their suppliers cannot act this turn, and have 1 less Defense.",
    from = able,
    options = {
      { key = "itemise", label = "Give each order myself" },
      { key = "none", label = "Nobody replenishes", done = true },
    },
    check = function(answer)
      local plan, unserved = planner.plan(answer)
      if #unserved > 0 then
        local why, rule = why_not(unserved[1], plan)
        return ("%s would get nothing. %s"):format(unserved[1].id, why), rule
      end
    end,
    why_piece = function(piece)
      if piece.side ~= side then
        return "That is an enemy unit.", "20.6"
      end
      return why_not(piece, {})
    end,
    suggest = function()
      local due = planner.suggest(able)
      return #due > 0 and due or "none"
    end,
  })
  if option == "itemise" then
    sequence.push("fleet.replenish-item", { side = side, made = {} })
  elseif chosen then
    for _, service in ipairs((planner.plan(chosen))) do
      services.make(service)
    end
  end
end

sequence.procedure("fleet.replenish", replenish)
sequence.procedure("fleet.replenish-item", itemise)

phases.add({
  id = "replenishment",
  title = "Replenishment Phase",
  rule = "20.6",
  run = function()
    for _, side in ipairs(turn.declaring_order()) do
      sequence.push("fleet.replenish", { side = side })
    end
  end,
})

orders.declare({
  kind = "replenish",
  title = "Replenishment",
  default = "when-low",
  away = "usual",
  choices = {
    {
      key = "when-low",
      label = "Ask only when a unit runs low",
      answer = function(request)
        return request.suggest() == "none" and "none" or nil
      end,
    },
    {
      key = "usual",
      label = "Replenish whatever runs low",
      answer = function(request)
        return request.suggest()
      end,
    },
    {
      key = "never",
      label = "Never replenish",
      answer = function()
        return "none"
      end,
    },
  },
})
