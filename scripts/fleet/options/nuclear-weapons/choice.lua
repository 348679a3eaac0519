--- 21.2, 21.3: asking which units use nuclear weapons, in attack or in defence.
local ask = require("lib.ask")
local orders = require("lib.orders")
local penalty = require("fleet.options.nuclear-weapons.penalty")
local release = require("fleet.options.nuclear-weapons.release")
local state = require("lib.state")

local choice = {}

--- Asks a request for pieces, with the option "conventional" and, before first use, a warning. Records the use.
---@param request PiecesRequest
---@return Piece[] chosen
function choice.ask(request)
  request = table.clone(request)
  if not state.now.first_use then
    local warning = table.concat(penalty.consequences(request.side), "; ")
    request.prompt = ("%s This would be their first use: %s."):format(request.prompt, warning)
  end
  request.rule = "21.2"
  request.options = { { key = "conventional", label = "Conventional weapons only", done = true, odds = request.odds } }
  request.about.penalty = state.now.first_use and 0 or penalty.points(request.side)
  local chosen = ask.pieces(request)
  if chosen then
    release.use(request.side)
  end
  return chosen or {}
end

---@type OrderChoice[]
local CHOICES = {
  {
    key = "reply",
    label = "Never first; afterwards, wherever they help",
    answer = function(request)
      return state.now.first_use and request.suggest() or "conventional"
    end,
  },
  {
    key = "never",
    label = "Never",
    answer = function()
      return "conventional"
    end,
  },
}

orders.declare({ kind = "nuclear-attack", title = "Nuclear weapons in attack", away = "reply", choices = CHOICES })
orders.declare({ kind = "nuclear-defense", title = "Nuclear anti-air", default = "reply", choices = CHOICES })

return choice
