format: battlemap-force/1
name: Ironclad Squadron
system: dystopian-wars
description: >-
  Two battleships behind a screen of lighter ships, for forcing a passage. 800 points.
models:
  - name: Battleship
    unit: Flagship
    base: rect:4.5x1.25
    height: 1.25
    cost: 200
    move: 6
    range: 32
    wounds: 8
    leader: true
    traits: [naval, large]
    ship:
      dr: 6
      cr: 11
      ap: 8
      aa: 9
      guns:
        - {name: Fore turret, arc: fore-270, dice: [11, 9, 7, 5]}
        - {name: Aft turret, arc: aft-270, dice: [11, 9, 7, 5]}
        - {name: Broadside, arc: broadside, dice: [9, 7, 4]}
  - name: Battleship
    unit: Van
    base: rect:4.5x1.25
    height: 1.25
    cost: 200
    move: 6
    range: 32
    wounds: 8
    traits: [naval, large]
    ship:
      dr: 6
      cr: 11
      ap: 8
      aa: 9
      guns:
        - {name: Fore turret, arc: fore-270, dice: [11, 9, 7, 5]}
        - {name: Aft turret, arc: aft-270, dice: [11, 9, 7, 5]}
        - {name: Broadside, arc: broadside, dice: [9, 7, 4]}
  - name: Cruiser
    count: 2
    unit: Cruisers
    base: rect:3x0.8
    height: 0.75
    cost: 70
    move: 8
    range: 32
    wounds: 5
    traits: [naval, medium]
    ship:
      dr: 5
      cr: 8
      ap: 4
      aa: 5
      guns:
        - {name: Turret, arc: fore-270, dice: [4, 4, 3, 2]}
        - {name: Broadside, arc: broadside, dice: [4, 3, 2]}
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
  - name: Frigate
    count: 4
    unit: Frigates
    base: rect:1.5x0.5
    height: 0.5
    cost: 30
    move: 11
    range: 16
    wounds: 3
    traits: [naval, small]
    ship:
      dr: 3
      cr: 6
      ap: 1
      aa: 4
      guns:
        - {name: Turret, arc: all-round, dice: [3, 2]}
