name: Urban War
scenarios: [
  vendetta, three-sisters, domination, pillage, salvage, capture-the-flag, search-and-rescue,
  assassination, kidnapping, atrocity, flank-march, breakthrough, escape, regroup, killing-jar,
  recon, forward-observation, bug-hunt, blaze-of-glory, drop-zone, the-last-fortress,
  sabotage, havoc, juggernaut,
]
shared_rulings: [distance, areas, exits, scores, dice]
rulings:
  - >-
    A turn has Overwatch, Snap-fire and Lock-fire phases. It ends in this order: any vehicle of the scenario
    moves, old charges explode, new ones are placed, turn scoring, withdrawal checks (both sides may fail), endings.
  - The leader is the model marked so, or else the costliest.
optional_rules: [aerial-insertion, bodyguard, capturing-models, capturing-objectives, loot, non-combatant]
prizes:
  capturing-models: [{each: leader, of: enemy, state: captured, points: 50}]
  capturing-objectives: [{each: objective, state: occupied, points: 50}]
  loot: [{each: loot, inside: own, points: 50}]
  non-combatant:
    - {side: blue, each: civilian, state: killed, points: 25}
    - {side: orange, each: civilian, state: surviving, points: 25}
own_words:
  bodyguard: >-
    When a shot without a template hits the protected model, a friend on Overwatch that could reach the line of fire
    with a plain Move may try to Shield. If it passes a Command check, modified as for a Disruption Shot, it moves
    just onto that line and takes the hit. One attempt for each enemy activation.
  capturing-models: >-
    A wanted model that is wounded by a Force Baton, an Ironglass Earsplitter grenade or an improvised weapon (which
    anyone can use) is knocked out, and is then carried like loot.
  demo-charges: >-
    Only basic troopers carry them: Secutors, Auxilia, Legionnaires, Androsynths, Retainers, Suppressors and Colonial
    Marines. One that ends a turn touching a target, free of panic, shock and close combat, may set a charge. A turn
    later it destroys that target, and every model within $blast″ suffers a Strength $strength hit.
  listening-devices: >-
    Of the counters, $real are devices and $blank are blanks. An attacker who starts touching one, neither panicked
    nor in close combat, may give up its whole activation to turn it over, saying so in the Overwatch phase. A device
    is destroyed and a blank removed.
  loot: >-
    Touch a marker to pick it up; Size 1 and Impetuous models cannot. A carrier below Strength $full_speed_strength
    moves at half speed, special movement included. Two such friends who begin a turn touching each other and the
    marker may share it at full speed as a weapon team: they can only move, rush or shoot, and just one of them fires.
    No loot passes through a Koralon portal.
  morale-bonus: Add $bonus to Shock and Morale checks.
  non-combatant: A civilian has a Punk Militia's profile, without its weapons, gear or special rules.
  reinforced-foundation: No Hydra Surface Vent can open $within″ or less from any $marker.
  scouting: >-
    A model that sees an objective within $range″, and is neither panicked nor in close combat, may spend a Snap-fire
    or Lock-fire action on it. Passing a plain Command check discovers that one objective. Walking in discovers it
    with no action or check.
  trackbursters: >-
    Once a turn, a model that moves into contact with the TROL may take a Command check to fix a charge, which wrecks
    a track after the TROL next moves. With one of its two tracks gone it has half speed, and with both it is
    immobilised.
  trol: >-
    When everyone else has acted it drives 1″ to $move″ towards its exit, straight if it can and otherwise by the
    shortest clear way round, turning once by up to 90°. Rough ground and obstacles up to 1″ high do not slow it. Any
    model that it touches, on either side, must pass a Command check or suffer a Strength $strength hit; survivors
    step to its nearer flank. It fires nothing, and only trackbursters hurt it.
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
