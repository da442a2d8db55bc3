format: battlemap-force/1
name: Marine Detachment
system: dimension-x
description: >-
  Marine counters for the hex maps. Move is in movement points, and range in hexes.
models:
  - {name: HQ, base: "rect:1x1", height: 0.5, move: 4, range: 2, leader: true, traits: [hq]}
  - {name: Scout, count: 2, base: "rect:1x1", height: 0.5, move: 6, range: 2, traits: [scout]}
  - {name: Marine Squad, count: 3, base: "rect:1x1", height: 0.5, move: 4, range: 3, traits: [squad]}
  - {name: Heavy Weapons, base: "rect:1x1", height: 0.5, move: 3, range: 5, traits: [heavy-weapons]}
  - {name: Special Ops, base: "rect:1x1", height: 0.5, move: 5, range: 3, traits: [special-ops]}
  - {name: Logistics, count: 2, base: "rect:1x1", height: 0.5, move: 4, range: 1, traits: [logistics]}
