format: battlemap-force/1
name: Line Company
system: warhammer-40k
description: >-
  Two rifle squads and a battle tank, with scouts, a walker and drop troops. 1,000 points.
models:
  - {name: Commander, unit: Command, base: 32mm, height: 1.25, cost: 60, move: 6, leader: true, traits: [hq],
     shoot: 6, fight: 5, wounds: 2, command: 9, weapons: [{name: Carbine, range: 18, strength: 5, shots: 2}]}
  - {name: Veteran, count: 2, unit: Command, base: 32mm, height: 1.25, cost: 30, move: 6, traits: [hq],
     shoot: 6, fight: 4, command: 8, weapons: [{name: Carbine, range: 18, strength: 5, shots: 2}]}
  - {name: Rifleman, count: 9, unit: First Squad, base: 32mm, height: 1.25, cost: 16, move: 6, traits: [troops],
     weapons: [{name: Rifle, range: 24, strength: 4}]}
  - {name: Gunner, unit: First Squad, base: 32mm, height: 1.25, cost: 36, move: 6, traits: [troops],
     command: 8, weapons: [{name: Rocket, range: 36, strength: 9}]}
  - {name: Fusilier, count: 9, unit: Second Squad, base: 32mm, height: 1.25, cost: 16, move: 6, traits: [troops],
     weapons: [{name: Rifle, range: 24, strength: 4}]}
  - {name: Gunner, unit: Second Squad, base: 32mm, height: 1.25, cost: 36, move: 6, traits: [troops],
     command: 8, weapons: [{name: Rocket, range: 36, strength: 9}]}
  - {name: Scout, count: 4, unit: Scouts, base: 32mm, height: 1.25, cost: 25, move: 6, traits: [elites, infiltrator],
     shoot: 6, weapons: [{name: Long rifle, range: 30, strength: 5}]}
  - {name: Strider, unit: Strider, base: 105x70mm, height: 2.5, cost: 110, move: 8, traits: [fast-attack, vehicle],
     shoot: 5, strength: 6, toughness: 8, wounds: 3, size: 4,
     weapons: [{name: Autocannon, range: 36, strength: 7, shots: 3}]}
  - {name: Battle Tank, unit: Armour, base: "rect:4.5x3", height: 2.5, cost: 190, move: 8,
     traits: [heavy-support, vehicle], shoot: 5, fight: 1, strength: 6, toughness: 9, wounds: 5, size: 5,
     weapons: [{name: Cannon, range: 48, strength: 8, blast: 3}, {name: Machine gun, range: 24, strength: 4, shots: 3}]}
  - {name: Drop Trooper, count: 4, unit: Drop Troops, base: 32mm, height: 1.25, cost: 30, move: 6,
     traits: [elites, deep-strike], shoot: 5, fight: 4, command: 8,
     weapons: [{name: Carbine, range: 18, strength: 5, shots: 2}]}
