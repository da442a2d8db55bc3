format: battlemap-force/1
name: Flying Column
system: dystopian-wars
description: >-
  Quick land engines that carry storming parties, under an air escort. 800 points.
models:
  - name: Land Cruiser
    unit: Land Cruiser
    base: rect:3.25x1.5
    height: 1.25
    cost: 170
    move: 7
    range: 24
    wounds: 7
    leader: true
    traits: [land, large]
    ship:
      dr: 6
      cr: 10
      ap: 9
      aa: 8
      guns:
        - {name: Main turret, arc: fore-270, dice: [11, 9, 6]}
        - {name: Rockets, arc: fore, dice: [8, 7, 5]}
        - {name: Sponsons, arc: broadside, dice: [7, 5]}
  - name: Assault Crawler
    count: 3
    unit: Crawlers
    base: rect:2x1
    height: 0.75
    cost: 70
    move: 8
    range: 24
    wounds: 5
    traits: [land, medium]
    ship:
      dr: 5
      cr: 8
      ap: 6
      aa: 4
      guns:
        - {name: Bow gun, arc: fore-270, dice: [4, 3, 1]}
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
  - name: Tank Hunter
    count: 4
    unit: Tank Hunters
    base: rect:1.25x0.75
    height: 0.5
    cost: 32.5
    move: 9
    range: 24
    wounds: 3
    traits: [land, small]
    ship:
      dr: 3
      cr: 6
      ap: 1
      aa: 3
      guns:
        - {name: Long gun, arc: fore, dice: [3, 3, 2]}
