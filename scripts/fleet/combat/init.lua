--- 10.1: initiating combat. Who may attack what, and the steps that every kind of attack shares.
local ask = require("lib.ask")
local base_damage = require("fleet.base_damage")
local board = require("lib.board")
local collections = require("lib.collections")
local counters = require("fleet.counters")
local detection = require("fleet.detection")
local events = require("lib.events")
local intelligence = require("fleet.intelligence")
local lists = require("lib.lists")
local odds = require("lib.odds")
local pieces = require("lib.pieces")
local rules = require("lib.rules")
local sequence = require("lib.sequence")
local sides = require("lib.sides")
local stacks = require("fleet.stacks")
local state = require("lib.state")
local words = require("fleet.words")

local combat = {}

--- What an attack is made on: the ships of a hex, one submarine or a base.
---@class Aim
---@field at Place
---@field target? Piece
---@field base? "airfield"|"port"

--- A form of combat. Each is a module, so that its parts can be wrapped.
---@class AttackKind
---@field id string
---@field name string
---@field rule string
---@field variant_of? string its attacks are of that kind for every rule, but have this one's name, strength and range
---@field by table<UnitKind, boolean> who can make it
---@field against string "surface", "submarine", or another word for what needs no detection
---@field strength fun(piece: Piece): integer
---@field range fun(piece: Piece): integer
---@field ratings? fun(piece: Piece): string[] those behind the strength and range, for the log to name a mod
---@field aims fun(side: string, from: Place, range: integer): Aim[] what `side` might attack, legally or not
---@field resolve fun(attack: Attack)

--- One attack. The fields after `made` are filled in as it is resolved.
---@class Attack
---@field kind string
---@field variant? string the id of the variant of that kind, such as "close"
---@field side string
---@field by UnitKind|"shore"
---@field force Piece[] the whole active force
---@field from Place
---@field at Place
---@field target? Piece the submarine, in ASW combat
---@field base? "airfield"|"port" what is attacked in the hex, if not its ships
---@field made string[] the kinds of attack that the force made before it
---@field attackers? Piece[] those that take part
---@field strength? integer
---@field ships? Piece[] the defending ships, top first
---@field targets? Piece[]
---@field shares? table<string, integer> each target's points, by id
---@field screen? Piece[] those that defend against torpedoes
---@field overflown? Piece[] the defender's ships under the path of missiles or bombers
---@field defense? integer the Defense modifier
---@field coordinated? integer how many air units have helped so far
---@field loads? table<string, Load> 20.2: what each attacker fires, by id
---@field nuclear? Piece[] 21.2: the attackers that use nuclear weapons
---@field nuclear_defense? Piece[] 21.2: the ships that defend with them

---@type AttackKind[], table<string, AttackKind>
local kinds, by_id = {}, {}
---@type table<string, fun(attack: Attack)>
local against_bases = {}

---@param kind AttackKind
---@param attackers Piece[]
---@param attack Attack
---@return string?
local function out_of_range(kind, attackers, attack)
  local distance = board.distance(attack.from, attack.at)
  for _, piece in ipairs(attackers) do
    local range = kind.range(piece)
    if range < distance then
      local reach = range == 0 and "must be over it" or "reaches " .. range
      return ("The target is out of range: it is %s away, and %s %s."):format(
        words.count(distance, "hex", "hexes"),
        piece.id,
        reach
      )
    end
  end
end

--- Adds a form of combat, and the limit "<id>-range" on who takes part in it.
---@param kind AttackKind
function combat.declare(kind)
  rules.loading("combat.declare")
  if by_id[kind.id] then
    error(("there is already a kind of attack '%s'"):format(kind.id))
  end
  by_id[kind.id] = kind
  table.insert(kinds, kind)
  combat.limits:add({
    id = kind.id .. "-range",
    rule = kind.rule,
    refuses = function(attackers, attack)
      return (attack.variant or attack.kind) == kind.id and out_of_range(kind, attackers, attack)
    end,
  })
