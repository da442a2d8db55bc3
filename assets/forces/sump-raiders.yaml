format: battlemap-force/1
name: Sump Raiders
system: urban-war
description: >-
  A gang with short guns, numbers and a brute to hide behind. 300 points.
models:
  - {name: Captain, base: 30mm, height: 1.25, cost: 50, move: 4, leader: true,
     shoot: 5, fight: 5, strength: 4, toughness: 4, wounds: 1, command: 8, size: 2, calibre: 1,
     weapons: [{name: Machine pistol, range: 18, strength: 4, shots: 2}]}
  - {name: Raider, count: 3, base: 30mm, height: 1.25, cost: 20, move: 4, traits: [grunt],
     shoot: 3, fight: 3, strength: 4, toughness: 4, wounds: 1, command: 6, size: 2, calibre: 0,
     weapons: [{name: Scrap gun, range: 18}, {name: Sawn-off, range: 8, shots: 2}]}
  - {name: Tunneller, base: 30mm, height: 1.25, cost: 20, move: 4, traits: [grunt, vent],
     shoot: 3, fight: 3, strength: 4, toughness: 4, wounds: 1, command: 6, size: 2, calibre: 0,
     weapons: [{name: Scrap gun, range: 18}, {name: Sawn-off, range: 8, shots: 2}]}
  - {name: Sump Rat, base: 30mm, height: 0.75, cost: 20, move: 5,
     shoot: 3, fight: 3, strength: 3, toughness: 4, wounds: 1, command: 6, size: 1, calibre: 0,
     weapons: [{name: Scrap gun, range: 18}]}
  - {name: Courier, count: 2, base: 30mm, height: 1.25, cost: 30, move: 6, traits: [runner],
     shoot: 4, fight: 3, strength: 5, toughness: 4, wounds: 1, command: 7, size: 2, calibre: 0,
     weapons: [{name: Carbine, range: 12}]}
  - {name: Marksman, base: 30mm, height: 1.25, cost: 40, move: 4,
     shoot: 6, fight: 3, strength: 4, toughness: 4, wounds: 1, command: 7, size: 2, calibre: 0,
     weapons: [{name: Long rifle, range: 36, strength: 6}]}
  - {name: Brute, base: 40mm, height: 1.75, cost: 50, move: 4, traits: [impetuous],
     shoot: 2, fight: 6, strength: 6, toughness: 5, wounds: 2, command: 6, size: 3, calibre: 0,
     weapons: [{name: Firebomb, range: 8, blast: 3}]}
