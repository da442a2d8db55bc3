name: Dystopian Wars
ruleset: fleet
scenarios: [
  ambush, assassination, battlefield-supremacy, convoy-duty, epic-conflict, escape-to-base,
  fields-of-blood, home-base-assault, land-grab, meeting-engagement, reconnaissance,
  running-the-gauntlet, vigorous-diplomacy, stronghold-attack,
]
shared_rulings: [distance, areas, exits, scores, dice]
rulings:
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
