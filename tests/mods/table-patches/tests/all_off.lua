local optional = require("table-patches.optional")
local refusals = require("table-patches.mistakes")
local test = require("lib.test")

test.case("the patches load, and bring in no table", function(t)
  t.equal(optional.found(), {})
end)

test.case("a table that no rule defines is still refused", function(t)
  t.is_true(refusals.wether:find("wether", 1, true), refusals.wether)
end)
