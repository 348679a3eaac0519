--- The scenario being played, as its `scenario.ron` has it, and the options chosen.
local host = require("host")

--- One line of an order of battle. It has one of `at`, `aboard` and `area`.
---@class Deployment
---@field side string
---@field units string[] unit ids; repeat one for several pieces
---@field fields table<string, string> values for the pieces' fields
---@field at? Place
---@field aboard? string the id of a piece
---@field area? AreaSpec the owner chooses within it
---@field together boolean all in one place
---@field apart boolean each in a place of its own
---@field group? boolean its ships start as one formation, and so in one place
---@field spacing? integer at least this far from one another
---@field clear_of_enemy? integer farther than this from every enemy on the map
---@field turn? integer for reinforcements, the turn at whose start they enter
---@field wave? integer for reinforcements with no fixed turn, the number by which a rule calls for them
---@field when? table<string, string[]> the values of options that put it in play
---@field mission? Errand
---@field rule? string what its questions cite, in a copy that a rule has made
---@field text string the area in words; see `deployment.words`

--- What the computer player does with a line's pieces.
---@class Errand
---@field kind "escort"|"patrol"|"strike"|"transit"
---@field target? string the id of a piece
---@field area? AreaSpec

---@class Scenario
---@field id string empty in a test that has no scenario
---@field game string the id of the game, for a mod that suits several
---@field title string
---@field turns integer
---@field special_rules string[] those that it puts in words itself
---@field deployment Deployment[] the lines that these options put in play, in the order of setting up
---@field options table<string, string> a switch is "true" or "false"

---@type Scenario
local scenario = host.scenario

return scenario
