--- The computer player's doctrine for the Fleet games. It takes its aims from the victory conditions and its
--- odds from the live tables. Decisions not listed here get their suggested answers.
local air_defense = require("fleet.captain.air_defense")
local captain = require("lib.captain")
local deployment = require("lib.deployment")
local dispositions = require("fleet.captain.dispositions")
local forces = require("fleet.captain.forces")
local helm = require("fleet.captain.helm")
local land_attack = require("fleet.captain.land_attack")
local scouting = require("fleet.captain.scouting")
local sorties = require("fleet.captain.sorties")

captain.on("deploy", dispositions.deploy)
captain.on("missions", air_defense.missions)
captain.on("search", scouting.search)
captain.on("cap", air_defense.cap)
captain.on("segment", forces.segment)
captain.on("groups", forces.groups)
captain.on("activate", forces.activate)
captain.on("roles", sorties.roles)
captain.on("order", helm.order)
captain.on("attackers", land_attack.attackers)

if deployment.uses("mission") then
  require("fleet.captain.errands")
end
