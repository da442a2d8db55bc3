format: battlemap-force/1
name: Reaver Warband
system: warhammer-40k
description: >-
  A mob on foot behind fast bikes and an armoured truck, with prowlers, rocket jumpers and walking bombs. 1,000 points.
models:
  - {name: Warlord, unit: Warlord's Guard, base: 32mm, height: 1.25, cost: 80, move: 6, leader: true, traits: [hq],
     fight: 6, strength: 7, toughness: 5, wounds: 3, command: 9,
     weapons: [{name: Hand cannon, range: 18, strength: 6}]}
  - {name: Champion, count: 2, unit: Warlord's Guard, base: 32mm, height: 1.25, cost: 40, move: 6, traits: [hq],
     fight: 5, strength: 6, toughness: 5, wounds: 2, command: 8,
     weapons: [{name: Hand cannon, range: 18, strength: 6}]}
  - {name: Reaver, count: 8, unit: Reavers, base: 32mm, height: 1.25, cost: 17, move: 6, traits: [troops],
     fight: 5, strength: 5, toughness: 5, command: 8, weapons: [{name: Pistol, range: 12, strength: 4}]}
  - {name: Stalker, count: 8, unit: Stalkers, base: 32mm, height: 1.25, cost: 20, move: 6, traits: [troops],
     fight: 4, toughness: 5, weapons: [{name: Slug gun, range: 24, strength: 5}]}
  - {name: Prowler, count: 4, unit: Prowlers, base: 32mm, height: 1.25, cost: 25, move: 6,
     traits: [elites, infiltrator], fight: 4, toughness: 5, weapons: [{name: Bomb lance, range: 18, strength: 8}]}
  - {name: Biker, count: 3, unit: Bikers, base: 75x42mm, height: 1.5, cost: 45, move: 10, traits: [fast-attack],
     fight: 4, strength: 5, toughness: 6, wounds: 2, size: 3,
     weapons: [{name: Twin guns, range: 18, strength: 5, shots: 2}]}
  - {name: War Truck, unit: War Truck, base: "rect:4.5x3", height: 2.5, cost: 155, move: 10,
     traits: [heavy-support, vehicle], fight: 2, strength: 7, toughness: 8, wounds: 5, size: 5,
     weapons: [{name: Big gun, range: 36, strength: 8, shots: 2}, {name: Chatter gun, range: 24, strength: 4, shots: 3}]}
  - {name: Jumper, count: 4, unit: Jumpers, base: 32mm, height: 1.25, cost: 30, move: 8,
     traits: [fast-attack, deep-strike], fight: 5, strength: 6, toughness: 5, command: 8,
     weapons: [{name: Hand cannon, range: 18, strength: 6}]}
  - {name: Walking Bomb, count: 2, unit: Walking Bombs, base: 32mm, height: 0.75, cost: 17, move: 6,
     traits: [fast-attack, expendable], fight: 3, strength: 7, toughness: 3, command: 10, size: 1,
     weapons: [{name: Scrap charge, range: 6, strength: 5}]}
