format: battlemap-force/1
name: Night Stalkers
system: urban-war
description: >-
  Quiet hunters with two long rifles, all on 30 mm bases. 300 points.
models:
  - {name: Huntmaster, base: 30mm, height: 1.25, cost: 50, move: 4, leader: true,
     shoot: 5, fight: 5, strength: 4, toughness: 4, wounds: 1, command: 8, size: 2, calibre: 1,
     weapons: [{name: Rifle}]}
  - {name: Stalker, count: 4, base: 30mm, height: 1.25, cost: 30, move: 4, traits: [grunt],
     shoot: 4, fight: 5, strength: 4, toughness: 4, wounds: 1, command: 7, size: 2, calibre: 0,
     weapons: [{name: Silenced carbine, range: 18, strength: 4, shots: 2}]}
  - {name: Tracker, count: 2, base: 30mm, height: 1.25, cost: 30, move: 6, traits: [runner],
     shoot: 4, fight: 3, strength: 5, toughness: 4, wounds: 1, command: 7, size: 2, calibre: 0,
     weapons: [{name: Carbine, range: 12}]}
  - {name: Sharpshooter, count: 2, base: 30mm, height: 1.25, cost: 35, move: 4,
     shoot: 5, fight: 3, strength: 4, toughness: 4, wounds: 1, command: 7, size: 2, calibre: 0,
     weapons: [{name: Long rifle, range: 36, strength: 6}]}
