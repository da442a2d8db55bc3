format: battlemap-force/1
name: Home Fleet
system: dystopian-wars
description: >-
  A battleship, with cruisers, frigates and a pair of bombers. 800 points.
models:
  - {name: Battleship, unit: Flagship, base: "rect:4.5x1.25", height: 1.25, cost: 200, move: 6, range: 32, leader: true, traits: [naval, large]}
  - {name: Cruiser, count: 3, unit: Cruisers, base: "rect:3x0.8", height: 0.75, cost: 70, move: 8, range: 32, traits: [naval, medium]}
  - {name: Frigate, count: 4, unit: Van, base: "rect:1.5x0.5", height: 0.5, cost: 30, move: 11, range: 16, traits: [naval, small]}
  - {name: Corvette, count: 4, unit: Screen, base: "rect:1.25x0.5", height: 0.5, cost: 25, move: 13, range: 16, traits: [naval, small]}
  - {name: Bomber, count: 2, unit: Bombers, base: "rect:1.5x1.5", height: 0.75, cost: 85, move: 10, range: 16, traits: [aerial, medium]}
