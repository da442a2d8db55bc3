name: Rift Lanterns
credit: Rift Lanterns, Open Battle contributors, CC BY 4.0, github.com/pwestling/Web40k. Version 1.3.0, in our words.
ruleset: squads
scenarios: [lantern-grab, snuff-them-out, the-last-lantern]
shared_rulings: [distance, areas, scores, dice]
rulings:
  - A lantern is a 30 mm marker, measured from its edge. It blocks nothing and never moves.
  - >-
    The sides roll off, and take turns to deploy a unit, the winner first. They roll off again as each round begins, and
    the winner goes first.
  - A round of the game is a turn here. All five are played, even if a side has nobody left.
  - >-
    The game lists the starter table's pieces, but their sizes and places are ours. A ruin's tall walls block sight and
    movement. Thickets and barricades slow nobody, and wrecks give no cover.
