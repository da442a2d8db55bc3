# A starter to copy and change. docs/reference/rulebooks.md explains every key.
format: battlemap-rulebook/1
name: Opposed d20
description: >-
  A starter for a handful of models a side, in which both players roll for every attack and one good blow can fell
  anybody. It is not any published game.
system: opposed-d20

stats: {move: 6, fight: 1, shoot: 0, armour: 10, will: 0, wounds: 10}
weapon_stats: {power: 0}        # added to the damage
also_called:                    # the columns of rosters and spreadsheets
  move: M
  fight: F
  shoot: S
  armour: [A, Armor]
  will: W
  wounds: [H, Health]
  power: [Damage, Dmg]
default_weapon: {name: Bow, range: 24}

# A trait does nothing until a `when` below asks for it.
traits:
  slow: The weapon cannot be shot after a move.
  large: Shots at the model have +2.

turn: {order: alternate, activates: model, actions: 2, initiative: d20}
actions:
  - {action: move}              # with no `once`, a second move takes the second action
  - {action: aim, once: true, text: A shot that follows has +2., unless: {when: model.engaged, because: is engaged}}
  - action: shoot
    attack: shot
    once: true
    unless: {when: model.engaged, because: is engaged}
  - {action: fight, attack: fight, once: true}

attacks:
  shot:
    unless:
      - {when: target.engaged, because: is in close combat}
      - {when: weapon.has("slow") and attacker.moved > 0, because: cannot be shot with a slow weapon after a move}
    dice: weapon.shots
    steps:
      - step: shoot             # `against` makes it opposed: both roll, and the higher total wins
        roll: d20
        adds: attacker.shoot
        against: target.fight
        modifiers:
          - {when: attacker.took("aim"), add: 2, because: aimed}
          - {when: target.has("large"), add: 2, because: a large target}
          - {when: height >= 2, add: 1, because: from above}
          - {when: soft_cover, to: target, add: 2, because: soft cover}
          - {when: hard_cover or fortified, to: target, add: 4, because: hard cover}
    damage: total + weapon.power - target.armour      # `total` is the winner's
  fight:                        # with a weapon whose range is 0
    reach: 0
    dice: 1
    steps:
      - step: fight
        roll: d20
        adds: attacker.fight
        against: target.fight
        both_ways: true         # a target that wins deals the damage instead
        ties: both
        modifiers:
          - {when: attacker.half_strength, add: -1, because: badly hurt}
          - {when: target.half_strength, to: target, add: -1, because: badly hurt}
    damage: total + weapon.power - target.armour

tests:
  will:
    roll: d20
    needs: 10
    modifiers: {add: model.will, because: Will}
behaviours:
  break_off: {test: will}

# What a scenario means here when it asks for a Command check, a Strength, a hit or a civilian.
stand_ins:
  command: will
  strength: 3 + model.wounds / 7
  hit: {attack: shot, weapon: {power: strength - 4}}
  wound: 6                      # so much damage takes one wound from a scenario's civilian or vehicle
  bystanders: {fight: 0, armour: 6 + toughness, will: command - 6}
