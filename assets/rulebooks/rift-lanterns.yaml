format: battlemap-rulebook/1
name: Rift Lanterns
description: >-
  A small game for two warbands of 100 points. A unit may move, and then shoot or fight. Ruins, barricades and
  thickets give cover, and wrecks block sight and movement.
credit: Rift Lanterns, Open Battle contributors, CC BY 4.0, github.com/pwestling/Web40k. Version 1.3.0, in our words.
system: rift-lanterns

stats: {shoot: 1, fight: 1, hit: 4+, save: 5+}      # Shoot and Fight are numbers of dice
default_weapon: {name: Ranged weapon, range: 18}    # a model's own `range` replaces this, and 0 leaves it none
traits:
  shieldwall: Its saves against shooting need one less.
  regrow: As each round starts, each wounded model gets a wound back.
  overcharge: The unit may shoot with two more dice, and then takes a wound for each 1 that it rolls.
  veiled: No shot from beyond 12″ may target it.

engaged_within: 1
cover_by_touch: true
units: {in_cover: most}

turn: {order: alternate, activates: unit, actions: 2}
actions:
  - {action: move, once: true}
  - action: shoot
    attack: shooting
    ends: true
    when: model.shoot > 0
    unless: {when: model.engaged, because: has an enemy within 1″}
  - action: overcharge
    attack: shooting
    ends: true
    when: model.has("overcharge")
    unless: {when: model.engaged, because: has an enemy within 1″}
  - {action: fight, attack: fighting, ends: true, when: model.fight > 0}

attacks:
  shooting:
    unless: {when: target.has("veiled") and range > 12, because: is Veiled beyond 12″}
    dice: attacker.shoot
    extra_dice: 2 * attacker.using("overcharge")
    steps:
      - step: hit
        needs: attacker.hit
        modifiers: {when: cover, add: -1, because: cover}
      - step: save
        by: target
        needs: target.save
        modifiers: {when: target.has("shieldwall"), add: 1, because: Shieldwall}
  fighting:
    reach: 1
    dice: attacker.fight
    strikes_back: survivors
    steps:
      - {step: hit, needs: attacker.hit}
      - {step: save, by: target, needs: target.save}

effects:
  - {effect: regrow, at: round-start, when: model.has("regrow") and model.wounds_left < model.wounds, heal: 1}
  - {effect: overcharge, at: after-attacking, when: model.took("overcharge") and not melee and ones > 0, wounds: ones}

# The rest is ours, for the scenarios of other games. Rift Lanterns' own missions need none of it.
tests:
  nerve: {needs: model.hit}
stand_ins:
  command: nerve
  strength: 3 + model.wounds
  hit: {attack: fighting, from_step: save}
  wound: 1
  bystanders: {shoot: 0, fight: 0, save: 9 - toughness}
