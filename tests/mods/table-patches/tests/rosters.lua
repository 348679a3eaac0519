-- option: logistics=true
--- 20.1: a roster refuses a value that does not suit its column, as the mod loads.
local refusals = require("table-patches.mistakes")
local roster = require("fleet.options.logistics.roster")
local test = require("lib.test")
local units = require("lib.units")

for _, case in ipairs({
  { "SSM", "unlim", "only Fuel can be unlim" },
  { "ASW", "true", "it is a number" },
  { "AAA", "aaa", "it is a number" },
  { "Fuel", "-1", "0 or more" },
  { "Port only", "2", "it is true or false" },
  { "Nuclear", "3", "its words are" },
  { "Nuclear", "asw bomb", "its words are" },
}) do
  local column, value, advice = unpack(case)
  test.case(("%s cannot be %s"):format(column, value), function(t)
    local why = refusals[column .. " " .. value] or "it was taken"
    t.is_true(why:find("row Perry, column " .. column, 1, true) and why:find(advice, 1, true), why)
  end)
end

test.case("a value that suits its column is taken", function(t)
  for _, attempt in ipairs({ "Fuel unlim", "Port only true", "Nuclear ssm aaa", "ASW 9" }) do
    t.equal(refusals[attempt], false, attempt)
  end
end)

test.case("a ship has the boxes that a patch gives its class", function(t)
  t.equal(roster.boxes(units.get("Knox"), "fuel"), 30)
end)
