--- 20.1: the referee erases check marks.
local collections = require("lib.collections")
local referee = require("lib.referee")
local roster = require("fleet.options.logistics.roster")
local stores = require("fleet.options.logistics.stores")

---@param id string
---@param title string
---@param is_fuel boolean
local function offer(id, title, is_fuel)
  ---@param piece Piece
  ---@return string[]
  local function used(piece)
    return collections.filter(roster.kinds, function(kind)
      return (kind == "fuel" or kind == "fp") == is_fuel and stores.used(piece, kind) > 0
    end)
  end
  referee.offer({
    id = id,
    title = title,
    applies = function(piece)
      return #used(piece) > 0
    end,
    apply = function(piece)
      for _, kind in ipairs(used(piece)) do
        stores.refill(piece, kind)
      end
    end,
  })
end

offer("rearm", "Refill ammunition", false)
offer("refuel", "Refill fuel", true)
