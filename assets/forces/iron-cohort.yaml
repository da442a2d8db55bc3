format: battlemap-force/1
name: Iron Cohort
system: urban-war
description: >-
  A few heavily armed veterans and a walker. 300 points.
models:
  - {name: Centurion, base: 30mm, height: 1.25, cost: 55, move: 4, leader: true,
     shoot: 5, fight: 5, strength: 4, toughness: 4, wounds: 1, command: 9, size: 2, calibre: 1,
     weapons: [{name: Rifle}]}
  - {name: Legionary, count: 3, base: 30mm, height: 1.25, cost: 35, move: 4, traits: [grunt],
     shoot: 5, fight: 4, strength: 4, toughness: 5, wounds: 1, command: 7, size: 2, calibre: 0,
     weapons: [{name: Rifle}]}
  - {name: Outrider, count: 2, base: 30mm, height: 1.25, cost: 30, move: 6, traits: [runner, mounted],
     shoot: 4, fight: 3, strength: 5, toughness: 4, wounds: 1, command: 7, size: 2, calibre: 0,
     weapons: [{name: Carbine, range: 12}]}
  - {name: Walker, base: 60mm, height: 3, cost: 80, move: 5, traits: [support],
     shoot: 4, fight: 3, strength: 7, toughness: 6, wounds: 3, command: 7, size: 4, calibre: 0,
     weapons: [{name: Autocannon, range: 30, strength: 6, shots: 2}]}
