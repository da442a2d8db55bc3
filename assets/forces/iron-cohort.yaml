format: battlemap-force/1
name: Iron Cohort
system: urban-war
description: >-
  A few heavily armed veterans and a walker. 300 points.
models:
  - {name: Centurion, base: 30mm, height: 1.25, cost: 55, move: 4, range: 24, leader: true}
  - {name: Legionary, count: 3, base: 30mm, height: 1.25, cost: 35, move: 4, range: 24, traits: [grunt]}
  - {name: Outrider, count: 2, base: 30mm, height: 1.25, cost: 30, move: 6, range: 12, traits: [runner]}
  - {name: Walker, base: 60mm, height: 3, cost: 80, move: 5, range: 30}
