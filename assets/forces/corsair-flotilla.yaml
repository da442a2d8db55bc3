format: battlemap-force/1
name: Corsair Flotilla
system: dystopian-wars
description: >-
  A fast raiding fleet, with an airship overhead. 800 points.
models:
  - {name: Battlecruiser, unit: Flagship, base: "rect:4x1", height: 1, cost: 170, move: 8, range: 32, leader: true, traits: [naval, large]}
  - {name: Airship, unit: Airship, base: "rect:4x1.5", height: 1.5, cost: 140, move: 7, range: 24, traits: [aerial, large]}
  - {name: Gunship, count: 3, unit: Gunships, base: "rect:2.75x0.8", height: 0.75, cost: 75, move: 9, range: 24, traits: [naval, medium]}
  - {name: Destroyer, count: 4, unit: Destroyers, base: "rect:2x0.5", height: 0.5, cost: 35, move: 12, range: 24, traits: [naval, small]}
  - {name: Torpedo Boat, count: 5, unit: Torpedo Boats, base: "rect:1.25x0.5", height: 0.5, cost: 25, move: 14, range: 16, traits: [naval, small]}
