format: battlemap-force/1
name: Land Column
system: dystopian-wars
description: >-
  A landship and its tanks, for a battle ashore. 800 points.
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
  - name: Light Tank
    count: 4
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
  - name: Armoured Car
    count: 3
    unit: Scouts
    base: rect:1x0.5
    height: 0.5
    cost: 30
    move: 12
    range: 16
    wounds: 3
    traits: [land, small]
    ship:
      dr: 3
      cr: 5
      ap: 2
      aa: 3
      guns:
        - {name: Turret, arc: all-round, dice: [3, 2]}
