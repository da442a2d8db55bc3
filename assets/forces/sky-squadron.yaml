format: battlemap-force/1
name: Sky Squadron
system: dystopian-wars
description: >-
  Flyers only, so it suits any table and ignores the terrain. 800 points.
models:
  - name: Airship
    unit: Flagship
    base: rect:4x1.5
    height: 1.5
    cost: 140
    move: 7
    range: 24
    wounds: 6
    leader: true
    traits: [flyer, large]
    ship:
      dr: 6
      cr: 9
      ap: 6
      aa: 7
      guns:
        - {name: Turret, arc: all-round, dice: [8, 7, 5]}
        - {name: Broadside, arc: broadside, dice: [9, 7, 4]}
  - name: Sky Cruiser
    count: 3
    unit: Sky Cruisers
    base: rect:2.75x1
    height: 1
    cost: 80
    move: 9
    range: 24
    wounds: 5
    traits: [flyer, medium]
    ship:
      dr: 4
      cr: 8
      ap: 4
      aa: 5
      guns:
        - {name: Turret, arc: fore-270, dice: [4, 3, 2]}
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
  - name: Scout Flyer
    count: 4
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
  - name: Sky Cutter
    count: 4
    unit: Cutters
    base: rect:1.5x0.6
    height: 0.5
    cost: 32.5
    move: 12
    range: 16
    wounds: 3
    traits: [flyer, small]
    ship:
      dr: 3
      cr: 6
      ap: 2
      aa: 4
      guns:
        - {name: Turret, arc: all-round, dice: [3, 2]}
