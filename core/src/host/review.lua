--- Rehearses a scenario's set-up, and weighs its victory conditions against the forces. No game is played.
local authoring = require("lib.authoring")
local board = require("lib.board")
local deployment = require("lib.deployment")
local pieces = require("lib.pieces")
local rules = require("lib.rules")
local scenario = require("lib.scenario")
local victory = require("lib.victory")

local findings = {}
--- By line, its pieces and the places where they can start; by piece id, the piece and what it carries.
local forces, starts, by_id, loads = {}, {}, {}, {}

---@param finding table
local function report(finding)
  table.insert(findings, finding)
end

---@param force Piece[]
---@return string
local function names(force)
  local ids = {}
  for _, piece in ipairs(force) do
    ids[#ids + 1] = not table.find(ids, piece.unit.id) and piece.unit.id or nil
  end
  return table.concat(ids, ", ")
end

---@param why? string
---@param rule? string
---@return string?
local function cited(why, rule)
  return why and (rule and ("%s (%s)"):format(why, rule) or why) or nil
end

--- Reports, once for each reason, the pieces of a line that `refusal` turns away.
---@param index integer
---@param where string
---@param hint string
---@param place? Place
---@param refusal fun(piece: Piece): string?
local function admit(index, where, hint, place, refusal)
  local refused = {}
  for _, piece in ipairs(forces[index]) do
    local why = refusal(piece)
    if why then
      refused[why] = refused[why] or {}
      table.insert(refused[why], piece)
    end
  end
  for why, force in pairs(refused) do
    local message = ("%s cannot start %s: %s"):format(names(force), where, why)
    report({ message = message, hint = hint, place = place, deployment = index })
  end
end

---@param index integer
---@param line Deployment
local function stand(index, line)
  starts[index] = { line.at }
  admit(index, "at " .. board.name(line.at), "move them to another place", line.at, function(piece)
    local why = cited(authoring.tester({ piece }, line)(line.at))
    pieces.set(piece, "at", line.at)
    return why
  end)
end

---@param index integer
---@param line Deployment
local function embark(index, line)
  local carrier, load = by_id[line.aboard], loads[line.aboard] or {}
  loads[line.aboard] = load
  if carrier then
    admit(index, "aboard " .. line.aboard, "base them elsewhere", carrier.at or nil, function(piece)
      local why = cited(authoring.embarkation(piece, carrier, load))
      table.insert(load, piece)
      return why
    end)
  end
end

---@param index integer
---@param line Deployment
local function choose(index, line)
  local force, places, why = forces[index], board.places(line.area), nil
  local counts = {}
  local function open_to(stack, among)
    local tester, open = authoring.tester(stack, line), {}
    for _, place in ipairs(among) do
      local refusal = cited(tester(place)) or deployment.exposure(line, place)
      if refusal then
        counts[refusal] = (counts[refusal] or 0) + 1
        why = why and counts[why] >= counts[refusal] and why or refusal
      else
        table.insert(open, place)
      end
    end
    return open
  end
  local together = line.together or line.group
  local open = open_to(together and force or { force[1] }, places)
  local function choices(piece)
    return piece.unit == force[1].unit and open or open_to({ piece }, places)
  end
  local function allows(stack, place)
    return #stack == 1 or #open_to(stack, { place }) > 0
  end
  starts[index] = #open > 0 and open or nil
  if #open == 0 or not together and not deployment.spread(line, force, choices, allows) then
    local lack = #open == 0 and "no place" or "too little room"
    report({
      message = ("the set-up area has %s for %s%s"):format(lack, names(force), why and ": " .. why or ""),
      hint = "widen the area, or put fewer limits on the line",
      place = places[1],
      deployment = index,
    })
  end
end

--- Reinforcements are tried on an empty map, and choices on one that holds only the fixed positions.
---@param sound { index: integer, ids: string[], units: string[] }[]
local function rehearse(sound)
  for _, entry in ipairs(sound) do
    local line, force = scenario.deployment[entry.index], {}
    for position, unit in ipairs(entry.units) do
      force[position] = authoring.create(unit, line.side, line.fields)
      by_id[entry.ids[position]] = force[position]
    end
    forces[entry.index] = force
    for _, finding in ipairs(authoring.line_faults(line, force)) do
      finding.deployment, finding.place = entry.index, finding.place or line.at ---@diagnostic disable-line: inject-field
      report(finding)
    end
  end
  for _, late in ipairs({ true, false }) do
    for _, way in ipairs({ { "at", stand }, { "area", choose }, { "aboard", embark } }) do
      for index, force in pairs(forces) do
        local line = scenario.deployment[index]
        if line[way[1]] and deployment.is_late(line) == late then
          way[2](index, line)
          for _, piece in ipairs(late and force or {}) do
            pieces.set(piece, "at", false)
          end
        end
      end
    end
  end
end

--- Reports an area that none of some pieces can reach before the game ends.
---@param finding table
---@param what string
---@param area Area
---@param concerns fun(piece: Piece, index: integer): any
local function time(finding, what, area, concerns)
  local soonest, nearest = math.huge, nil
  for index, force in pairs(forces) do
    for _, piece in ipairs(force) do
      if starts[index] and concerns(piece, index) then
        local turns = authoring.turns_to(piece, starts[index], area, finding.deployment ~= nil)
        local arrival = turns and (scenario.deployment[index].turn or 1) - 1 + turns or math.huge
        if turns == nil or arrival <= scenario.turns then
          return
        elseif not nearest or arrival < soonest then
          soonest, nearest = arrival, piece
        end
      end
    end
  end
  if nearest and soonest == math.huge then
    finding.message = ("%s cannot be reached: there is no way there for %s"):format(what, nearest.unit.id)
    finding.hint = "choose places that these units can enter"
  elseif nearest then
    local late = "%s cannot be reached in time: %s gets there in turn %d at best, and the game lasts %d"
    finding.message = late:format(what, nearest.unit.id, soonest, scenario.turns)
    finding.hint = "start them nearer, or lengthen the game"
  end
  finding.place = board.places(area)[1]
  findings[#findings + 1] = nearest and finding or nil
end

--- Whether the scenario has Lua of its own that may bring in or move pieces.
---@return boolean
local function is_scripted()
  for _, change in ipairs(rules.changes()) do
    if change.origin.own and (change.how == "wraps" or change.how == "listens to" or change.what:find("^the step")) then
      return true
    end
  end
  return false
end

--- The most that can be scored in one direction, or more. A piece meets one fate, or else survives.
---@param sign integer
---@return integer
local function bound(sign)
  local total, held = 0, {}
  for _, piece in ipairs(pieces.all()) do
    local fates, best = {}, 0
    for index, condition in ipairs(victory.terms().conditions) do
      local fits = table.clone(condition)
      fits.fields = nil
      local points, fate = math.max(0, sign * (victory.points(fits, piece) or 0)), condition.fate or "survives"
      if condition.holds then
        held[index] = math.max(held[index] or 0, points * scenario.turns)
      elseif condition.visits then
        total = total + points
      else
        fate = fate == "arrived" and "survives" or fate
        fates[fate] = (fates[fate] or 0) + points
        best = math.max(best, fates[fate])
      end
    end
    total = total + best
  end
  for _, points in pairs(held) do
    total = total + points
  end
  return total == 0 and 0 or sign * total
end

---@param least integer
---@param most integer
local function weigh_levels(least, most)
  local levels = victory.terms().levels
  for index, level in ipairs(levels) do
    local above = levels[index - 1]
    local too_high = level.from and level.from > most and ("it needs %d, and the most is %d"):format(level.from, most)
    local ceiling = above and above.from
    local too_low = ceiling and ceiling <= least and ("it needs under %d, and the least is %d"):format(ceiling, least)
    if too_high or too_low then
      report({
        message = ("no score earns '%s': %s"):format(level.name, too_high or too_low),
        hint = "move the level, or add a condition",
        near = level.name,
        level = index,
      })
    end
  end
end

--- `is_whole` says that every line, rule and condition has been read.
---@param given { sound: table[], is_whole: boolean }
---@return table
return function(given)
  for _, finding in ipairs(authoring.map_faults()) do
    report(finding)
  end
  rehearse(given.sound)
  for index in pairs(forces) do
    local mission = scenario.deployment[index].mission
    if mission and mission.area and mission.kind ~= "strike" then
      time({ deployment = index }, "the area of this mission", mission.area, function(_, line)
        return line == index
      end)
    end
  end
  local terms, is_known = victory.terms(), not is_scripted()
  local is_bounded = is_known and given.is_whole and not deployment.uses("when")
  for index, condition in ipairs(is_known and terms.conditions or {}) do
    local area, what = victory.area(condition), ("'%s'"):format(condition.text)
    is_bounded = is_bounded and not condition.score
    if area then
      time({ condition = index, near = condition.text }, what, area, function(piece)
        return (victory.points(condition, piece) or 0) * (piece.side == terms.side and 1 or -1) > 0
      end)
    end
  end
  local scores = is_bounded and { bound(-1), bound(1) } or nil
  if scores then
    weigh_levels(scores[1], scores[2])
  end
  return { findings = findings, scores = scores }
end
