--- Builds the only world that scripts see: a fixed set of globals, and `require`.
--- What is left out could reach the disk, the clock, another script's locals or an address.
local host = ...

local raw_next, raw_setmetatable, raw_tostring, raw_sort = next, setmetatable, tostring, table.sort
-- Scripts do not get these, so the linters do not know them.
local is_frozen, metatable_of = rawget(table, "isfrozen"), rawget(_G, "getmetatable")

---@param source table
---@param names string
---@return table
local function only(source, names)
  local kept = {}
  for name in names:gmatch("%S+") do
    kept[name] = source[name]
  end
  return kept
end

---@param a any
---@param b any
---@return boolean
local function before(a, b)
  if type(a) ~= type(b) then
    return type(a) < type(b)
  elseif type(a) == "boolean" then
    return b and not a
  end
  return a < b
end

--- A table's own order depends on addresses and on its past, so keys are always sorted.
---@param source table
---@return any[]
local function sorted_keys(source)
  if type(source) ~= "table" then
    error("expected a table to loop over, got " .. type(source), 3)
  end
  local keys, all_text = {}, true
  for key in raw_next, source do
    local kind = type(key)
    if kind == "table" or kind == "function" then
      error("a table keyed by tables has no fixed order; key it by id instead", 3)
    end
    keys[#keys + 1], all_text = key, all_text and kind == "string"
  end
  raw_sort(keys, not all_text and before or nil)
  return keys
end

local globals = only(_G, "assert error ipairs pcall rawequal rawget select tonumber type unpack")

---@param source table
---@return fun(): any, any
function globals.pairs(source)
  local keys, index = sorted_keys(source), 0
  return function()
    repeat
      index = index + 1
    until keys[index] == nil or rawget(source, keys[index]) ~= nil
    if keys[index] ~= nil then
      return keys[index], rawget(source, keys[index])
    end
  end
end

---@param source table
---@param previous any
---@return any, any
function globals.next(source, previous)
  for _, key in ipairs(sorted_keys(source)) do
    if previous == nil or before(previous, key) then
      return key, rawget(source, key)
    end
  end
  return nil
end

---@param value any
---@return string
function globals.tostring(value)
  local kind = type(value)
  if kind == "string" then
    return value
  elseif kind == "table" and host.is_piece(value) then
    return value.id
  end
  return (kind == "table" or kind == "function" or kind == "userdata") and kind or raw_tostring(value)
end

---@param target table
---@param metatable? table
---@return table
function globals.setmetatable(target, metatable)
  if metatable and rawget(metatable, "__mode") then
    error("weak tables are not available: they would make games differ", 2)
  end
  return raw_setmetatable(target, metatable and (is_frozen(metatable) and metatable or table.freeze(metatable)))
end

--- Fuel does not run down inside built-ins, so those that could run long refuse huge arguments.
local LONGEST = 100000

---@param library table
---@param name string
---@param size fun(...): number
local function cap(library, name, size)
  local builtin = library[name]
  library[name] = function(...)
    if size(...) > LONGEST then
      error(("%s was given more than %d characters or items"):format(name, LONGEST), 2)
    end
    return builtin(...)
  end
end

---@param value any
---@return integer
local function length(value)
  return (type(value) == "string" or type(value) == "table") and #value or 0
end

for _, name in ipairs({ "find", "gmatch", "gsub", "match", "split" }) do
  cap(string, name, length)
end
cap(table, "sort", length)
cap(string, "rep", function(text, count)
  return math.max(length(text), 1) * (tonumber(count) or 0)
end)

-- The real table is changed, because the methods of strings are found there.
for _, name in ipairs({ "pack", "packsize", "unpack" }) do
  string[name] = nil -- luacheck: ignore 122
end
globals.string = table.freeze(string)
globals.table = table.freeze(only(table, "clone concat find freeze insert remove sort unpack"))
globals.math = table.freeze(only(math, "abs atan2 ceil cos exp floor fmod huge log max min modf pi pow sin sqrt"))

---@type table<string, any>, table<table, string>, string[]
local loaded, names, loading = {}, {}, {}

---@param module table
---@return string?
function host.module_name(module)
  return names[module]
end

--- Makes a module read-only. One that holds rules also refuses unknown names.
---@param module table
---@param name string
local function seal(module, name)
  names[module] = names[module] or name
  if is_frozen(module) then
    return
  end
  local has_rules = false
  for _, value in raw_next, module do
    has_rules = has_rules or type(value) == "function"
  end
  if has_rules and not metatable_of(module) and not module.__index then
    raw_setmetatable(module, {
      __index = function(_, field)
        error(host.unknown("rule in " .. name, field, module), 2)
      end,
    })
  end
  table.freeze(module)
end

local lib_globals

---@param name string
---@return any
local function load(name)
  name = host.resolve(name)
  if loaded[name] ~= nil then
    return loaded[name]
  elseif table.find(loading, name) then
    error(("these files require each other: %s, %s"):format(table.concat(loading, ", "), name), 3)
  elseif not host.may_load() then
    error(("require '%s' at the top of the file, not inside a function"):format(name), 3)
  end
  table.insert(loading, name)
  local module = host.compile(name, name:sub(1, 4) == "lib." and lib_globals or globals)()
  table.remove(loading)
  if type(module) == "table" then
    seal(module, name)
  end
  loaded[name] = module == nil or module
  return loaded[name]
end

globals.require = load
lib_globals = table.clone(globals)

---@param name string
---@return any
function lib_globals.require(name)
  return name == "host" and host or load(name)
end

for _, environment in ipairs({ globals, lib_globals }) do
  raw_setmetatable(environment, {
    __index = function(_, name)
      error(host.unknown("variable", name, environment), 2)
    end,
  })
  table.freeze(environment)
end

---@param source table
---@return table
function host.frozen(source)
  return is_frozen(source) and source or table.freeze(source)
end

--- For the API's own loops whose result does not depend on the order.
host.unordered = raw_next
host.yield = rawget(_G, "coroutine").yield

return {
  cached = host.cached,
  globals = globals,
  lib_globals = lib_globals,
  loaded = loaded,
  loading = loading,
  names = names,
  require = load,
  traceback = rawget(_G, "debug").traceback,
}
