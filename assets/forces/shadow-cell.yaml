format: battlemap-force/1
name: Shadow Cell
system: infinity
description: >-
  Ten troopers who trade armour for speed. 300 points.
models:
  - {name: Handler, base: 25mm, height: 40mm, cost: 45, move: 4, range: 24, leader: true}
  - {name: Operative, count: 3, base: 25mm, height: 40mm, cost: 20, move: 4, range: 24}
  - {name: Infiltrator, base: 25mm, height: 40mm, cost: 35, move: 4, range: 16, traits: [specialist]}
  - {name: Observer, base: 25mm, height: 40mm, cost: 22, move: 4, range: 24, traits: [specialist]}
  - {name: Paramedic, base: 25mm, height: 40mm, cost: 23, move: 4, range: 24, traits: [specialist]}
  - {name: Rider, base: 55mm, height: 32mm, cost: 25, move: 8, range: 16}
  - {name: Enforcer, base: 40mm, height: 45mm, cost: 40, move: 4, range: 24}
  - {name: Heavy, base: 40mm, height: 55mm, cost: 50, move: 4, range: 32}
