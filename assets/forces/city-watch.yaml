format: battlemap-force/1
name: City Watch
system: urban-war
description: >-
  A steady patrol of rifles round one armoured suit. 300 points.
models:
  - {name: Sergeant, base: 30mm, height: 1.25, cost: 45, move: 4, leader: true,
     shoot: 5, fight: 4, strength: 4, toughness: 4, wounds: 1, command: 8, size: 2, calibre: 1,
     weapons: [{name: Rifle}]}
  - {name: Trooper, count: 4, base: 30mm, height: 1.25, cost: 25, move: 4, traits: [grunt],
     shoot: 4, fight: 3, strength: 4, toughness: 4, wounds: 1, command: 7, size: 2, calibre: 0,
     weapons: [{name: Rifle}]}
  - {name: Scout, count: 2, base: 30mm, height: 1.25, cost: 30, move: 6, traits: [runner],
     shoot: 4, fight: 3, strength: 5, toughness: 4, wounds: 1, command: 7, size: 2, calibre: 0,
     weapons: [{name: Carbine, range: 12}]}
  - {name: Gunner, base: 30mm, height: 1.25, cost: 35, move: 4, traits: [support],
     shoot: 4, fight: 3, strength: 4, toughness: 4, wounds: 1, command: 7, size: 2, calibre: 0,
     weapons: [{name: Light machine gun, range: 36, shots: 2}]}
  - {name: Riot Suit, base: 50mm, height: 2.25, cost: 60, move: 4,
     shoot: 4, fight: 4, strength: 6, toughness: 6, wounds: 2, command: 7, size: 3, calibre: 0,
     weapons: [{name: Grenade launcher, range: 24, blast: 3}]}
