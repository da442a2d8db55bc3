format: battlemap-force/1
name: Strike Team
system: infinity
description: >-
  Ten troopers with three specialists and a supply drone. 300 points.
models:
  - {name: Lieutenant, base: 25mm, height: 40mm, cost: 40, move: 4, range: 24, leader: true}
  - {name: Line Trooper, count: 3, base: 25mm, height: 40mm, cost: 15, move: 4, range: 24}
  - {name: Hacker, base: 25mm, height: 40mm, cost: 30, move: 4, range: 16, traits: [specialist]}
  - {name: Doctor, base: 25mm, height: 40mm, cost: 25, move: 4, range: 16, traits: [specialist]}
  - {name: Engineer, base: 25mm, height: 40mm, cost: 25, move: 4, range: 16, traits: [specialist]}
  - {name: Sniper, base: 25mm, height: 40mm, cost: 42, move: 4, range: 48}
  - {name: Supply Drone, base: 40mm, height: 32mm, cost: 8, move: 6, range: 8, traits: [baggage]}
  - {name: Battlesuit, base: 55mm, height: 67mm, cost: 85, move: 6, range: 32}
