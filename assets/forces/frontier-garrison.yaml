format: battlemap-force/1
name: Frontier Garrison
system: dystopian-wars
description: >-
  Three forts ashore, with tanks and guns between them. 1,180 points.
models:
  - name: Landship
    unit: Landship
    base: rect:3.5x2
    height: 1.5
    cost: 200
    move: 5
    range: 32
    wounds: 8
    leader: true
    traits: [land, large]
    ship:
      dr: 6
      cr: 11
      ap: 8
      aa: 8
      guns:
        - {name: Main turret, arc: fore-270, dice: [12, 10, 7, 5]}
        - {name: Mortar, arc: all-round, dice: [6, 8, 8, 6]}
        - {name: Sponsons, arc: broadside, dice: [9, 6]}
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
  - name: Heavy Tank
    count: 3
    unit: Heavy Tanks
    base: rect:1.75x1.25
    height: 0.75
    cost: 70
    move: 6
    range: 24
    wounds: 5
    traits: [land, medium]
    ship:
      dr: 5
      cr: 8
      ap: 4
      aa: 4
      guns:
        - {name: Turret, arc: fore-270, dice: [5, 4, 2]}
        - {name: Sponsons, arc: broadside, dice: [3, 2]}
  - name: Bombard
    count: 3
    unit: Battery
    base: rect:1.5x1
    height: 0.75
    cost: 60
    move: 4
    range: 32
    wounds: 4
    traits: [land, medium]
    ship:
      dr: 4
      cr: 7
      ap: 2
      aa: 4
      guns:
        - {name: Mortar, arc: fore, dice: [2, 4, 5, 4]}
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
  - name: Light Tank
    count: 5
    unit: Light Tanks
    base: rect:1x0.75
    height: 0.5
    cost: 30
    move: 9
    range: 16
    wounds: 3
    traits: [land, small]
    ship:
      dr: 3
      cr: 6
      ap: 1
      aa: 3
      guns:
        - {name: Turret, arc: all-round, dice: [3, 2]}
