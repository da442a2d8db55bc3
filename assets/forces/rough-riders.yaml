format: battlemap-force/1
name: Rough Riders
system: urban-war
description: >-
  Five armoured bikes, for getting through. They are fast and hard to stop, but have only pistols. 300 points.
models:
  - {name: Road Captain, base: 30mm, height: 1.25, cost: 70, move: 8, leader: true, traits: [mounted],
     shoot: 4, fight: 4, strength: 5, toughness: 6, wounds: 2, command: 9, size: 2, calibre: 1,
     weapons: [{name: Pistol, range: 12, strength: 4}]}
  - {name: Rider, count: 2, base: 30mm, height: 1.25, cost: 55, move: 8, traits: [grunt, mounted],
     shoot: 3, fight: 3, strength: 4, toughness: 5, wounds: 2, command: 8, size: 2, calibre: 0,
     weapons: [{name: Pistol, range: 12, strength: 4}]}
  - {name: Dispatch Rider, count: 2, base: 30mm, height: 1.25, cost: 60, move: 8, traits: [runner, mounted],
     shoot: 3, fight: 3, strength: 5, toughness: 6, wounds: 2, command: 8, size: 2, calibre: 0,
     weapons: [{name: Pistol, range: 12, strength: 4}]}
