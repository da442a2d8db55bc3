format: battlemap-rulebook/1
name: Quick rules for squads
description: >-
  House rules for units, and not any published game. Difficult ground costs double, and climbing costs the height.
  A unit is in coherency when gaps of 2″ or less join all of it.
stats: {shoot: 4, fight: 3, strength: 4, toughness: 4, command: 7}
weapon_stats: {strength: 5}
also_called:
  command: [Leadership, Ld]
default_weapon: {name: Gun, range: 24}
traits:
  vehicle: It fires all its weapons, and never checks its morale.
  fearless: It never checks its morale.
units: {defends_as: cheapest, in_cover: half}

turn: {order: alternate, activates: unit, actions: 2, initiative: d10, passing: true, split_moves: true}
actions:
  - {action: move, once: true}
  - {action: rush, move: model.move * 2, cost: 2, gain: rushed}
  - action: shoot
    attack: volley
    unless:
      - {when: model.acted, because: has used its action}
      - {when: model.scattered, because: "is out of coherency, and must close up before it shoots"}
      - {when: model.engaged, because: is in close combat}
  - action: fight
    attack: fight
    cost: 0
    ends: true
    clear: rushed
    unless: {when: model.acted, because: has used its action}
  - {action: charge, move: model.move * 2, attack: fight, cost: 2, ends: true}
  - {action: scenario, unless: {when: model.acted, because: has used its action}}

attacks:
  volley:
    unless: {when: target.engaged, because: "is in close combat, and cannot be shot"}
    weapons: [{when: attacker.has("vehicle"), then: all}, best]
    dice: weapon.shots
    steps:
      - step: hit
        roll: d10
        needs: 10 - attacker.shoot
        fails_on: 1
        passes_on: 10
        each: caught
        modifiers:
          - {when: attacker.took("lock-fire"), add: 1, because: for Lock-fire}
          - {when: 12 < unit_range <= 24, add: -1, because: beyond 12″}
          - {when: unit_range > 24, add: -2, because: beyond 24″}
          - {when: target.rushed, add: -2, because: as it rushed}
      - {step: wound, roll: d10, needs: 6 + target.toughness - weapon.strength, fails_on: 1, passes_on: 10}
      - step: cover-save
        by: target
        roll: d10
        needs:
          - {when: soft_cover, then: 8+}
          - {when: hard_cover, then: 7+}
          - {when: fortified, then: fortified_save}
  fight:
    reach: 0
    fighters_within: 2
    dice: attacker.wounds_left
    strikes_back: together
    steps:
      - step: hit
        roll: d10
        needs: 6 + target.fight - attacker.fight
        fails_on: 1
        passes_on: 10
        modifiers: {when: attacker.charged and not striking_back, add: 1, because: for charging}
      - {step: wound, roll: d10, needs: 6 + target.toughness - attacker.strength, fails_on: 1, passes_on: 10}

tests:
  command: {roll: d10, at_most: model.command}
conditions:
  rushed: {lasts: until-next-activation, text: It is harder to hit.}
  falling-back: {idle: true, text: "It does nothing but run, as each turn ends."}
effects:
  - effect: morale
    at: [after-attacking, after-being-attacked]
    when: >-
      not (model.has("vehicle") or model.has("fearless") or model.falling_back)
      and (melee and wounds_lost > wounds_dealt or not melee and 3 * models_lost >= model.models)
    test: command
    failed: {gain: falling-back}
  - effect: rally
    at: round-start
    when: model.falling_back and 2 * model.models >= model.starting_models
    test: command
    passed: {clear: falling-back}
behaviours:
  lock_fire: true
  overwatch: {test: command}
  break_off: {test: command}

stand_ins:
  command: command
  strength: model.strength
  hit: {attack: volley, from_step: wound, weapon: {strength: strength}}
  wound: 1
  bystanders: {toughness: toughness, command: command, fight: 0}
