--- The game's state, apart from its pieces. Only this and the pieces survive a save or an undo.
---
--- State holds plain data: whole numbers, text, true and false, pieces, lists, and tables with
--- text keys. What you read is read-only; change a copy and `set` it. Use `false` for none.
local host = require("host")
local rules = require("lib.rules")

local state = {}

---@class Variable
---@field default any
---@field visible? "all"|"none"|"per-side" `per-side` is a table by side, of which each sees its own

--- Declares variables, as in `state.declare({ turn = { default = 1 } })`.
---@param variables table<string, Variable>
function state.declare(variables)
  for name, variable in pairs(variables) do
    rules.check_keys("the state variable '" .. name .. "'", variable, { default = true, visible = true })
    rules.define("the state variable '" .. name .. "'")
    host.declare_variable(name, variable.default, variable.visible or "all")
  end
end

--- The present values: `state.now.turn`. It stays current, so it may be kept in a local.
---@type table<string, any>
state.now = host.variables

---@type fun(name: string, value: any)
state.set = host.set_variable

--- Changes some keys of a variable that holds a table.
---@param name string
---@param changes table<string, any>
function state.update(name, changes)
  local value = table.clone(state.now[name])
  if not host.update_variable(name, changes, value) then
    for key, change in pairs(changes) do
      value[key] = change
    end
    state.set(name, value)
  end
end

return state
