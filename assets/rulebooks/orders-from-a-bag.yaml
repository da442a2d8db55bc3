# A starter to copy and change. docs/reference/rulebooks.md explains every key.
format: battlemap-rulebook/1
name: Orders from a bag
description: >-
  A starter for platoon games in which nobody knows who goes next, and fire pins a unit down long before it destroys
  it. It is not any published game.
system: orders-from-a-bag

stats: {move: 6, morale: 9, resilience: 4+}     # Resilience is what a hit needs to take a model out
weapon_stats: {penetration: 0}
also_called:                    # the columns of rosters and spreadsheets
  morale: [Mor, Ld]
  resilience: [Res, Damage value]
  shots: [ROF, Rate of fire]
  penetration: Pen
default_weapon: {name: Rifle, range: 24}

# A trait does nothing until a `when` below asks for it.
traits:
  handy: The weapon has no penalty for moving.
  fixed: The weapon cannot fire after a move.
  fierce: The model has two dice in an assault.

turn: {order: bag, activates: unit, actions: 2}
actions:
  - {action: advance, move: model.move, once: true}
  - {action: run, move: model.move * 2, cost: 2}
  - action: fire
    attack: fire
    ends: true
    unless: {when: model.engaged, because: is engaged}
  - {action: assault, move: model.move * 2, attack: assault, cost: 2}
  - {action: fight, attack: assault, ends: true}
  - {action: take-cover, cost: 2, gain: down}
  - {action: rally, when: model.pins > 0, cost: 2, clear: pins}
behaviours:
  overwatch: {action: fire}     # firing in reaction; give it a `test` to make it less sure
engage_only_to_fight: true      # so a unit gets into a fight by a charge, and not by any move

attacks:
  fire:
    unless:
      - {when: target.engaged, because: is in close combat}
      - {when: weapon.has("fixed") and attacker.moved > 0, because: cannot be shot with a fixed weapon after a move}
    dice: weapon.shots
    steps:
      - step: hit
        needs: 3+
        fails_on: 1
        passes_on: 6
        each: caught            # a hit with a `blast` strikes every model under it
        modifiers:
          - {add: -attacker.pins, because: pins}
          - {when: range <= 6, add: 1, because: point blank}
          - {when: 2 * range > weapon.range, add: -1, because: long range}
          - {when: attacker.moved > 0 and not weapon.has("handy"), add: -1, because: on the move}
          - {when: soft_cover, add: -1, because: soft cover}
          - {when: hard_cover or fortified, add: -2, because: hard cover}
          - {when: target.down, add: -1, because: the target is down}
      - step: damage
        needs: target.resilience
        fails_on: 1
        modifiers: {add: weapon.penetration, because: penetration}
  assault:
    reach: 0
    dice: [{when: attacker.has("fierce"), then: 2}, 1]
    strikes_back: survivors
    steps:
      - {step: damage, needs: target.resilience, fails_on: 1}

tests:
  order:                        # `at_most` rolls low, and a modifier of -1 still makes it harder
    roll: 2d6
    at_most: model.morale
    passes_on: 2
    fails_on: 12
    modifiers: {add: -model.pins, because: pins}
conditions:
  pins: {counts: true, text: Each is −1 to hit and −1 on order tests.}
  down: {lasts: round, text: Shots at it have −1 to hit.}
effects:
  - {effect: pinning, at: after-being-attacked, when: hits_taken > 0 and not melee, gain: pins}
  - {effect: collapse, at: after-being-attacked, when: model.pins >= model.morale, rout: true}
  - effect: order-test
    at: activation
    when: model.pins > 0
    test: order
    passed: {lose: pins}
    failed: {gain: down, stop: true}
  - effect: beaten
    at: [after-attacking, after-being-attacked]
    when: melee and models_lost > models_killed
    test: order
    failed: {rout: true}

# What a scenario means here when it asks for a Command check, a Strength, a hit or a civilian.
stand_ins:
  command: order
  strength: model.resilience
  hit: {attack: fire, from_step: damage, weapon: {penetration: "max(0, strength - 5)"}}
  wound: 1
  bystanders: {morale: command + 1, resilience: toughness}
