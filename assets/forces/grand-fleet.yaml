format: battlemap-force/1
name: Grand Fleet
system: dystopian-wars
description: >-
  A dreadnought and monitors: slow, and deadly at long range. 1,200 points.
models:
  - name: Dreadnought
    unit: Flagship
    base: rect:5.5x1.5
    height: 1.5
    cost: 280
    move: 5
    range: 32
    wounds: 10
    leader: true
    traits: [naval, massive]
    ship:
      dr: 7
      cr: 12
      ap: 10
      aa: 10
      guns:
        - {name: Fore turret, arc: fore-270, dice: [12, 11, 9, 7]}
        - {name: Mid turret, arc: broadside, dice: [12, 11, 9, 7]}
        - {name: Aft turret, arc: aft-270, dice: [12, 11, 9, 7]}
        - {name: Broadside, arc: broadside, dice: [9, 7]}
  - name: Battleship
    unit: Battleship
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
  - name: Monitor
    count: 3
    unit: Monitors
    base: rect:2.5x1
    height: 0.6
    cost: 80
    move: 6
    range: 32
    wounds: 5
    traits: [naval, medium]
    ship:
      dr: 5
      cr: 8
      ap: 3
      aa: 5
      guns:
        - {name: Turret, arc: all-round, dice: [5, 5, 4, 3]}
        - {name: Mortar, arc: fore, dice: [1, 3, 3, 2]}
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
  - name: Frigate
    count: 5
    unit: Pickets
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
