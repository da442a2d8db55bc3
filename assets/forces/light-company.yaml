format: battlemap-force/1
name: Light Company
system: urban-war
description: >-
  Rifles and a two-man machine gun, all on 30 mm bases. 300 points.
models:
  - {name: Lieutenant, base: 30mm, height: 1.25, cost: 50, move: 4, range: 24, leader: true,
     shoot: 5, fight: 4, strength: 4, toughness: 4, wounds: 1, command: 8, size: 2, calibre: 2}
  - {name: Rifleman, count: 5, base: 30mm, height: 1.25, cost: 25, move: 4, range: 24, traits: [grunt],
     shoot: 4, fight: 3, strength: 4, toughness: 4, wounds: 1, command: 7, size: 2, calibre: 0}
  - {name: Pathfinder, count: 2, base: 30mm, height: 1.25, cost: 30, move: 6, range: 12, traits: [runner],
     shoot: 4, fight: 3, strength: 5, toughness: 4, wounds: 1, command: 7, size: 2, calibre: 0}
  - {name: Machine Gunner, base: 30mm, height: 1.25, cost: 45, move: 4, range: 36, unit: Gun team, traits: [support],
     shoot: 4, fight: 3, strength: 4, toughness: 4, wounds: 1, command: 7, size: 2, calibre: 0}
  - {name: Loader, base: 30mm, height: 1.25, cost: 20, move: 4, range: 12, unit: Gun team, traits: [support],
     shoot: 4, fight: 3, strength: 4, toughness: 4, wounds: 1, command: 7, size: 2, calibre: 0}
