format: battlemap-force/1
name: Line Company
system: warhammer-40k
description: >-
  Two rifle squads with a gun team, a walker and a battle tank. 750 points.
models:
  - {name: Commander, unit: Command, base: 32mm, height: 1.5, cost: 60, move: 6, range: 12, leader: true}
  - {name: Veteran, count: 4, unit: Command, base: 25mm, height: 1.25, cost: 15, move: 6, range: 24}
  - {name: Sergeant, unit: First Squad, base: 25mm, height: 1.25, cost: 20, move: 6, range: 12}
  - {name: Rifleman, count: 9, unit: First Squad, base: 25mm, height: 1.25, cost: 10, move: 6, range: 24}
  - {name: Corporal, unit: Second Squad, base: 25mm, height: 1.25, cost: 20, move: 6, range: 12}
  - {name: Fusilier, count: 9, unit: Second Squad, base: 25mm, height: 1.25, cost: 10, move: 6, range: 24}
  - {name: Gun Team, count: 3, unit: Support, base: 60mm, height: 1, cost: 40, move: 4, range: 48}
  - {name: Strider, unit: Strider, base: 105x70mm, height: 3.5, cost: 90, move: 8, range: 36, traits: [vehicle]}
  - {name: Battle Tank, unit: Armour, base: "rect:4.5x3", height: 2.5, cost: 200, move: 10, range: 48, traits: [vehicle]}
