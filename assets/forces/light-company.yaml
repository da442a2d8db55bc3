format: battlemap-force/1
name: Light Company
system: urban-war
description: >-
  Rifles and a two-man machine gun, all on 30 mm bases. 300 points.
models:
  - {name: Lieutenant, base: 30mm, height: 1.25, cost: 50, move: 4, leader: true,
     shoot: 5, fight: 4, strength: 4, toughness: 4, wounds: 1, command: 8, size: 2, calibre: 2,
     weapons: [{name: Rifle}]}
  - {name: Rifleman, count: 5, base: 30mm, height: 1.25, cost: 25, move: 4, traits: [grunt],
     shoot: 4, fight: 3, strength: 4, toughness: 4, wounds: 1, command: 7, size: 2, calibre: 0,
     weapons: [{name: Rifle}]}
  - {name: Pathfinder, count: 2, base: 30mm, height: 1.25, cost: 30, move: 6, traits: [runner],
     shoot: 4, fight: 3, strength: 5, toughness: 4, wounds: 1, command: 7, size: 2, calibre: 0,
     weapons: [{name: Carbine, range: 12}]}
  - {name: Machine Gunner, base: 30mm, height: 1.25, cost: 45, move: 4, unit: Gun team, traits: [support],
     shoot: 4, fight: 3, strength: 4, toughness: 4, wounds: 1, command: 7, size: 2, calibre: 0,
     weapons: [{name: Machine gun, range: 36, shots: 3}]}
  - {name: Loader, base: 30mm, height: 1.25, cost: 20, move: 4, unit: Gun team, traits: [support],
     shoot: 4, fight: 3, strength: 4, toughness: 4, wounds: 1, command: 7, size: 2, calibre: 0,
     weapons: [{name: Pistol, range: 12, strength: 4}]}