end

--- Lets a form of combat be used against bases, and says how such an attack is resolved.
---@param id string
---@param resolve fun(attack: Attack)
function combat.declare_against_bases(id, resolve)
  rules.loading("combat.declare_against_bases")
  against_bases[combat.kind(id).id] = resolve
end

--- Whether a form of combat has a procedure against bases.
---@param kind AttackKind
---@return boolean
function combat.suits_bases(kind)
  return against_bases[kind.id] ~= nil
end

--- A form of combat by its id, such as "ssm".
---@param id string
---@return AttackKind
function combat.kind(id)
  return by_id[id] or error(("there is no kind of attack '%s'"):format(tostring(id)))
end

--- The form of combat that gives an attack its name, strength and range: its variant, if it has one.
---@param attack Attack
---@return AttackKind
function combat.form(attack)
  return by_id[attack.variant or attack.kind]
end

--- The forms of combat that a kind of unit can use.
---@param by UnitKind
---@return AttackKind[]
function combat.kinds(by)
  return collections.filter(kinds, function(kind)
    return kind.by[by]
  end)
end

--- 4.4: how many attacks a force may make in one activation.
---@param by UnitKind
---@return integer
function combat.allowance(by)
  return by == "surface" and 2 or 1
end

--- Why a force may not make an attack. Entries get `(attack)`.
combat.restrictions = lists.restrictions("attacks", {
  {
    id = "attacks-spent",
    rule = "4.4",
    refuses = function(attack)
      return #attack.made >= combat.allowance(attack.by) and "This force has no attack left in this segment."
    end,
  },
  {
    id = "same-kind-twice",
    rule = "4.4",
    refuses = function(attack)
      return table.find(attack.made, attack.kind) and "A force cannot make the same kind of attack twice in a segment."
    end,
  },
  {
    id = "undetected",
    rule = "9.4",
    refuses = function(attack)
      local against = by_id[attack.kind].against
      if attack.base or against ~= "surface" and against ~= "submarine" then
        return nil
      end
      for _, target in ipairs(against == "surface" and combat.defenders(attack) or { attack.target }) do
        if target.detected then
          return nil
        end
      end
      return "Only detected ships and submarines can be attacked."
    end,
  },
})

--- Why some units may not take part in an attack together. Entries get `(attackers, attack)`.
combat.limits = lists.restrictions("attackers", {
  {
    id = "unarmed",
    rule = "10.2",
    refuses = function(attackers, attack)
      for _, piece in ipairs(attackers) do
        if combat.form(attack).strength(piece) <= 0 then
          return piece.role == "INT" and "A unit flying as an interceptor carries no bombs or missiles."
            or piece.id .. " has no weapon for this kind of attack."
        end
      end
    end,
  },
})

--- A list's terms and their sum. Entries that several forms of combat share have no rule, and cite this attack's.
---@param list RuleList
---@param attack Attack
---@param ... any passed to each entry after the attack
---@return Term[] terms
---@return integer sum
function combat.terms(list, attack, ...)
  local terms, sum = list:terms(attack, ...)
  for _, term in ipairs(terms) do
    term.rule = term.rule or by_id[attack.kind].rule
  end
  return terms, sum
end

