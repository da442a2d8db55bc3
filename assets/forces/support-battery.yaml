format: battlemap-force/1
name: Support Battery
system: urban-war
description: >-
  A mortar team and two heavy guns, with a thin screen of infantry. 300 points.
models:
  - {name: Bombardier, base: 30mm, height: 1.25, cost: 40, move: 4, range: 24, leader: true,
     shoot: 5, fight: 4, strength: 4, toughness: 4, wounds: 1, command: 8, size: 2, calibre: 1}
  - {name: Guard, count: 2, base: 30mm, height: 1.25, cost: 25, move: 4, range: 24, traits: [grunt],
     shoot: 4, fight: 3, strength: 4, toughness: 4, wounds: 1, command: 7, size: 2, calibre: 0}
  - {name: Spotter, count: 2, base: 30mm, height: 1.25, cost: 30, move: 6, range: 12, traits: [runner],
     shoot: 4, fight: 3, strength: 5, toughness: 4, wounds: 1, command: 7, size: 2, calibre: 0}
  - {name: Heavy Gunner, count: 2, base: 40mm, height: 1.25, cost: 40, move: 4, range: 36, traits: [support],
     shoot: 4, fight: 3, strength: 4, toughness: 4, wounds: 1, command: 7, size: 2, calibre: 0}
  - {name: Mortar Gunner, base: 40mm, height: 1.25, cost: 40, move: 4, range: 48, unit: Mortar team, traits: [support],
     shoot: 4, fight: 3, strength: 4, toughness: 4, wounds: 1, command: 7, size: 2, calibre: 0}
  - {name: Loader, count: 2, base: 30mm, height: 1.25, cost: 15, move: 4, range: 12, unit: Mortar team, traits: [support],
     shoot: 3, fight: 3, strength: 4, toughness: 4, wounds: 1, command: 7, size: 2, calibre: 0}
