format: battlemap-rulebook/1
name: Mud and Brass
description: A small game with a little of everything.
system: mud-and-brass
stats: {move: 5, aim: 4+, plate: 5+, nerve: 7}
weapon_stats: {punch: 0, damage: 1}
also_called: {plate: [Armour, Sv]}
default_weapon: {name: Musket, range: 18, shots: 2}
traits:
  steady: It rolls its 1s to hit again.
engaged_within: 1
turn:
  order: sides
  activates: unit
  actions: 2
  phases:
    - {phase: march, actions: [move, rally, scenario]}
    - {phase: battle, actions: [shoot, charge]}
actions:
  - {action: move, once: true}
  - {action: rally, when: model.rattled, test: nerve, clear: rattled}
  - {action: shoot, attack: volley, ends: true, unless: {when: model.engaged, because: is engaged}}
  - {action: charge, move: 2d6, attack: brawl, ends: true}
attacks:
  volley:
    dice: weapon.shots
    steps:
      - step: hit
        needs: attacker.aim
        fails_on: 1
        modifiers:
          - {when: 2 * range > weapon.range, add: -1, because: long range}
        reroll: {when: attacker.has("steady"), then: ones}
        critical: {on: 6, skip: [save]}
      - {step: save, by: target, needs: target.plate + weapon.punch - cover}
    damage: weapon.damage
  brawl:
    reach: 1
    dice: 1
    steps:
      - {step: clash, roll: d10, adds: attacker.charged, against: 0, both_ways: true}
    damage: d3
    spill: true
tests:
  nerve: {roll: 2d6, at_most: model.nerve}
conditions:
  rattled: {bars: charge, text: It will not charge.}
effects:
  - {effect: losses, at: after-being-attacked, when: model.half_strength, test: nerve, failed: {gain: rattled}}
behaviours:
  overwatch: {test: nerve}
stand_ins:
  command: nerve
  strength: 4
  hit: {attack: volley, from_step: save, weapon: {punch: strength - 4}}
  wound: 1
  bystanders: {nerve: command}
