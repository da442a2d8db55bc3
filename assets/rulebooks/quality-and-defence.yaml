# A starter to copy and change. docs/reference/rulebooks.md explains every key.
format: battlemap-rulebook/1
name: Quality and defence
description: >-
  A starter for quick games with two stats, in which each unit in turn holds, advances, rushes or charges. It is not
  any published game.
system: quality-and-defence

stats: {move: 6, quality: 4+, defence: 4+}
weapon_stats: {pierce: 0, damage: 1}
also_called:                    # the columns of rosters and spreadsheets
  quality: [Q, Qua]
  defence: [Def, Defense]
  wounds: [W, Tough]
  shots: [A, Attacks]
  pierce: AP
default_weapon: {name: Rifle, range: 24}

# A trait does nothing until a `when` below asks for it.
traits:
  braced: The weapon has +1 to hit when its unit holds.
  savage: When the model charges, each 6 to hit is two hits.
  elusive: Shots at the model from beyond 9″ have −1 to hit.
  steadfast: The model rolls a failed morale test again.

# Two actions make the four choices: only an advance leaves one over, to shoot or fight with.
turn: {order: alternate, activates: unit, actions: 2, first: takes-turns}
actions:
  - {action: advance, move: model.move, once: true}
  - {action: rush, move: model.move * 2, cost: 2}
  - action: shoot
    attack: shooting
    ends: true
    unless: {when: model.engaged, because: is engaged}
  - action: hold
    name: Hold and fire
    attack: shooting
    cost: 2
    unless: {when: model.engaged, because: is engaged}
  - {action: charge, move: model.move * 2, attack: melee, cost: 2}
  - {action: fight, attack: melee, ends: true}
  - {action: rally, when: model.shaken, cost: 2, clear: shaken}
engage_only_to_fight: true      # so a unit gets into a fight by a charge, and not by any move

attacks:
  shooting:
    weapons: all
    dice: weapon.shots
    steps:
      - step: hit
        needs: attacker.quality
        fails_on: 1
        passes_on: 6
        modifiers:
          - {when: weapon.has("braced") and attacker.using("hold"), add: 1, because: braced}
          - {when: target.has("elusive") and range > 9, add: -1, because: elusive}
      - step: block
        by: target
        needs: target.defence
        fails_on: 1
        passes_on: 6
        modifiers:
          - {add: -weapon.pierce, because: piercing}
          - {when: cover, add: 1, because: cover}
    damage: weapon.damage
  melee:                        # with weapons whose range is 0
    reach: 0
    fighters_within: 2
    weapons: all
    dice: weapon.shots
    strikes_back: survivors
    steps:
      - step: hit
        needs:                  # the first that holds
          - {when: attacker.shaken, then: 6+}
          - attacker.quality
        fails_on: 1
        passes_on: 6
        critical: {when: attacker.has("savage") and attacker.using("charge"), on: 6, extra: 1}
      - step: block
        by: target
        needs: target.defence
        fails_on: 1
        passes_on: 6
        modifiers: {add: -weapon.pierce, because: piercing}
    damage: weapon.damage

tests:
  morale:
    needs: model.quality
    reroll: {when: model.has("steadfast"), then: failures}
conditions:
  shaken:                       # it lasts until something clears it, which only `rally` does
    text: It hits only on a 6 when it strikes back.
    bars: [advance, rush, shoot, hold, charge, fight, scenario]
effects:                        # in this order, so that one fight cannot both shake and rout
  - {effect: rout, at: after-being-attacked, when: model.shaken and melee and wounds_lost > wounds_dealt, rout: true}
  - effect: morale
    at: [after-attacking, after-being-attacked]
    when: model.half_strength and wounds_lost > wounds_dealt and not model.shaken
    test: morale
    failed: {gain: shaken}

# What a scenario means here when it asks for a Command check, a Strength, a hit or a civilian.
stand_ins:
  command: morale
  strength: 3 + model.wounds
  hit: {attack: shooting, from_step: block, weapon: {pierce: "max(0, strength - 5)"}}
  wound: 1
  bystanders: {quality: 10 - command, defence: 9 - toughness}
