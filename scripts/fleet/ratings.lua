--- The columns of a Fleet unit table: what a counter says (2.3, 10.2). `false` is the counter's "N".
local units = require("lib.units")

local ratings = {}

local attributes = {
  { id = "name", name = "Name" },
  { id = "side", name = "Side" },
  { id = "nation", name = "Nation" },
  { id = "type", name = "Type" },
}

local on_both_faces = {
  { id = "move", name = "Movement" },
  { id = "defense", name = "Defense" },
  { id = "ssm", name = "SSM attack" },
  { id = "ssm_range", name = "SSM range" },
  { id = "asw", name = "ASW" },
  { id = "area_aa", name = "Area anti-air" },
  { id = "close_aa", name = "Close anti-air" },
  { id = "close_combat", name = "Close combat" },
  { id = "torpedo", name = "Torpedo" },
  { id = "bombing", name = "Bombing" },
  { id = "anti_air", name = "Anti-air" },
  { id = "special_ssm", name = "Special SSM attack" },
  { id = "special_ssm_range", name = "Special SSM range" },
  { id = "cruise", name = "Cruise missile attack" },
}

local on_the_whole_counter = {
  { id = "steps", name = "Steps", values = { 1, 2 } }, -- 11.0: 1 for a counter with no damaged side
  { id = "noisy", name = "Noisy" }, -- 9.2
  { id = "all_weather", name = "All-weather" }, -- 16.1
  { id = "finds_submarines", name = "Searches for submarines" }, -- 9.2
}

--- Declares ratings that each have a twin for the back of the counter, such as `move_damaged`.
---@param columns UnitColumn[]
function ratings.declare_on_both_faces(columns)
  for _, rating in ipairs(columns) do
    units.declare({ ratings = { rating, { id = rating.id .. "_damaged", name = rating.name .. " (damaged)" } } })
  end
end

ratings.declare_on_both_faces(on_both_faces)
units.declare({ attributes = attributes, ratings = on_the_whole_counter })

return ratings
