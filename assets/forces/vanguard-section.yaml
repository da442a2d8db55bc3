format: battlemap-force/1
name: Vanguard Section
system: urban-war
description: >-
  A handful of veterans for a drop or a last stand. 170 points.
models:
  - {name: Corporal, base: 30mm, height: 1.25, cost: 35, move: 4, leader: true,
     shoot: 5, fight: 4, strength: 4, toughness: 4, wounds: 1, command: 8, size: 2, calibre: 1,
     weapons: [{name: Assault rifle, shots: 2}]}
  - {name: Veteran, count: 3, base: 30mm, height: 1.25, cost: 25, move: 4, traits: [grunt],
     shoot: 4, fight: 3, strength: 4, toughness: 4, wounds: 1, command: 7, size: 2, calibre: 0,
     weapons: [{name: Rifle}, {name: Grenade, range: 8, blast: 3}]}
  - {name: Runner, count: 2, base: 30mm, height: 1.25, cost: 30, move: 6, traits: [runner, drop-trooper],
     shoot: 4, fight: 3, strength: 5, toughness: 4, wounds: 1, command: 7, size: 2, calibre: 0,
     weapons: [{name: Machine pistol, range: 12, strength: 4, shots: 2}]}
