--- Small operations on lists. Each returns a new list and keeps the order where it can.
local collections = {}

--- The items that are wanted.
---@generic T
---@param list T[]
---@param wanted fun(item: T): any
---@return T[]
function collections.filter(list, wanted)
  local kept = {}
  for _, item in ipairs(list) do
    if wanted(item) then
      table.insert(kept, item)
    end
  end
  return kept
end

--- How many items are wanted.
---@generic T
---@param list T[]
---@param wanted fun(item: T): any
---@return integer
function collections.count(list, wanted)
  local count = 0
  for _, item in ipairs(list) do
    count = wanted(item) and count + 1 or count
  end
  return count
end

--- The first item that is wanted.
---@generic T
---@param list T[]
---@param wanted fun(item: T): any
---@return T?
function collections.find(list, wanted)
  for _, item in ipairs(list) do
    if wanted(item) then
      return item
    end
  end
end

--- The list with one more item at its end.
---@generic T
---@param list T[]
---@param item T
---@return T[]
function collections.with(list, item)
  local longer = table.clone(list)
  longer[#longer + 1] = item
  return longer
end

--- The items of several lists, in one.
---@generic T
---@param lists T[][]
---@return T[]
function collections.joined(lists)
  local all = {}
  for _, list in ipairs(lists) do
    for _, item in ipairs(list) do
      all[#all + 1] = item
    end
  end
  return all
end

--- Highest score first; ties stay as they were.
---@generic T
---@param list T[]
---@param score fun(item: T): number
---@return T[]
function collections.ranked(list, score)
  local scores, order, ranked, is_sorted = {}, {}, {}, true
  for index, item in ipairs(list) do
    scores[index], order[index] = score(item), index
    is_sorted = is_sorted and (index == 1 or scores[index] <= scores[index - 1])
  end
  if not is_sorted then
    table.sort(order, function(a, b)
      return scores[a] > scores[b] or scores[a] == scores[b] and a < b
    end)
  end
  for rank, index in ipairs(order) do
    ranked[rank] = list[index]
  end
  return ranked
end

--- The first item with the highest score.
---@generic T
---@param list T[]
---@param score fun(item: T): number
---@return T?
function collections.best(list, score)
  local best, highest = nil, nil
  for _, item in ipairs(list) do
    local value = score(item)
    if not highest or value > highest then
      best, highest = item, value
    end
  end
  return best
end

--- One list for each key, in the order in which the keys first appear. An item with no key is left out.
---@generic T
---@param list T[]
---@param key_of fun(item: T): any
---@return T[][]
function collections.grouped(list, key_of)
  local groups, by_key = {}, {}
  for _, item in ipairs(list) do
    local key = key_of(item)
    if key then
      if by_key[key] then
        table.insert(by_key[key], item)
      else
        by_key[key] = { item }
        table.insert(groups, by_key[key])
      end
    end
  end
  return groups
end

--- Takes each item in turn, unless a list of restrictions refuses it together with those taken.
---@generic T
---@param list T[]
---@param limits RuleList
---@param ... any passed to the restrictions after the items
---@return T[]
function collections.within(list, limits, ...)
  local taken = {}
  for _, item in ipairs(list) do
    taken[#taken + 1] = item
    if limits:refusal(taken, ...) then
      taken[#taken] = nil
    end
  end
  return taken
end

return collections
