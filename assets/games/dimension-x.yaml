name: Dimension X
ruleset: hexes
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
