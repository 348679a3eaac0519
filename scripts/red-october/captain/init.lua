--- The computer player's doctrine. It takes its aims from the victory conditions, and knows the enemy only by what
--- its side can see. Decisions not listed here get their suggested answers.
local air = require("red-october.captain.air")
local captain = require("lib.captain")
local deployment = require("lib.deployment")
local gunnery = require("red-october.captain.gunnery")
local helm = require("red-october.captain.helm")
local lookout = require("red-october.captain.lookout")
local muster = require("red-october.captain.muster")
local scenario = require("lib.scenario")

captain.on("formation", muster.formation)
captain.on("deploy", muster.each)
captain.on("deploy-together", muster.together)
captain.on("deploy-squadrons", muster.squadrons)
captain.on("move-ships", helm.next)
captain.on("sail", helm.sail)
captain.on("move-squadrons", air.next)
captain.on("fly", air.fly)
captain.on("search-space", lookout.space)
captain.on("search", lookout.sweep)
captain.on("challenge", lookout.sweep)
captain.on("answer-search", lookout.sweep)
captain.on("radar", lookout.radar)
captain.on("battle", gunnery.battle)
captain.on("commit", gunnery.commit)
captain.on("attack", gunnery.attack)

require("red-october.captain.umbrella")

if scenario.options.tankers == "true" then
  require("red-october.captain.refuelling")
end

if scenario.options["amphibious-assault"] == "true" then
  require("red-october.captain.beachhead")
end

if deployment.uses("mission") then
  require("red-october.captain.errands")
end
