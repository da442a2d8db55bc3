format: battlemap-force/1
name: Palace Guard
system: urban-war
description: >-
  An officer in heavy armour, and a few steady guards who seldom run. 300 points.
models:
  - {name: Marshal, base: 30mm, height: 1.25, cost: 80, move: 4, leader: true,
     shoot: 5, fight: 5, strength: 4, toughness: 5, wounds: 3, command: 9, size: 2, calibre: 1,
     weapons: [{name: Rifle}]}
  - {name: Guardsman, count: 4, base: 30mm, height: 1.25, cost: 30, move: 4, traits: [grunt],
     shoot: 4, fight: 3, strength: 4, toughness: 5, wounds: 1, command: 8, size: 2, calibre: 0,
     weapons: [{name: Rifle}]}
  - {name: Herald, count: 2, base: 30mm, height: 1.25, cost: 30, move: 6, traits: [runner],
     shoot: 4, fight: 3, strength: 5, toughness: 4, wounds: 1, command: 7, size: 2, calibre: 0,
     weapons: [{name: Carbine, range: 12}]}
  - {name: Gunner, base: 30mm, height: 1.25, cost: 40, move: 4, traits: [support],
     shoot: 4, fight: 3, strength: 4, toughness: 5, wounds: 1, command: 8, size: 2, calibre: 0,
     weapons: [{name: Light machine gun, range: 36, shots: 2}]}
