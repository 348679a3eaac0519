-- option: logistics=true
--- Shared rules that the two rulebooks number differently.
local authoring = require("lib.authoring")
local collections = require("lib.collections")
local services = require("fleet.options.logistics.services")
local test = require("lib.test")

test.case("14.1: a damaged port replenishes nothing", function(t)
  local entry = collections.find(services.restrictions.entries, function(entry)
    return entry.id == "damaged-port"
  end)
  t.equal(entry.rule, "14.1")
end)

test.case("12.1: only a carrier takes aircraft aboard", function(t)
  local aircraft, frigate = t.position({ { "A6" }, { "Knox" } })
  t.equal((select(2, authoring.embarkation(aircraft, frigate))), "12.1")
end)
