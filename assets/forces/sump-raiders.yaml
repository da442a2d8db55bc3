format: battlemap-force/1
name: Sump Raiders
system: urban-war
description: >-
  A gang with short guns, numbers and a brute to hide behind. 300 points.
models:
  - {name: Captain, base: 30mm, height: 1.25, cost: 50, move: 4, range: 18, leader: true}
  - {name: Raider, count: 5, base: 30mm, height: 1.25, cost: 20, move: 4, range: 18, traits: [grunt]}
  - {name: Courier, count: 2, base: 30mm, height: 1.25, cost: 30, move: 6, range: 12, traits: [runner]}
  - {name: Marksman, base: 30mm, height: 1.25, cost: 40, move: 4, range: 36}
  - {name: Brute, base: 40mm, height: 1.75, cost: 50, move: 4, range: 8}
