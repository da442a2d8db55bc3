format: battlemap-force/1
name: Reaver Warband
system: warhammer-40k
description: >-
  A mob on foot behind fast bikes and an armoured truck. 750 points.
models:
  - {name: Warlord, unit: Warlord's Guard, base: 40mm, height: 2, cost: 100, move: 6, range: 12, leader: true}
  - {name: Champion, count: 3, unit: Warlord's Guard, base: 40mm, height: 1.75, cost: 40, move: 6, range: 12}
  - {name: Reaver, count: 10, unit: Reavers, base: 32mm, height: 1.25, cost: 12, move: 6, range: 12}
  - {name: Stalker, count: 10, unit: Stalkers, base: 32mm, height: 1.25, cost: 14, move: 6, range: 24}
  - {name: Biker, count: 4, unit: Bikers, base: 75x42mm, height: 1.5, cost: 35, move: 12, range: 18}
  - {name: War Truck, unit: War Truck, base: "rect:5.5x3", height: 2.5, cost: 130, move: 12, range: 36, traits: [vehicle]}
