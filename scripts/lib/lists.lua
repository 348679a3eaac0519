--- Lists of named modifiers and restrictions. A package adds or drops one entry and leaves the rest.
local host = require("host")
local rules = require("lib.rules")

local lists = {}

--- For the lab, whether each entry has applied, by the change that added it. `fired[1]` is true while a real step runs.
local fired = host.fired
--- Has each function for which `rules.current` gives another; that call is too slow to make for every entry.
local overridden = host.overridden
---@type table<ListEntry, Change>
local added_by = {}

--- One line of a sum: a die modifier, or a share of a strength.
---@class Term
---@field name string
---@field value integer
---@field rule? string
---@field public package? string

---@class ListEntry
---@field id string
---@field rule? string the rule number
---@field name? string a modifier's name in the log
---@field value? integer|fun(...): integer|false|nil, string? a modifier's value, and optionally a more exact name
---@field refuses? fun(...): string|false|nil a restriction's reason for refusing, if it does
---@field public package? string set by the list

---@class RuleList
---@field name string
---@field needs "value"|"refuses"
---@field entries ListEntry[]
---@field origins table<string, Origin>
local List = {}
List.__index = List

---@param list RuleList
---@param id string
---@return integer?
local function position(list, id)
  for index, entry in ipairs(list.entries) do
    if entry.id == id then
      return index
    end
  end
end

---@param list RuleList
---@param id string
---@return string
local function describe(list, id)
  return ("'%s' in '%s'"):format(id, list.name)
end

--- Adds an entry at the end.
---@param entry ListEntry
function List:add(entry)
  rules.loading("add")
  if type(entry.id) ~= "string" or entry[self.needs] == nil then
    error(("an entry of '%s' needs `id` and `%s`"):format(self.name, self.needs))
  end
  local change = rules.define(describe(self, entry.id), "drop it first, or choose another id", self.origins)
  change.within = self.name
  -- An entry that is in several lists goes by the first.
  added_by[entry], fired[change] = added_by[entry] or change, added_by[entry] and "dropped"
  entry.package = rules.origin().package
  table.insert(self.entries, entry)
end

--- Takes an entry out. To change one, drop it and add another.
---@param id string
function List:drop(id)
  rules.loading("drop")
  local change = rules.claim(describe(self, id))
  change.how, change.within = "drops", self.name
  local index = position(self, id)
  if not index then
    local ids = {}
    for _, entry in ipairs(self.entries) do
      ids[entry.id] = true
    end
    error(host.unknown("entry of '" .. self.name .. "'", id, ids))
  end
  fired[added_by[table.remove(self.entries, index)]] = "dropped"
  self.origins[describe(self, id)] = nil
end

--- The modifiers that apply, and their sum.
---@param ... any passed to each entry
---@return Term[] terms
---@return integer sum
function List:terms(...)
  local terms, sum = {}, 0
  for _, entry in ipairs(self.entries) do
    ---@type any, string?
    local value, name = entry.value, nil
    if type(value) == "function" then
      value, name = (overridden[value] and rules.current(value) or value)(...)
    end
    if value and value ~= 0 then
      local change = added_by[entry] or entry
      sum, fired[change] = sum + value, fired[change] or fired[1]
      table.insert(
        terms,
        { name = name or entry.name or entry.id, value = value, rule = entry.rule, package = entry.package }
      )
    end
  end
  return terms, sum
end

--- The first restriction that refuses.
---@param ... any passed to each entry
---@return string? why
---@return string? rule
function List:refusal(...)
  for _, entry in ipairs(self.entries) do
    local refuses = entry.refuses --[[@as function]]
    local why = (overridden[refuses] and rules.current(refuses) or refuses)(...)
    if why then
      local change = added_by[entry] or entry
      fired[change] = fired[change] or fired[1]
      return why, entry.rule
    end
  end
end

---@param name string
---@param needs "value"|"refuses"
---@param entries? ListEntry[]
---@return RuleList
local function new(name, needs, entries)
  local list = setmetatable({ name = name, needs = needs, entries = {}, origins = {} }, List)
  for _, entry in ipairs(entries or {}) do
    list:add(entry)
  end
  return list
end

--- A list of `{ id, name, rule, value }`, read with `list:terms(...)`.
---@param name string
---@param entries? ListEntry[]
---@return RuleList
function lists.modifiers(name, entries)
  return new(name, "value", entries)
end

--- A list of `{ id, rule, refuses }`, read with `list:refusal(...)`.
---@param name string
---@param entries? ListEntry[]
---@return RuleList
function lists.restrictions(name, entries)
  return new(name, "refuses", entries)
end

return lists
