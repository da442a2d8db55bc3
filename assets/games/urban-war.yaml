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