--- The hexes of enemy ships within a range.
---@param side string the attacker
---@param from Place
---@param range integer
---@return Aim[]
function combat.ships_near(side, from, range)
  local aims, seen = {}, {}
  for _, piece in ipairs(pieces.near(from, range, sides.enemy(side))) do
    if not seen[piece.at] and counters.kind(piece) == "surface" then
      seen[piece.at] = true
      aims[#aims + 1] = { at = piece.at }
    end
  end
  return aims
end

--- All that a side might attack with a form of combat: its own aims, and the bases open to it.
---@param kind AttackKind
---@param side string
---@param from Place
---@param range integer
---@return Aim[]
function combat.aims(kind, side, from, range)
  local aims = kind.aims(side, from, range)
  for _, base in ipairs(against_bases[kind.id] and base_damage.targets(side) or {}) do
    aims[#aims + 1] = board.distance(from, base.at) <= range and { at = base.at, base = base.kind } or nil
  end
  return aims
end

--- The base attacked.
---@param attack Attack|Aim
---@return Base
function combat.base(attack)
  return { at = attack.at, kind = attack.base }
end

--- The enemy ships in the hex attacked; none if the target is a base.
---@param attack Attack
---@return Piece[]
function combat.defenders(attack)
  return attack.base and {} or intelligence.seen(attack.side, stacks.ships(attack.at, sides.enemy(attack.side)))
end

--- The enemy ships in some hexes, other than the one attacked; each ship once.
---@param attack Attack
---@param path Place[]
---@return Piece[]
function combat.ships_under(attack, path)
  return collections.filter(stacks.of_kind(intelligence.enemies(attack.side), "surface"), function(ship)
    return ship.at ~= attack.at and table.find(path, ship.at)
  end)
end

--- An attack that the active force might make, from where it is or from another hex.
---@param activation Activation
---@param kind string
---@param aim Aim
---@param from? Place
---@return Attack
function combat.plan(activation, kind, aim, from)
  local parent = rawget(by_id[kind], "variant_of")
  return {
    kind = parent or kind,
    variant = parent and kind,
    side = activation.side,
    by = activation.kind,
    force = activation.force,
    from = from or activation.at,
    at = aim.at,
    target = aim.target,
    base = aim.base,
    made = activation.attacks,
  }
end

--- An attack's key as an option: "ssm 3210", "asw Mgnit" or "bombing airfield 3516".
---@param attack Attack
---@return string
function combat.key(attack)
  return (attack.variant or attack.kind)
    .. (attack.base and " " .. attack.base or "")
    .. " "
    .. (attack.target and attack.target.id or attack.at)
end

--- The longest range at which some of a force can make a kind of attack; nil if none can make it.
---@param kind AttackKind
---@param force Piece[]
---@return integer?
function combat.reach(kind, force)
  local reach = nil
  for _, piece in ipairs(force) do
    if kind.strength(piece) > 0 then
      reach = math.max(reach or 0, kind.range(piece))
    end
  end
  return reach
end

--- The units that could each take part in an attack.
---@param attack Attack
---@return Piece[]
function combat.able(attack)
  return collections.filter(attack.force, function(piece)
    return not combat.limits:refusal({ piece }, attack)
  end)
end

--- The strongest legal choice of units for an attack, and their strength.
---@param attack Attack
---@return Piece[] attackers
---@return integer strength
function combat.strongest(attack)
  local kind = combat.form(attack)
  local attackers = collections.within(collections.ranked(attack.force, kind.strength), combat.limits, attack)
  local strength = 0
  for _, piece in ipairs(attackers) do
    strength = strength + kind.strength(piece)
  end
  return attackers, strength
end

--- Why an attack cannot be made, if it cannot.
---@param attack Attack
---@return string? why
---@return string? rule
function combat.refusal(attack)
  local why, rule = combat.restrictions:refusal(attack)
  if attack.base and base_damage.refusal(attack.side, combat.base(attack)) then
    return base_damage.refusal(attack.side, combat.base(attack))
  elseif why then
    return why, rule
  end
  for _, piece in ipairs(attack.force) do
    local reason, cited = combat.limits:refusal({ piece }, attack)
    if not reason then
      return nil
    elseif not why or combat.form(attack).strength(piece) > 0 then
      why, rule = reason, cited
    end
  end
  return why, rule
end

--- The attacks that the active force can make from where it is.
---@param activation Activation
---@return Attack[]
function combat.possible(activation)
  local attacks = {}
  for _, kind in ipairs(kinds) do
    local reach = kind.by[activation.kind] and combat.reach(kind, activation.force)
    for _, aim in ipairs(reach and combat.aims(kind, activation.side, activation.at, reach) or {}) do
      local attack = combat.plan(activation, kind.id, aim)
      if not combat.refusal(attack) then
        attacks[#attacks + 1] = attack
      end
    end
  end
  return attacks
end

---@param attack Attack
---@return Piece[]
local function choose_attackers(attack)
  return (
    ask.pieces({
      side = attack.side,
      kind = "attackers",
      rule = by_id[attack.kind].rule,
      prompt = "Choose the units that take part in the attack.",
      from = combat.able(attack),
      check = function(chosen)
        return combat.limits:refusal(chosen, attack)
      end,
      why_piece = function(piece)
        if table.find(attack.force, piece) then
          return combat.limits:refusal({ piece }, attack)
        end
        return "Only the active force can attack.", "10.1"
      end,
      suggest = function()
        return (combat.strongest(attack))
      end,
      odds = true,
      at = attack.at,
      acting = attack.force,
      about = { attack = attack },
    })
  )
end

--- 10.2: what one of `attack.attackers` adds to the attack, as it is armed.
---@param attack Attack
---@param piece Piece
---@return integer
function combat.contribution(attack, piece)
  return combat.form(attack).strength(piece)
end

--- Sets `attack.strength` from `attack.attackers`.
---@param attack Attack
function combat.add_up(attack)
  attack.strength = 0
  for _, piece in ipairs(attack.attackers) do
    attack.strength = attack.strength + combat.contribution(attack, piece)
  end
end

--- Settles what `attack.attackers` fire, and so `attack.strength`, ahead of the event "attack".
--- Rules that offer a choice of ammunition (20.2, 21.2) wrap this.
---@param attack Attack
function combat.arm(attack)
  combat.add_up(attack)
end

--- Carries out a planned attack, from the choice of attackers to its end. Its force need not be the active one.
---@param attack Attack
function combat.make(attack)
  local kind = combat.form(attack)
  attack.attackers = choose_attackers(attack)
  attack.defense, attack.coordinated, attack.overflown = 0, 0, {}
  if attack.base then
    attack.ships, attack.targets = {}, {}
  end
  combat.arm(attack)
  local victim = attack.base and base_damage.name(combat.base(attack))
    or (attack.target and "{target} at " or "the enemy at ") .. board.name(attack.at)
  events.emit("attack", {
    text = ("%s by {attackers} on %s, strength %d."):format(kind.name, victim, attack.strength),
    rule = kind.rule,
    attack = attack,
    attackers = attack.attackers,
    target = attack.target,
    from = attack.from,
    at = attack.at,
  })
  local resolve = attack.base and rules.current(against_bases[kind.id]) or kind.resolve
  resolve(attack)
  local survivors = stacks.survivors(attack.force)
  if attack.by ~= "air" and #survivors > 0 then
    detection.after_attack(survivors)
  end
  events.emit("attack-end", { attack = attack })
end

--- Whether an attack that has been ordered still has a target and a unit to make it. The referee can take either away.
---@param attack Attack
---@return boolean
function combat.stands(attack)
  return (attack.base or attack.target or combat.defenders(attack)[1]) ~= nil and #combat.able(attack) > 0
end

--- The active force makes an attack.
---@param arguments { kind: string, at: Place, target?: Piece, base?: string }
function combat.attack(arguments)
  local activation = state.now.activation
  local attack = combat.plan(activation, combat.kind(arguments.kind).id, arguments --[[@as Aim]])
  if not combat.stands(attack) then
    return events.emit("note", { text = "The attack is called off.", seen_by = attack.side })
  end
  state.update("activation", { attacks = collections.with(activation.attacks, attack.kind) })
  combat.make(attack)
  odds.settle()
end

sequence.procedure("fleet.attack", combat.attack)

return combat
