--- The one door through which games, options, scenarios and mods change each other's rules.
---
--- A rule is anything that a module exports. Callers go through the module (`asw.resolve(...)`),
--- so they meet whatever has been wrapped around it or put in its place.
local host = require("host")

local rules = {}

---@class Origin
---@field public package string the id of the package being loaded
---@field mod boolean whether it is a mod
---@field own boolean whether the file is one of the scenario's
---@field file string
---@field line integer

---@class Change
---@field what string
---@field how "adds"|"drops"|"replaces"|"wraps"|"listens to"
---@field origin Origin
---@field within? string the name of the list that it concerns
---@field before? string the value that it had
---@field after? string

---@class Override
---@field original any
---@field base any
---@field wrappers function[]

---@type table<string, Origin>, Change[]
local claims, changes = {}, {}
---@type table<string, Origin>
local definitions = {}
---@type table<string, Override>, table<function, function>
local overrides, latest = {}, {}
host.overridden = latest

--- Raises an error unless packages are still loading.
---@param what string
function rules.loading(what)
  if not host.loading() then
    error(what .. " works only while the rules load; call it at the top level of a file")
  end
end

--- Who is speaking: the package being loaded, and the line in it.
---@return Origin
function rules.origin()
  return host.origin()
end

---@param origin Origin
---@return string
local function cite(origin)
  return ("%s (%s:%d)"):format(origin.package, origin.file, origin.line or 0)
end

--- A value as a list of changes shows it; nothing for a table or a function.
---@param value any
---@return string?
local function shown(value)
  if type(value) == "boolean" then
    return value and "yes" or "none"
  end
  return (type(value) == "number" or type(value) == "string") and tostring(value) or nil
end

--- Records something that the loading package does, for the list of what a mod changes.
---@param how "adds"|"drops"|"replaces"|"wraps"|"listens to"
---@param what string
---@param before? any
---@param after? any
---@return Change
function rules.note(how, what, before, after)
  local change = { what = what, how = how, origin = rules.origin(), before = shown(before), after = shown(after) }
  table.insert(changes, change)
  return change
end

--- Records that the loading package defines something. A second definition is an error that names both.
---@param what string
---@param advice? string
---@param among? table<string, Origin> the definitions to compare with, if not all
---@return Change
function rules.define(what, advice, among)
  among = among or definitions
  local change, earlier = rules.note("adds", what), among[what]
  local origin = change.origin
  if earlier then
    local twice = "%s is defined twice, by %s and %s; %s"
    error(twice:format(what, cite(earlier), cite(origin), advice or "choose another name"))
  end
  among[what] = origin
  return change
end

--- Runs one of several declarations. Its error stops the load, except in a review, which notes it and goes on so as
--- to find the rest.
---@param about { near?: string, condition?: integer, level?: integer } `near` is text that its line quotes
---@param declare fun()
---@return boolean succeeded
function rules.attempt(about, declare)
  if not host.is_lenient() then
    declare()
    return true
  end
  local succeeded, fault = pcall(declare)
  if not succeeded then
    host.complain(fault, about)
  end
  return succeeded
end

--- Refuses a misspelt key, which would otherwise be ignored.
---@param what string
---@param record table
---@param known table<string, any> has every key that is allowed
function rules.check_keys(what, record, known)
  for key in pairs(record) do
    if known[key] == nil then
      error(host.unknown("key of " .. what, tostring(key), known))
    end
  end
end

--- Records that the loading package replaces something. Two mods cannot replace the same thing
--- unless the later one lists the earlier in its `needs` or `after`.
---@param what string
---@param before? any
---@param after? any
---@return Change
function rules.claim(what, before, after)
  local change, earlier = rules.note("replaces", what, before, after), claims[what]
  local origin = change.origin
  if earlier and earlier.mod and origin.mod and not host.needs(origin.package, earlier.package) then
    local clash = "the mods %s and %s both replace %s; turn one off, or list the loser in the other's `after`"
    error(clash:format(cite(earlier), cite(origin), what))
  end
  claims[what] = origin
  return change
end

---@param module table
---@param name string
---@return Override override
---@return string what
local function override_of(module, name)
  local path = host.module_name(module) or error("the first argument must be a module, as require returns it")
  if rawget(module, name) == nil then
    error(host.unknown("rule in " .. path, name, module))
  end
  local what = path .. "." .. name
  overrides[what] = overrides[what] or { original = module[name], base = module[name], wrappers = {} }
  return overrides[what], what
end

---@param module table
---@param name string
---@param override Override
local function install(module, name, override)
  local rule = override.base
  for _, wrapper in ipairs(override.wrappers) do
    local inner = rule
    rule = function(...)
      return wrapper(inner, ...)
    end
  end
  if type(override.original) == "function" then
    latest[override.original], latest[module[name]] = rule, rule
  end
  host.poke(module, name, rule)
end

--- Puts `wrapper` around a rule. It is called with the rule as it was, then the rule's arguments.
--- Wrappers stack: the last one loaded is outermost.
---@param module table
---@param name string
---@param wrapper fun(inner: function, ...): ...
function rules.wrap(module, name, wrapper)
  rules.loading("rules.wrap")
  local override, what = override_of(module, name)
  if type(override.base) ~= "function" or type(wrapper) ~= "function" then
    error(("only a function can wrap a function; use rules.replace for %s"):format(what))
  end
  table.insert(override.wrappers, wrapper)
  rules.note("wraps", what)
  install(module, name, override)
end

--- Puts `value` in the place of a rule or a constant. Wrappers stay around it.
---@param module table
---@param name string
---@param value any
function rules.replace(module, name, value)
  rules.loading("rules.replace")
  local override, what = override_of(module, name)
  if type(value) ~= type(override.base) then
    error(("%s is a %s and cannot be replaced by a %s"):format(what, type(override.base), type(value)))
  end
  rules.claim(what, override.base, value)
  override.base = value
  install(module, name, override)
end

--- The present form of an exported function that was handed on as a value.
---@generic F: function
---@param rule F
---@return F
function rules.current(rule)
  while latest[rule] and latest[rule] ~= rule do
    rule = latest[rule]
  end
  return rule
end

--- Who changed what, in load order.
---@return Change[]
function rules.changes()
  return table.clone(changes)
end

return rules
