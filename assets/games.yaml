# What scenarios share. Each is completed from here as it loads.
# `rules` has the name, text and default settings of every rule that the referee runs, for a scenario of any game.
# `games` has the rest, by the scenario's `system`:
#   scenarios     the bundled files, in the order of their book
#   rulings       our rulings for every scenario of the game
#   rules         further rules that its scenarios may give by their id alone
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

rules:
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
  break-point:
    name: Break point
    text: Losses of $percent% or more bring checks for strategic withdrawal.
    settings: {percent: 50}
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
  demo-charges:
    name: Demolition charges
    text: >-
      Only basic troopers carry them: Secutors, Auxilia, Legionnaires, Androsynths, Retainers, Suppressors
      and Colonial Marines. One that ends a turn touching a target, free of panic, shock and close combat, may
      set a charge. A turn later it destroys that target, and every model within $blast″ suffers a Strength
      $strength hit.
    settings: {marker: objective, carriers: grunt, blast: 8, strength: 6}
  escape-vehicle:
    name: The escape vehicle
    text: >-
      An attacker who begins a turn touching it, neither shocked nor in close combat, may climb aboard. With
      anyone aboard, the attacker may announce the getaway as a turn begins, and is gone when that turn ends;
      after the last turn it leaves anyway. Only while it is manned may defenders attack it, each needing a
      Command check. It has Toughness $toughness and $wounds Wounds.
    settings: {vehicle: vehicle, toughness: 7, wounds: 4}
  escort:
    name: Controlling the target
    text: >-
      Infantry on foot take control of the target by touching it, and it then moves with them. With nobody
      touching it, or both sides, it wanders $wander″ in a random direction, but freezes on $freezes_from or more.
      It takes no Command checks and starts no fights. Nobody may attack it or aim a template at it, though a
      template can still catch it. Each side escorts it off by its own exits.
    settings: {marker: target, wander: d10, freezes_from: 9}
  false-leads:
    name: False leads
    text: >-
      Roll a $dice and divide by $divisor, rounding up: you have that many real markers, and $decoys false ones
      that look the same.
      A model that touches one may turn it over: a false one is removed, and a real one picked up.
    settings: {marker: loot, dice: d10, divisor: 3, decoys: 2}
  fleeing-civilians:
    name: Fleeing civilians
    text: >-
      Civilians rush $rush″ before anyone else acts, steered by whom they see on the way. Seeing nobody, they go
      in a random direction and stop at the table edge. Seeing attackers, they run directly from them, or to
      cover if every way leads closer to one, or else stay. Seeing defenders, they head for the defender's zone. Seeing
      both, they head for that zone or else the nearest defender, whichever first brings them no nearer an attacker,
      and failing that for cover. They never choose to touch an attacker. One that reaches the zone escapes next turn.
    settings: {marker: civilian, rush: 8, refuge: orange}
  fog:
    name: Fog of war
    text: Nobody sees further than $range″.
    settings: {range: 18}
  fortifications:
    name: Fortifications
    text: They give a cover save of $save+. A small one has room for $capacity models at most.
    settings: {save: 6, capacity: 6}
  heavy-losses:
    name: Heavy losses
    text: Losing $points points or more in one turn brings a check for withdrawal.
    settings: {points: 100}
  hidden-setup:
    name: Hidden set-up
    text: >-
      Deploy a numbered counter for each model, and $dummies dummies, keeping the list secret. A counter takes no
      orders and moves up to $move″. When an enemy sees it, swap it for its model, or remove it if it is a dummy.
      A model revealed before it has acted takes an order for the current phase; one revealed as it moves is done
      for the turn. You may reveal your own unactivated counter for free. A dummy reveals nothing: own up to it
      first. Two dummies that see each other both go.
    settings: {dummies: 5, move: 6}
  listening-devices:
    name: Listening devices
    text: >-
      Of the counters, $real are devices and $blank are blanks. An attacker who starts touching one, neither panicked
      nor in close combat, may give up its whole activation to turn it over, saying so in the Overwatch phase. A
      device is destroyed and a blank removed.
    settings: {marker: counter, real: 5, blank: 4}
    counts: device
  loot:
    name: Loot
    text: >-
      Touch a marker to pick it up; Size 1 and Impetuous models cannot. A carrier below Strength
      $full_speed_strength moves at half speed, special movement included. Two such friends who begin a turn
      touching each other and the marker may share it at full speed as a weapon team: they can only move,
      rush or shoot, and just one of them fires. No loot passes through a Koralon portal.
    settings: {marker: loot, full_speed_strength: 5}
  morale-bonus:
    name: Morale bonus
    text: Add $bonus to Shock and Morale checks.
    settings: {bonus: 1}
  non-combatant:
    name: Non-combatant
    text: A civilian has a Punk Militia's profile, without its weapons, gear or special rules.
    settings: {marker: civilian, toughness: 3, wounds: 1, command: 5}
  recycling:
    name: Recycling
    text: As a turn begins, last turn's dead may return in their side's zone and act as usual.
  reinforced-foundation:
    name: Reinforced foundation
    text: No Hydra Surface Vent can open $within″ or less from any $marker.
    settings: {marker: objective, within: 8}
  reinforcements:
    name: Reinforcements
    text: >-
      Everything held back is placed in the reinforcement zone as turn $turn begins, and can act at once.
    settings: {turn: 3, zone: reinforcements}
  scattered-deployment:
    name: Scattered
    text: A model that lands on impassable terrain goes to its nearest edge.
  scouting:
    name: Scouting
    text: >-
      A model that sees an objective within $range″, and is neither panicked nor in close combat, may spend a
      Snap-fire or Lock-fire action on it. Passing a plain Command check discovers that one objective. Walking
      in discovers it with no action or check.
    settings: {marker: objective, range: 12}
  secret-targets:
    name: Secret targets
    text: >-
      Each player numbers their own models in secret and tells the other how many there are. Each then writes
      down $count of the enemy's numbers as targets. Call out a model's number as you deploy it.
    settings: {count: 2, blind: true}
  sentries:
    name: Sentries
    text: While it can, the defender keeps a sentry within $within″ of every objective.
    settings: {marker: objective, within: 6}
  sentry-pairs:
    name: Sentry pairs
    text: The two of a pair deploy within $together″ of each other, and more than $apart″ from every other pair.
    settings: {together: 2, apart: 12}
  support-zones:
    name: Support zones
    text: Models with the trait “$trait” deploy in the support zones, at least $least in each, and nobody else does.
    settings: {trait: support, least: 1}
  surprised:
    name: Surprised
    text: >-
      Only models that have woken can act. In the first three turns the defender wakes $wakes of them, and after that
      all are awake. Nobody wakes to replace a casualty.
    settings: {wakes: [2, 2, 4]}
  trackbursters:
    name: Trackburster charges
    text: >-
      Once a turn, a model that moves into contact with the TROL may take a Command check to fix a charge, which
      wrecks a track after the TROL next moves. With one of its two tracks gone it has half speed, and with both
      it is immobilised.
    settings: {vehicle: trol}
    counts: track
  trol:
    name: The TROL
    text: >-
      When everyone else has acted it drives 1″ to $move″ towards its exit, straight if it can and
      otherwise by the shortest clear way round, turning once by up to 90°. Rough ground and obstacles up to
      1″ high do not slow it. Any model that it touches, on either side, must pass a Command check or suffer
      a Strength $strength hit; survivors step to its nearer flank. It fires nothing, and only trackbursters hurt it.
    settings: {vehicle: trol, move: 6, strength: 8}
  urban-decay:
    name: Urban decay
    text: >-
      As each turn from turn $first_turn begins, roll a $dice: the civilian with that number is lost. If it is being
      carried, or both sides are touching it, each of those models takes a Command check and suffers a Strength
      $strength hit on a failure. One pass is enough to save the civilian.
    settings: {marker: civilian, first_turn: 2, dice: d10, strength: 6}
  voluntary-withdrawal:
    name: Slipping away
    text: Once a side has revealed $revealed enemy models, not counting dummies, its own may leave by its edge.
    settings: {revealed: 5}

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
