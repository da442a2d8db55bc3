format: battlemap-force/1
name: Support Battery
system: urban-war
description: >-
  A mortar team and two heavy guns, with a thin screen of infantry. 300 points.
models:
  - {name: Bombardier, base: 30mm, height: 1.25, cost: 40, move: 4, leader: true,
     shoot: 5, fight: 4, strength: 4, toughness: 4, wounds: 1, command: 8, size: 2, calibre: 1,
     weapons: [{name: Rifle}]}
  - {name: Guard, count: 2, base: 30mm, height: 1.25, cost: 25, move: 4, traits: [grunt],
     shoot: 4, fight: 3, strength: 4, toughness: 4, wounds: 1, command: 7, size: 2, calibre: 0,
     weapons: [{name: Rifle}]}
  - {name: Spotter, count: 2, base: 30mm, height: 1.25, cost: 30, move: 6, traits: [runner],
     shoot: 4, fight: 3, strength: 5, toughness: 4, wounds: 1, command: 7, size: 2, calibre: 0,
     weapons: [{name: Carbine, range: 12}]}
  - {name: Heavy Gunner, count: 2, base: 40mm, height: 1.25, cost: 40, move: 4, traits: [support],
     shoot: 4, fight: 3, strength: 4, toughness: 4, wounds: 1, command: 7, size: 2, calibre: 0,
     weapons: [{name: Heavy gun, range: 36, shots: 2}]}
  - {name: Mortar Gunner, base: 40mm, height: 1.25, cost: 40, move: 4, unit: Mortar team, traits: [support],
     shoot: 4, fight: 3, strength: 4, toughness: 4, wounds: 1, command: 7, size: 2, calibre: 0,
     weapons: [{name: Mortar, range: 48, blast: 4}]}
  - {name: Loader, count: 2, base: 30mm, height: 1.25, cost: 15, move: 4, unit: Mortar team, traits: [support],
     shoot: 3, fight: 3, strength: 4, toughness: 4, wounds: 1, command: 7, size: 2, calibre: 0,
     weapons: [{name: Pistol, range: 12, strength: 4}]}
