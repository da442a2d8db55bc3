format: battlemap-force/1
name: Land Column
system: dystopian-wars
description: >-
  A landship and its tanks, for a battle ashore. 800 points.
models:
  - {name: Landship, unit: Landship, base: "rect:3.5x2", height: 1.5, cost: 200, move: 5, range: 32, leader: true, traits: [land, large]}
  - {name: Heavy Tank, count: 3, unit: Heavy Tanks, base: "rect:1.75x1.25", height: 0.75, cost: 70, move: 6, range: 24, traits: [land, medium]}
  - {name: Bombard, count: 3, unit: Battery, base: "rect:1.5x1", height: 0.75, cost: 60, move: 4, range: 32, traits: [land, medium]}
  - {name: Light Tank, count: 4, unit: Light Tanks, base: "rect:1x0.75", height: 0.5, cost: 30, move: 9, range: 16, traits: [land, small]}
  - {name: Armoured Car, count: 3, unit: Scouts, base: "rect:1x0.5", height: 0.5, cost: 30, move: 12, range: 16, traits: [land, small]}
