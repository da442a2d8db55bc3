format: battlemap-force/1
name: Marine Detachment
system: dimension-x
description: >-
  Marine counters for the hex maps. Move is in movement points, range is in hexes, and shots are dice.
models:
  - {name: HQ, base: "rect:1x1", height: 0.5, move: 3, range: 2, leader: true, traits: [hq],
     weapons: [{name: Pistols, range: 2, shots: 2}]}
  - {name: HQ, base: "rect:1x1", height: 0.5, move: 3, range: 2, traits: [hq],
     weapons: [{name: Pistols, range: 2, shots: 2}]}
  - {name: Scout, count: 2, base: "rect:1x1", height: 0.5, move: 4, range: 3, traits: [scout],
     weapons: [{name: Carbines, range: 3, shots: 2}]}
  - {name: Marine Squad, count: 4, base: "rect:1x1", height: 0.5, move: 3, range: 3, traits: [marine-squad],
     weapons: [{name: Rifles, range: 3, shots: 3}]}
  - {name: Heavy Weapons, count: 2, base: "rect:1x1", height: 0.5, move: 2, range: 5, traits: [heavy-weapons],
     weapons: [{name: Cannon, range: 5, shots: 4}]}
  - {name: Special Ops, base: "rect:1x1", height: 0.5, move: 4, range: 3, traits: [special-ops],
     weapons: [{name: Blasters, range: 3, shots: 4}]}
  - {name: Logistics, count: 2, base: "rect:1x1", height: 0.5, move: 2, range: 1, traits: [logistics],
     weapons: [{name: Sidearms, range: 1, shots: 1}]}
