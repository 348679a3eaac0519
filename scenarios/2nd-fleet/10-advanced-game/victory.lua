--- 28.5, 28.6. The points for captured bases and for escalation come with their rules, in politics.lua.
local bases = require("fleet.bases")
local board = require("lib.board")
local cargo = require("fleet.advanced.scoring.cargo")
local collections = require("lib.collections")
local scenario = require("lib.scenario")
local sea_denial = require("fleet.advanced.scoring.sea_denial")
local strategy = require("fleet.advanced.politics.strategy")
local victory = require("lib.victory")

--- By original strategy, the lowest score for each level but the last.
local THRESHOLDS = {
  defensive = { 41, 21, 1, -20, -40 },
  restricted = { 57, 32, 7, -18, -43 },
  unrestricted = { 108, 73, 38, 3, -32 },
  ["world-war-3"] = { 130, 90, 50, 10, -30 },
}

local from = THRESHOLDS[scenario.options.strategy]

---@param side string
---@param text string
---@param who Description
---@param points integer
---@param fields? table<string, any>
---@return Condition
local function loss(side, text, who, points, fields)
  local is_air = who.kind == "air"
  who.side = side
  return {
    text = ("Each %s %s %s"):format(side == "nato" and "NATO" or "Soviet", text, is_air and "destroyed" or "sunk"),
    who = who,
    fields = fields,
    fate = is_air and "destroyed" or "sunk",
    points = side == "nato" and points or -points,
  }
end

local conditions = {
  loss("nato", "US carrier", { type = "CV", nation = "US" }, 25),
  loss("nato", "battleship", { type = "BB" }, 18),
  loss("nato", "British carrier", { type = "CV", nation = "UK" }, 10),
  loss("nato", "patrol combatant", { type = "PC" }, 1),
  loss("soviet", "carrier", { type = "CV" }, 10),
}

for _, side in ipairs({ "nato", "soviet" }) do
  conditions = collections.joined({
    conditions,
    {
      loss(side, "cruiser or nuclear attack submarine", { type = { "CG", "SN" } }, 8),
      loss(side, "loaded assault ship", { type = "AA" }, 8, { landed = false }),
      loss(side, "destroyer or light cruiser", { type = { "DD", "CL" } }, 6),
      loss(side, "frigate, diesel submarine or supply ship", { type = { "FF", "SS", "AM", "ST", "TK", "CS" } }, 4),
      loss(side, "interceptor or attack unit", { kind = "air", type = { "INT", "ATK" } }, 4),
      loss(side, "empty assault ship", { type = "AA" }, 2, { landed = true }),
    },
  })
end

local OPEN_WATER = { regions = { "sea", "drift-ice", "pack-ice" }, except = { "BS" } }

--- What each such SB scores, by the strategy at the end.
local SB_POINTS = { restricted = 1, unrestricted = 3, ["world-war-3"] = 6 }

for position, level in ipairs(strategy.levels) do
  if SB_POINTS[level.id] and position >= strategy.original() then
    table.insert(conditions, {
      text = "Each SB that ends in sea or ice outside the Barents Sea, if the strategy is then " .. level.name,
      who = { side = "soviet", type = "SB" },
      ends_in = OPEN_WATER,
      strategy = level.id,
      points = SB_POINTS[level.id],
    })
  end
end

victory.declare({
  side = "soviet",
  conditions = conditions,
  levels = {
    { from = from[1], name = "Soviet Decisive Victory", winner = "soviet" },
    { from = from[2], name = "Soviet Substantive Victory", winner = "soviet" },
    { from = from[3], name = "Soviet Marginal Victory", winner = "soviet" },
    { from = from[4], name = "NATO Marginal Victory", winner = "nato" },
    { from = from[5], name = "NATO Substantive Victory", winner = "nato" },
    { name = "NATO Decisive Victory", winner = "nato" },
  },
})

sea_denial.score({ side = "soviet", area = "LS", points = 4, where = "the Labrador Sea" })
sea_denial.score({
  side = "soviet",
  area = { regions = { "NA", "BI" } },
  points = 3,
  where = "the North Atlantic or British Isles zone",
})
sea_denial.score({ side = "soviet", area = "NS", points = 2, where = "the Norwegian Sea" })

for _, run in ipairs({
  { where = "in", only = { "BS" }, points = 7 },
  { where = "outside", except = { "BS" }, points = 10 },
}) do
  local text = "Each Soviet cargo ship unloaded in a captured port or airfield %s the Barents Sea, two at most in one"
  cargo.score({
    text = text:format(run.where),
    side = "soviet",
    who = { type = "CR" },
    area = { places = bases.places("nato"), only = run.only, except = run.except },
    points = run.points,
    most = 2,
  })
end

for _, ports in ipairs({
  { places = { "3311", "3412" }, points = 12 },
  { places = { "3721" }, points = 10 },
  { places = { "3926" }, points = 8 },
  { places = { "3834", "3736" }, points = 6 },
  { places = { "1830" }, points = 3 },
}) do
  local area = { places = ports.places }
  cargo.score({
    text = ("Each NATO cargo ship unloaded in %s, while NATO controls it"):format(board.words(area)),
    side = "nato",
    who = { type = "CR" },
    area = area,
    points = ports.points,
  })
end
