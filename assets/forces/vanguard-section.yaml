format: battlemap-force/1
name: Vanguard Section
system: urban-war
description: >-
  A handful of veterans for a drop or a last stand. 170 points.
models:
  - {name: Corporal, base: 30mm, height: 1.25, cost: 35, move: 4, range: 24, leader: true,
     shoot: 5, fight: 4, strength: 4, toughness: 4, wounds: 1, command: 8, size: 2, calibre: 1}
  - {name: Veteran, count: 3, base: 30mm, height: 1.25, cost: 25, move: 4, range: 24, traits: [grunt],
     shoot: 4, fight: 3, strength: 4, toughness: 4, wounds: 1, command: 7, size: 2, calibre: 0}
  - {name: Runner, count: 2, base: 30mm, height: 1.25, cost: 30, move: 6, range: 12, traits: [runner],
     shoot: 4, fight: 3, strength: 5, toughness: 4, wounds: 1, command: 7, size: 2, calibre: 0}
