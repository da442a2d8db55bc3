format: battlemap-rulebook/1
name: Skirmish quick rules
description: >-
  House rules for a dozen models a side, and not any published game. Difficult ground costs double, obstacles up
  to 1″ are free, and climbing costs the height.
stats: {shoot: 4, fight: 3, strength: 4, toughness: 4, command: 7, calibre: 0}
weapon_stats: {strength: 5}
also_called:
  command: [Leadership, Ld]
default_weapon: {name: Gun, range: 24}

turn: {order: alternate, activates: model, actions: 2, initiative: d10, passing: true, split_moves: true}
actions:
  - {action: move, once: true}
  - {action: rush, move: model.move * 2, cost: 2, gain: rushed}
  - action: shoot
    attack: shot
    unless:
      - {when: model.acted, because: has used its action}
      - {when: model.engaged, because: is engaged}
  - action: fight
    text: A charge is a move or a rush into contact, and then a fight.
    attack: fight
    cost: 0
    ends: true
    clear: rushed
    unless: {when: model.acted, because: has used its action}
  - {action: scenario, unless: {when: model.acted, because: has used its action}}
engage_only_to_fight: true

attacks:
  shot:
    unless: {when: target.engaged, because: "is engaged, and cannot be shot"}
    dice: weapon.shots
    scatter: d10 * 0.5
    steps:
      - step: hit
        roll: d10
        needs: 10 - attacker.shoot
        fails_on: 1
        passes_on: 10
        modifiers:
          - {when: attacker.took("lock-fire"), add: 1, because: for Lock-fire}
          - {when: 12 < range <= 24, add: -1, because: beyond 12″}
          - {when: range > 24, add: -2, because: beyond 24″}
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
    dice: 1
    steps:
      - step: fight
        roll: d10
        adds: attacker.fight
        against: target.fight
        both_ways: true
        modifiers: {when: attacker.charged, add: 1, because: for charging}
      - {step: wound, roll: d10, needs: 6 + target.toughness - attacker.strength, fails_on: 1, passes_on: 10}

tests:
  command: {roll: d10, at_most: model.command}
conditions:
  rushed: {lasts: until-next-activation, text: It is harder to hit.}
behaviours:
  lock_fire: true
  overwatch: {test: command}
  follow_ons: {test: command, tries: model.calibre}
  break_off: {test: command}
  shock: {test: command}
  panic: {test: command, within: 4}

stand_ins:
  command: command
  strength: model.strength
  hit: {attack: shot, from_step: wound, weapon: {strength: strength}}
  wound: 1
  bystanders: {toughness: toughness, command: command, fight: 0}
