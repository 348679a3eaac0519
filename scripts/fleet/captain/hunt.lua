--- The captain's choice of prey, and of the hex to attack it from.
local aims = require("fleet.captain.aims")
local board = require("lib.board")
local combat = require("fleet.combat")
local exchange = require("fleet.captain.exchange")
local gunnery = require("fleet.captain.gunnery")
local movement = require("fleet.action.movement")

local hunt = {}

--- How much of the harm that a target could do in reply is set against an attack on it. Less is, if the target would
--- score by being left alone.
local REPLY, REPLY_OF_RUNNERS = 0.5, 0.15

--- How much more it matters to catch a force that would score by being left alone.
local URGENCY = 2

--- How many enemy forces a hunter considers.
local CANDIDATES = 3

--- What the reply of some ships or a submarine counts for against a force that attacks them.
---@param force Piece[]
---@param targets Piece[]
---@return number
function hunt.risk(force, targets)
  return (#aims.runners(targets) > 0 and REPLY_OF_RUNNERS or REPLY) * exchange.harm(targets, force)
end

--- The enemy worth chasing: the one that the force could harm most for the time it takes to get there, after allowing
--- for the reply. The first that will do is compared only with convoys and other formations that are running.
---@param force Piece[]
---@param least number
---@return Piece[]?
function hunt.prey(force, least)
  local quarries, best, most = aims.quarries(force), nil, 0
  for index = 1, math.min(#quarries, CANDIDATES) do
    local quarry = quarries[index]
    local is_running = #aims.runners(quarry) > 0
    local haste = (is_running and URGENCY or 1) / (4 + board.distance(force[1].at, quarry[1].at))
    local gain = (not best or is_running and #quarry > 1) and exchange.harm(force, quarry) or 0
    gain = gain > least and gain * haste > most and gain - hunt.risk(force, quarry) or 0
    if gain > least and gain * haste > most then
      best, most = quarry, gain * haste
    end
  end
  return best
end

--- What an attack promises. Ships close in, so as to spot for their own missiles. A submarine that stops next to its
--- target must face the reply.
---@param attack Attack
---@param range integer
---@return number
local function promise(attack, range)
  local gain = gunnery.gain(attack)
  if attack.by == "surface" then
    return (gain + 1) * (range == 1 and 1.5 or 1)
  end
  local targets = range == 1 and gain > 0 and (attack.target and { attack.target } or combat.defenders(attack))
  return targets and gain - hunt.risk(attack.force, targets) or gain
end

--- The berth from which the force could make its best attack.
---@param activation Activation
---@param places Place[]
---@param least number what the attack must promise
---@return Place?
function hunt.firing_position(activation, places, least)
  local best, most = nil, least
  if #activation.attacks >= combat.allowance(activation.kind) then
    return nil
  end
  for _, kind in ipairs(combat.kinds(activation.kind)) do
    local reach = combat.reach(kind, activation.force)
    local radius = reach and reach + movement.allowance(activation)
    for _, aim in ipairs(radius and kind.aims(activation.side, activation.at, radius) or {}) do
      local gains = {} -- by range
      for _, place in ipairs(places) do
        local range = board.distance(place, aim.at)
        local attack = range <= reach
          and (gains[range] or math.huge) > most
          and combat.plan(activation, kind.id, aim, place)
        if attack and not combat.refusal(attack) then
          gains[range] = gains[range] or promise(attack, range)
          local is_shelled = place ~= activation.at and movement.interruption(activation.force, place)
          local gain = is_shelled and gains[range] / 2 or gains[range]
          if gain > most then
            best, most = place, gain
          end
        end
      end
    end
  end
  return best
end

return hunt
