--- Rule tests: a small position, fixed dice, answers and expectations. `flagplot test` runs every
--- file under a package's or a scenario's `tests` folder, with that package or scenario loaded.
---
--- A test reads pieces, state and rules as any script does, and acts through `t`.
local host = require("host")
local pieces = require("lib.pieces")
local sequence = require("lib.sequence")
local state = require("lib.state")
local units = require("lib.units")

local test = {}

---@class Tester
local t = {}

--- Declares a test. Each starts with no pieces, the state's defaults and nothing running.
---@param name string
---@param body fun(t: Tester)
function test.case(name, body)
  host.add_test(name, function()
    body(t)
  end)
end

---@param value any
---@return string
local function show(value)
  if type(value) ~= "table" then
    return type(value) == "string" and ("%q"):format(value) or tostring(value)
  elseif host.is_piece(value) then
    return value.id
  end
  local parts = {}
  for key, item in pairs(value) do
    table.insert(parts, type(key) == "string" and key .. " = " .. show(item) or show(item))
  end
  return "{ " .. table.concat(parts, ", ") .. " }"
end

---@param actual any
---@param expected any
---@return boolean
local function same(actual, expected)
  if host.is_piece(actual) then
    return actual == expected or actual.id == expected
  elseif type(actual) ~= "table" or type(expected) ~= "table" then
    return actual == expected
  end
  for key, item in pairs(actual) do
    if not same(item, expected[key]) then
      return false
    end
  end
  for key in pairs(expected) do
    if actual[key] == nil then
      return false
    end
  end
  return true
end

--- Compares by content. A piece equals its id.
---@param actual any
---@param expected any
---@param what? string
function t.equal(actual, expected, what)
  if not same(actual, expected) then
    error(("%sexpected %s, got %s"):format(what and what .. ": " or "", show(expected), show(actual)))
  end
end

---@param condition any
---@param what? string
function t.is_true(condition, what)
  if not condition then
    error(what or "expected this to be true")
  end
end

--- Runs a function as a step, up to its first decision. It may change state, roll, ask and push.
---@param step fun()
function t.run(step)
  host.yield("run", step)
end

--- Makes pieces and sets variables, as in `t.position({ { "Knox", at = "2010" } }, { turn = 3 })`.
--- A piece's side is its unit's unless given. Returns the pieces.
---@param list table[]
---@param variables? table<string, any>
---@return Piece ...
function t.position(list, variables)
  local before = #pieces.ever()
  t.run(function()
    for _, entry in ipairs(list) do
      local fields = table.clone(entry)
      fields[1], fields.side = nil, nil
      pieces.create(entry[1], entry.side or units.get(entry[1]).side, fields)
    end
    for name, value in pairs(variables or {}) do
      state.set(name, value)
    end
  end)
  return unpack(pieces.ever(), before + 1)
end

--- Runs a procedure and whatever it pushes, up to the first decision.
---@param name string
---@param arguments? any
function t.procedure(name, arguments)
  t.run(function()
    sequence.push(name, arguments)
  end)
end

--- Runs one part of the sequence of play and stops after it; "game" is all of it.
---@param id string
function t.step(id)
  host.yield("step", id)
end

--- Fixes the next rolls. A test fails if it needs a roll that was not fixed, or leaves one unused.
---@param ... integer
function t.dice(...)
  host.yield("dice", { ... })
end

--- Lets seeded dice stand in for rolls that are not fixed.
function t.any_dice()
  host.yield("any-dice")
end

--- The open decision, or nil. `offered` holds its piece ids or places, and `options` its keys.
---@return { kind: string, side: string, prompt: string, offered: string[], options: string[], lesson?: Lesson }?
function t.decision()
  return host.yield("decision")
end

---@param kind string
local function expect(kind)
  local decision = t.decision()
  if not decision or decision.kind ~= kind then
    local found = decision and ("'%s' (%s)"):format(decision.kind, decision.prompt) or "no decision"
    error(("expected the decision '%s', but there is %s"):format(kind, found))
  end
end

--- Answers the open decision, which must be of this kind. Pieces may be given by id. With no answer
--- it takes the suggested one.
---@param kind string
---@param answer? Answer
function t.answer(kind, answer)
  expect(kind)
  local why, rule = host.yield("answer", answer)
  if why then
    error(("the answer was refused: %s (%s)"):format(why, rule or "no rule"))
  end
end

--- Expects an answer to be refused under a rule, with `words` in the reason if given.
---@param kind string
---@param answer Answer
---@param rule? string
---@param words? string
function t.refused(kind, answer, rule, words)
  expect(kind)
  local why, cited = host.yield("answer", answer)
  t.is_true(why, "the answer was accepted")
  t.equal(cited, rule, "the rule for '" .. why .. "'")
  t.is_true(why:find(words or "", 1, true), "the reason is: " .. why)
end

--- Why the open decision does not offer a piece or a place: what the window shows on hovering.
---@param subject Piece|Place
---@return string? why
---@return string? rule
function t.why(subject)
  return host.yield("why", subject)
end

--- Lets the captain answer while the open decision is of one of these kinds, or until play stops.
---@param ... string
function t.captain(...)
  local kinds, decision = { ... }, t.decision()
  while decision and (#kinds == 0 or table.find(kinds, decision.kind)) do
    host.yield("captain")
    decision = t.decision()
  end
end

--- Answers the open decision by one of its standing orders.
---@param kind string
---@param key string
---@return boolean answered false if the order left it to the player
function t.standing_order(kind, key)
  expect(kind)
  return host.yield("order", key)
end

--- The odds of an answer: per piece id, each outcome's chance in thousandths.
---@param answer Answer
---@return table<string, table<string, integer>>
function t.odds(answer)
  return host.yield("odds", answer)
end

--- The logged events of a kind, as a side sees them or in full. `text` is filled in.
---@param kind string
---@param side? string
---@return Event[]
function t.events(kind, side)
  return host.yield("events", { kind = kind, side = side })
end

--- A field of a piece as a side sees it; nil if it does not know the piece.
---@param side string
---@param piece Piece
---@param field string
---@return any
function t.seen(side, piece, field)
  return host.yield("seen", { side = side, piece = piece, field = field })
end

--- The result, once the game is over.
---@return { level: string, winner?: string, score: integer }?
function t.result()
  return host.yield("result")
end

return test
