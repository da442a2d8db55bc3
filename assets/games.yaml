# What the scenarios of one game share. A scenario is completed from here as it loads, by its `system`:
#   scenarios     the bundled files, in the order of their book
#   rulings       our rulings for every scenario of the game
#   rules         the name, text and default settings of each rule that a scenario may give by its id alone
#   rule_rulings  our ruling on a rule, for the scenarios that use it
#   optional_rules  those that players may add to any of its scenarios

everywhere:
  - &distance >-
    Distance is horizontal, between the nearest points of two bases, and “within” includes the limit itself.
    Lengths a thousandth of an inch apart are equal, and bases a fiftieth of an inch apart are in contact.
  - &areas >-
    A model deploys with its whole base in the zone. A marker is where its centre is, carried or not. Anything
    else is in an area when any part of its base is, unless the scenario says otherwise.
  - &exits A model exits when its base reaches its exit edge and its player chooses to leave.
  - &scores >-
    Scoring lines add up, halves are kept, and equal scores are a draw. A model is alive if it was not killed:
    on the table, exited, withdrawn or in reserve.
  - &dice Tied roll-offs are rolled again. A direction die can point any way at all.

games:
  urban-war:
    name: Urban War
    scenarios: [
      vendetta, three-sisters, domination, pillage, salvage, capture-the-flag, search-and-rescue,
      assassination, kidnapping, atrocity, flank-march, breakthrough, escape, regroup, killing-jar,
      recon, forward-observation, bug-hunt, blaze-of-glory, drop-zone, the-last-fortress,
      sabotage, havoc, juggernaut,
    ]
    rulings:
      - *distance
      - *areas
      - *exits
      - *scores
      - *dice
      - >-
        A turn has Overwatch, Snap-fire and Lock-fire phases. It ends in this order: the TROL moves, old charges
        explode, new ones are placed, turn scoring, withdrawal checks (both sides may fail), endings.
      - The leader is the model marked so, or else the costliest.
    optional_rules: [aerial-insertion, bodyguard, capturing-models, capturing-objectives, loot, non-combatant]
    rule_rulings:
      aerial-insertion: >-
        A model lands with any part of its base in range, on the highest level at its own place. Added to
        another scenario, the drop takes the side's whole force, and comes after the enemy has deployed.
      break-point: >-
        A break point is a share of starting points. A side that has lost that much checks on its best Command
        as each turn ends, and withdraws if it fails. Sentries count in neither the losses nor the total.
      bodyguard: >-
        A shot's path is the shortest line between the two bases or, if that is blocked, another clear one. A
        base reaches it by touching it, seen from above. A try at Shielding uses up the model's Overwatch.
      capturing-models: >-
        The leader is the wanted model. One that is knocked out has not been killed, but a side with only
        captives left is wiped out.
      capturing-objectives: >-
        Where two descriptions fit an objective, unoccupied comes before contested, and contested before occupied.
      loot: >-
        A model carries one marker, which is then at its centre, or midway between two who share it. One that is
        killed, panics, leaves or withdraws drops it there. Picking up and putting down cost nothing, but a move
        that is partly laden is paid for partly at half speed. Markers are picked up only on the same level.
      non-combatant: A non-combatant has Move 4, Toughness 3, Wounds 1 and Command 5.
      demo-charges: >-
        A charge placed as one turn ends explodes as the next ends, and cannot be defused. Profiles with the
        trait “grunt” carry charges, as many as they need. A destroyed target stays on the table as a wreck.
        A charge that has not exploded when the game ends does nothing.
    rules:
      break-point:
        name: Break point
        text: Losses of $percent% or more bring checks for strategic withdrawal.
        settings: {percent: 50}
      aerial-insertion:
        name: Aerial insertion
        text: >-
          Name a point and scatter it $scatter″ in a random direction, adding a second $scatter if the first
          shows any of $again. Land within $within″ of the result, or as near as there is room, on the top level of any
          terrain there. If it is off the table, land all that fit; the others arrive in turn $late_turn, within $within″
          of the nearest edge. Special deployment rules still work. Landing in contact starts a close combat.
        settings: {scatter: d10, again: [1, 2, 9, 10], within: 4, late_turn: 2}
      bodyguard:
        name: Bodyguard
        text: >-
          When a shot without a template hits the protected model, a friend on Overwatch that could reach the
          line of fire with a plain Move may try to Shield. If it passes a Command check, modified as for a
          Disruption Shot, it moves just onto that line and takes the hit. One attempt for each enemy activation.
        settings: {protects: leader}
      capturing-models:
        name: Capturing models
        text: >-
          A wanted model that is wounded by a Force Baton, an Ironglass Earsplitter grenade or an improvised
          weapon (which anyone can use) is knocked out, and is then carried like loot.
        settings: {wanted: leader, weapons: [force-baton, ironglass-earsplitter, improvised]}
        counts: captive
      capturing-objectives:
        name: Capturing objectives
        text: >-
          Look at the models in or touching an objective. One side occupies it if it has an unpanicked model
          there and the enemy has nobody. It is contested if both sides are there, or if everyone there is in
          close combat. It is unoccupied if it is empty, or if everyone there has panicked.
        settings: {marker: objective}
      loot:
        name: Loot
        text: >-
          Touch a marker to pick it up; Size 1 and Impetuous models cannot. A carrier below Strength
          $full_speed_strength moves at half speed, special movement included. Two such friends who begin a turn
          touching each other and the marker may share it at full speed as a weapon team: they can only move,
          rush or shoot, and just one of them fires. No loot passes through a Koralon portal.
        settings: {marker: loot, full_speed_strength: 5}
      non-combatant:
        name: Non-combatant
        text: A civilian has a Punk Militia's profile, without its weapons, gear or special rules.
        settings: {marker: civilian, toughness: 3, wounds: 1, command: 5}
      reinforcements:
        name: Reinforcements
        text: >-
          Everything held back is placed in the reinforcement zone as turn $turn begins, and can act at once.
        settings: {turn: 3, zone: reinforcements}
      demo-charges:
        name: Demolition charges
        text: >-
          Only basic troopers carry them: Secutors, Auxilia, Legionnaires, Androsynths, Retainers, Suppressors
          and Colonial Marines. One that ends a turn touching a target, free of panic, shock and close combat, may
          set a charge. A turn later it destroys that target, and every model within $blast″ suffers a Strength
          $strength hit.
        settings: {marker: objective, carriers: grunt, blast: 8, strength: 6}
      reinforced-foundation:
        name: Reinforced foundation
        text: No Hydra Surface Vent can open $within″ or less from any $marker.
        settings: {marker: objective, within: 8}

  dystopian-wars:
    name: Dystopian Wars
    scenarios: [
      ambush, assassination, battlefield-supremacy, convoy-duty, epic-conflict, escape-to-base,
      fields-of-blood, home-base-assault, land-grab, meeting-engagement, reconnaissance,
      running-the-gauntlet, vigorous-diplomacy, stronghold-attack,
    ]
    rulings:
      - *distance
      - *areas
      - *exits
      - *scores
      - *dice
      - The table is 72″ × 48″, with its long edges south and north. A short edge that matters is the east one.
      - >-
        Normal victory points are an enemy model's cost if it is destroyed, half if it has half its hull points
        or fewer, and double if it is taken as a prize.
    rules:
      end-of-turn:
        name: Endings
        text: The game can end only when a turn does.
      tiny-flyers:
        name: Tiny flyers
        text: >-
          A force has $per_squadron tokens for each squadron, to a limit of $most, of which $spotters at most are
          reconnaissance planes.
        settings: {per_squadron: 2, most: 10, spotters: 2}
      commodore-roll:
        name: Commodores
        text: Roll a $dice ahead of choosing forces. On $at_most or less every force has a Commodore; otherwise none has.
        settings: {dice: d6, at_most: 3}

  warhammer-40k:
    name: Warhammer 40,000
    scenarios: [front-line]
    rulings: [*distance, *areas, *scores, *dice]

  infinity:
    name: Infinity
    scenarios: [the-brawl]
    rulings: [*distance, *areas, *scores, *dice]

  dimension-x:
    name: Dimension X
    scenarios: [running-the-gauntlet, a-path-to-victory]
    rulings:
      - The published maps, counters and cards are not given. The map, the units and the cards here are our own.
      - >-
        A hex holds one unit. Entering costs half a point on a road, 1 if clear and 2 if rough or wooded; lava
        cannot be entered. Woods and buildings block sight.
    rules:
      alien-deck:
        name: The Kay’otz
        text: >-
          The aliens run themselves. Each turn one of $cards activation cards says which of them act and how.
          One Mission Goal card of $goals, drawn in secret, gives their way to win.
        settings: {cards: 12, goals: 4}
        counts: [activation-card, mission-goal]
