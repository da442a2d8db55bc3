format: battlemap-force/1
name: Expeditionary Force
system: dystopian-wars
description: >-
  Ships, tanks and flyers together, for a table with both sea and shore. 790 points.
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
  - name: Light Tank
    count: 3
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
  - name: Scout Flyer
    count: 2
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
