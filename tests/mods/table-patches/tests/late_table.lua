-- option: late-table=true
local optional = require("table-patches.optional")
local test = require("lib.test")

test.case("a patch waits for its table", function(t)
  t.equal(optional.found(), { ["air-replacement"] = 9 })
end)
