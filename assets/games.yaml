# What scenarios share. Each is completed from here as it loads.
# `rules` has the name, text and default settings of rules that a scenario of any game may give by their id alone.
# Each of `games` has a file in `games/`, named for a scenario's `system`, with the rest:
#   credit          whose game it is, for each scenario that gives no credit of its own
#   ruleset         how its models move and fight, if not as skirmishers
#   samples         the game whose sample forces it borrows, having none of its own
#   scenarios       the bundled files, in the order of their book
#   shared_rulings  those of this file that hold for it
#   rulings         our further rulings for every scenario of the game
#   rules           further rules that its scenarios may give by their id alone
#   own_words       a rule's text in this game's terms, where the text that any game may borrow does without them
#   rule_rulings    our ruling on a rule, for the scenarios that use it
#   optional_rules  those that players may add to any of its scenarios
#   prizes          for such a rule, the scoring lines that players may give a worth to

games: [urban-war, dystopian-wars, warhammer-40k, infinity, dimension-x, rift-lanterns, tournament]

shared_rulings:
  distance: >-
    Distance is horizontal, between the nearest points of two bases, and “within” includes the limit itself.
    Lengths a thousandth of an inch apart are equal, and bases a fiftieth of an inch apart are in contact.
  areas: >-
    A model deploys with its whole base in the zone. A marker is where its centre is, carried or not. Anything
    else is in an area when any part of its base is, unless the scenario says otherwise.
  exits: A model exits when its base reaches its exit edge and its player chooses to leave.
  scores: >-
    Scoring lines add up, halves are kept, and equal scores are a draw. A model is alive if it was not killed:
    on the table, exited, withdrawn or in reserve.
  dice: Tied roll-offs are rolled again. A direction die can point any way at all.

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
      When a shot without a template hits the protected model, a friend on Overwatch that could reach the line of fire
      with a plain move may try to shield it. If it passes a Command check, it moves just onto that line and takes the
      hit. One attempt for each enemy activation.
    settings: {protects: leader}
  break-point:
    name: Break point
    text: Losses of $percent% or more bring checks for strategic withdrawal.
    settings: {percent: 50}
  capturing-models:
    name: Capturing models
    text: >-
      A wanted model that is wounded in close combat is knocked out instead, if its attacker chooses. It is then
      carried like loot.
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
      Models with the trait “$carriers” carry them. One that ends a turn touching a target, free of panic, shock and
      close combat, may set a charge. A turn later it destroys that target, and every model within $blast″ suffers a
      Strength $strength hit.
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
      nor in close combat, may give up its whole activation to turn it over. A device is destroyed and a blank
      removed.
    settings: {marker: counter, real: 5, blank: 4}
    counts: device
  loot:
    name: Loot
    text: >-
      A model may pick up any $marker that it touches, and can carry one at a time. It drops it if it is killed. A
      carrier below Strength $full_speed_strength moves at half speed, but two who begin a turn touching each other
      and the load may share it at full speed. The smallest models cannot carry anything.
    settings: {marker: loot, full_speed_strength: 5}
  morale-bonus:
    name: Morale bonus
    text: Add $bonus to checks of morale.
    settings: {bonus: 1}
  non-combatant:
    name: Non-combatant
    text: Each $marker is unarmed, and has Toughness $toughness, Wounds $wounds and Command $command.
    settings: {marker: civilian, toughness: 3, wounds: 1, command: 5}
  recycling:
    name: Recycling
    text: As a turn begins, last turn's dead may return in their side's zone and act as usual.
  reinforced-foundation:
    name: Reinforced foundation
    text: Nothing can tunnel up $within″ or less from any $marker.
    settings: {marker: objective, within: 8}
  reinforcements:
    name: Reinforcements
    text: >-
      Everything held back may be placed in the reinforcement zone as turn $turn begins, and can act at once.
    settings: {turn: 3, zone: reinforcements}
  scattered-deployment:
    name: Scattered
    text: A model that lands on impassable terrain goes to its nearest edge.
  scouting:
    name: Scouting
    text: >-
      A model that sees an objective within $range″, and is neither panicked nor in close combat, may spend an action
      on it. Passing a Command check discovers that one objective. Walking in discovers it with no action or check.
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
      Once a turn, a model that moves into contact with the vehicle may take a Command check to fix a charge, which
      wrecks a track after the vehicle next moves. With one of its two tracks gone it has half speed, and with both it
      is immobilised.
    settings: {vehicle: trol}
    counts: track
  trol:
    name: The TROL
    text: >-
      When everyone else has acted the vehicle drives 1″ to $move″ towards its exit, straight if it can and otherwise
      by the shortest clear way round, turning once by up to 90°. Rough ground and obstacles up to 1″ high do not slow
      it. Any model that it touches, on either side, must pass a Command check or suffer a Strength $strength hit;
      survivors step to its nearer flank. It fires nothing, and only charges fixed to its tracks hurt it.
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

# The scenarios that each release added, the earliest first. One that is added later, listed here yet or not,
# takes no name from an earlier one, and no name or id from a scenario of the user's.
released:
  "0.1.0": [
    urban-war/vendetta, urban-war/three-sisters, urban-war/domination, urban-war/pillage, urban-war/salvage,
    urban-war/capture-the-flag, urban-war/search-and-rescue, urban-war/assassination, urban-war/kidnapping,
    urban-war/atrocity, urban-war/flank-march, urban-war/breakthrough, urban-war/escape, urban-war/regroup,
    urban-war/killing-jar, urban-war/recon, urban-war/forward-observation, urban-war/bug-hunt,
    urban-war/blaze-of-glory, urban-war/drop-zone, urban-war/the-last-fortress, urban-war/sabotage, urban-war/havoc,
    urban-war/juggernaut, dystopian-wars/ambush, dystopian-wars/assassination, dystopian-wars/battlefield-supremacy,
    dystopian-wars/convoy-duty, dystopian-wars/epic-conflict, dystopian-wars/escape-to-base,
    dystopian-wars/fields-of-blood, dystopian-wars/home-base-assault, dystopian-wars/land-grab,
    dystopian-wars/meeting-engagement, dystopian-wars/reconnaissance, dystopian-wars/running-the-gauntlet,
    dystopian-wars/vigorous-diplomacy, dystopian-wars/stronghold-attack, warhammer-40k/front-line,
    infinity/the-brawl, dimension-x/running-the-gauntlet, dimension-x/a-path-to-victory,
  ]
