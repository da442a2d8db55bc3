format: battlemap-force/1
name: Coastal Command
system: dystopian-wars
description: >-
  Three forts, and the ships that guard them. 1,200 points.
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
  - name: Fort
    unit: North Fort
    base: rect:2.5x2.5
    height: 1.5
    cost: 90
    move: 0
    range: 32
    wounds: 6
    traits: [fortification, medium]
    ship:
      dr: 5
      cr: 9
      ap: 6
      aa: 6
      guns:
        - {name: Turret, arc: all-round, dice: [9, 8, 6, 4]}
  - name: Fort
    unit: Middle Fort
    base: rect:2.5x2.5
    height: 1.5
    cost: 90
    move: 0
    range: 32
    wounds: 6
    traits: [fortification, medium]
    ship:
      dr: 5
      cr: 9
      ap: 6
      aa: 6
      guns:
        - {name: Turret, arc: all-round, dice: [9, 8, 6, 4]}
  - name: Fort
    unit: South Fort
    base: rect:2.5x2.5
    height: 1.5
    cost: 90
    move: 0
    range: 32
    wounds: 6
    traits: [fortification, medium]
    ship:
      dr: 5
      cr: 9
      ap: 6
      aa: 6
      guns:
        - {name: Turret, arc: all-round, dice: [9, 8, 6, 4]}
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
  - name: Scout Flyer
    count: 3
    unit: Scout Flyers
    base: rect:1x1
    height: 0.5
    cost: 30
    move: 14
    range: 16
    wounds: 3
    traits: [flyer, small]
    ship:
      dr: 3
      cr: 6
      ap: 1
      aa: 3
      guns:
        - {name: Cannon, arc: fore, dice: [3, 2]}
