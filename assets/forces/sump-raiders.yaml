format: battlemap-force/1
name: Sump Raiders
system: urban-war
description: >-
  A gang with short guns, numbers and a brute to hide behind. 300 points.
models:
  - {name: Captain, base: 30mm, height: 1.25, cost: 50, move: 4, range: 18, leader: true,
     shoot: 5, fight: 5, strength: 4, toughness: 4, wounds: 1, command: 8, size: 2, calibre: 1}
  - {name: Raider, count: 5, base: 30mm, height: 1.25, cost: 20, move: 4, range: 18, traits: [grunt],
     shoot: 3, fight: 3, strength: 4, toughness: 4, wounds: 1, command: 6, size: 2, calibre: 0}
  - {name: Courier, count: 2, base: 30mm, height: 1.25, cost: 30, move: 6, range: 12, traits: [runner],
     shoot: 4, fight: 3, strength: 5, toughness: 4, wounds: 1, command: 7, size: 2, calibre: 0}
  - {name: Marksman, base: 30mm, height: 1.25, cost: 40, move: 4, range: 36,
     shoot: 6, fight: 3, strength: 4, toughness: 4, wounds: 1, command: 7, size: 2, calibre: 0}
  - {name: Brute, base: 40mm, height: 1.75, cost: 50, move: 4, range: 8,
     shoot: 2, fight: 6, strength: 6, toughness: 5, wounds: 2, command: 6, size: 3, calibre: 0}
