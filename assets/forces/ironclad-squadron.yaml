format: battlemap-force/1
name: Ironclad Squadron
system: dystopian-wars
description: >-
  Three battlecruisers behind a screen of small craft, for forcing a passage or a harbour. 800 points.
models:
  - name: Battlecruiser
    unit: Flagship
    base: rect:4x1
    height: 1
    cost: 170
    move: 8
    range: 32
    wounds: 7
    leader: true
    traits: [naval, large]
    ship:
      dr: 6
      cr: 10
      ap: 9
      aa: 8
      guns:
        - {name: Fore turret, arc: fore-270, dice: [11, 9, 6, 3]}
        - {name: Torpedoes, arc: fore, dice: [8, 7, 5]}
        - {name: Broadside, arc: broadside, dice: [7, 5]}
  - name: Battlecruiser
    unit: Van
    base: rect:4x1
    height: 1
    cost: 170
    move: 8
    range: 32
    wounds: 7
    traits: [naval, large]
    ship:
      dr: 6
      cr: 10
      ap: 9
      aa: 8
      guns:
        - {name: Fore turret, arc: fore-270, dice: [11, 9, 6, 3]}
        - {name: Torpedoes, arc: fore, dice: [8, 7, 5]}
        - {name: Broadside, arc: broadside, dice: [7, 5]}
  - name: Battlecruiser
    unit: Rearguard
    base: rect:4x1
    height: 1
    cost: 170
    move: 8
    range: 32
    wounds: 7
    traits: [naval, large]
    ship:
      dr: 6
      cr: 10
      ap: 9
      aa: 8
      guns:
        - {name: Fore turret, arc: fore-270, dice: [11, 9, 6, 3]}
        - {name: Torpedoes, arc: fore, dice: [8, 7, 5]}
        - {name: Broadside, arc: broadside, dice: [7, 5]}
  - name: Destroyer
    count: 4
    unit: Destroyers
    base: rect:2x0.5
    height: 0.5
    cost: 35
    move: 12
    range: 24
    wounds: 3
    traits: [naval, small]
    ship:
      dr: 4
      cr: 6
      ap: 1
      aa: 4
      guns:
        - {name: Turret, arc: fore-270, dice: [3, 2, 1]}
  - name: Torpedo Boat
    count: 6
    unit: Torpedo Boats
    base: rect:1.25x0.5
    height: 0.5
    cost: 25
    move: 14
    range: 16
    wounds: 3
    traits: [naval, small]
    ship:
      dr: 3
      cr: 5
      ap: 1
      aa: 3
      guns:
        - {name: Torpedoes, arc: fore, dice: [3, 2]}
