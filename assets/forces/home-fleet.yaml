format: battlemap-force/1
name: Home Fleet
system: dystopian-wars
description: >-
  A battleship, with cruisers, frigates and a pair of bombers. It fights best broadside on. 800 points.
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
  - name: Cruiser
    count: 3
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
  - name: Corvette
    count: 4
    unit: Corvettes
    base: rect:1.25x0.5
    height: 0.5
    cost: 25
    move: 13
    range: 16
    wounds: 3
    traits: [naval, small]
    ship:
      dr: 3
      cr: 5
      ap: 2
      aa: 3
      guns:
        - {name: Bow gun, arc: fore-270, dice: [2, 1]}
  - name: Bomber
    count: 2
    unit: Bombers
    base: rect:1.5x1.5
    height: 0.75
    cost: 85
    move: 10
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
