format: battlemap-force/1
name: Trade Escort
system: dystopian-wars
description: >-
  Many small squadrons and no capital ship, for screening a convoy. 800 points.
models:
  - name: Cruiser
    unit: Van
    base: rect:3x0.8
    height: 0.75
    cost: 70
    move: 8
    range: 32
    wounds: 5
    leader: true
    traits: [naval, medium]
    ship:
      dr: 5
      cr: 8
      ap: 4
      aa: 5
      guns:
        - {name: Turret, arc: fore-270, dice: [4, 4, 3, 2]}
        - {name: Broadside, arc: broadside, dice: [4, 3, 2]}
  - name: Cruiser
    unit: Van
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
  - name: Cruiser
    count: 2
    unit: Rearguard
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
    count: 3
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
    count: 3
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
  - name: Corvette
    count: 4
    unit: Sloops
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
