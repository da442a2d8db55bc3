# A starter to copy and change. docs/reference/rulebooks.md explains every key.
format: battlemap-rulebook/1
name: Hit, wound, save
description: >-
  A starter for games in which a whole army moves, shoots, charges and fights, and then the other does. It is not any
  published game.
system: hit-wound-save

# Each stat has a default. A 7+ is a roll that is never made. Control is for scenarios that hold objectives by it.
stats: {move: 6, toughness: 4, save: 4+, ward: 7+, shrug: 7+, leadership: 7+, control: 1}
weapon_stats: {skill: 4+, strength: 4, ap: 0, damage: 1}    # an AP of -1 makes a save one worse
also_called:                                                # the columns of rosters and spreadsheets
  move: M
  toughness: T
  save: SV
  ward: [Invulnerable save, Inv, InSv]
  wounds: W
  leadership: LD
  control: OC
  shots: [A, Attacks]
  skill: [BS, WS]
  strength: S
  damage: D
default_weapon: {name: Rifle, range: 24}

# A trait does nothing until a `when` below asks for it.
traits:
  drilled: The model rolls its 1s to hit again.
  light: The weapon may fire after an advance.
  braced: The weapon has +1 to hit if its bearer has not moved.
  rapid: The weapon has one more shot within half its range.
  spray: The weapon hits without a roll.
  bursting: A 6 to hit with the weapon is two hits.
  venomous: A 6 to hit with the weapon wounds without a roll.
  paired: The weapon rolls its failures to wound again.

engaged_within: 1
turn:
  order: sides
  activates: unit
  actions: 3                    # a move, a shot, and a charge or a fight
  phases:
    - {phase: movement, actions: [move, advance, fall-back, scenario]}
    - {phase: shooting, actions: shoot}
    - {phase: charge, actions: charge}
    - {phase: fight, actions: fight}
actions:
  - action: move
    once: true
    unless:
      - {when: model.took("advance"), because: has advanced}
      - {when: model.engaged and not model.falling_back, because: must fall back to leave the fight}
  - action: advance
    move: model.move + d6
    once: true
    unless:
      - {when: model.took("move"), because: has moved}
      - {when: model.engaged, because: is engaged}
  - {action: fall-back, when: model.engaged, cost: 0, once: true, gain: falling-back}
  - action: shoot
    attack: shooting
    once: true
    unless: {when: model.engaged, because: is engaged}
  - action: charge              # a move with an attack: if the dice fall short, nobody moves
    move: 2d6
    attack: melee
    ends: true
    unless:
      - {when: model.took("advance"), because: has advanced}
      - {when: model.engaged, because: is engaged}
  - {action: fight, attack: melee, ends: true, when: model.engaged}
engage_only_to_fight: true      # so a unit gets into a fight by a charge, and not by any move

attacks:
  shooting:
    unless:
      - {when: target.engaged, because: is in close combat}
      - {when: attacker.took("advance") and not weapon.has("light"), because: can be shot only with light weapons after an advance}
    weapons: all
    dice:
      - {when: weapon.has("rapid") and 2 * range <= weapon.range, then: weapon.shots + 1}
      - weapon.shots            # a number, or dice such as d6
    steps:
      - step: hit
        when: not weapon.has("spray")
        needs: weapon.skill
        fails_on: 1
        passes_on: 6
        modifiers:
          - {when: weapon.has("braced") and attacker.moved = 0, add: 1, because: braced}
          - {when: attacker.shaken, add: -1, because: shaken}
        reroll: &drill {when: attacker.has("drilled"), then: ones}    # &drill names this, and *drill repeats it
        critical: &sixes
          - {when: weapon.has("bursting"), on: 6, extra: 1}
          - {when: weapon.has("venomous"), on: 6, skip: wound}
      - &wound
        step: wound
        needs:                  # the first that holds
          - {when: weapon.strength >= 2 * target.toughness, then: 2+}
          - {when: weapon.strength > target.toughness, then: 3+}
          - {when: weapon.strength = target.toughness, then: 4+}
          - {when: 2 * weapon.strength > target.toughness, then: 5+}
          - 6+
        reroll: {when: weapon.has("paired"), then: failures}
      # The better of two saves: just one of these `when`s holds. `cover` counts as 1 or 0.
      - &save
        step: save
        by: target
        when: target.ward >= min(7, target.save - weapon.ap - cover)
        needs: target.save
        fails_on: 1
        modifiers:
          - {add: weapon.ap, because: AP}
          - {when: cover, add: 1, because: cover}
      - &ward
        step: ward
        by: target
        when: target.ward < min(7, target.save - weapon.ap - cover)
        needs: target.ward
      - &shrug {step: shrug, by: target, per: wound, when: target.shrug < 7, needs: target.shrug}
    damage: weapon.damage
  melee:                        # with weapons whose range is 0
    reach: 1
    fighters_within: 3
    weapons: best
    dice: weapon.shots
    strikes_back: survivors
    steps:
      - step: hit
        needs: weapon.skill
        fails_on: 1
        passes_on: 6
        modifiers: {when: attacker.shaken, add: -1, because: shaken}
        reroll: *drill
        critical: *sixes
      - *wound
      - *save
      - *ward
      - *shrug
    damage: weapon.damage

tests:
  leadership: {roll: 2d6, needs: model.leadership}
conditions:
  falling-back: {lasts: round, bars: [shoot, charge, fight], text: It may move out of the fight.}
  shaken: {lasts: round, bars: charge, text: It has −1 to hit.}
effects:
  - {effect: nerve, at: round-start, when: model.half_strength, test: leadership, failed: {gain: shaken}}

# What a scenario means here when it asks for a Command check, a Strength, a hit or a civilian.
stand_ins:
  command: leadership
  strength: model.toughness
  hit: {attack: shooting, from_step: wound, weapon: {strength: strength}}
  wound: 1
  bystanders: {toughness: toughness, save: 7, leadership: 13 - command, control: 0}
