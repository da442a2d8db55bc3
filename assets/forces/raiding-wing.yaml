format: battlemap-force/1
name: Raiding Wing
system: dystopian-wars
description: >-
  Two flights of fast bombers, for striking at something far away. 800 points.
models:
  - name: Wing Leader
    unit: First Flight
    base: rect:1.5x1.5
    height: 0.75
    cost: 100
    move: 13
    range: 16
    wounds: 5
    leader: true
    traits: [flyer, medium]
    ship:
      dr: 4
      cr: 8
      ap: 3
      aa: 5
      guns:
        - {name: Bombs, arc: all-round, dice: [6]}
        - {name: Rockets, arc: fore, dice: [5, 4]}
  - name: Fast Bomber
    count: 3
    unit: First Flight
    base: rect:1.5x1.5
    height: 0.75
    cost: 100
    move: 13
    range: 16
    wounds: 5
    traits: [flyer, medium]
    ship:
      dr: 4
      cr: 8
      ap: 3
      aa: 5
      guns:
        - {name: Bombs, arc: all-round, dice: [6]}
        - {name: Rockets, arc: fore, dice: [5, 4]}
  - name: Fast Bomber
    count: 4
    unit: Second Flight
    base: rect:1.5x1.5
    height: 0.75
    cost: 100
    move: 13
    range: 16
    wounds: 5
    traits: [flyer, medium]
    ship:
      dr: 4
      cr: 8
      ap: 3
      aa: 5
      guns:
        - {name: Bombs, arc: all-round, dice: [6]}
        - {name: Rockets, arc: fore, dice: [5, 4]}
