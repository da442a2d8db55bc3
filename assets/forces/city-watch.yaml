format: battlemap-force/1
name: City Watch
system: urban-war
description: >-
  A steady patrol of rifles round one armoured suit. 300 points.
models:
  - {name: Sergeant, base: 30mm, height: 1.25, cost: 45, move: 4, range: 24, leader: true}
  - {name: Trooper, count: 4, base: 30mm, height: 1.25, cost: 25, move: 4, range: 24, traits: [grunt]}
  - {name: Scout, count: 2, base: 30mm, height: 1.25, cost: 30, move: 6, range: 12, traits: [runner]}
  - {name: Gunner, base: 30mm, height: 1.25, cost: 35, move: 4, range: 36}
  - {name: Riot Suit, base: 50mm, height: 2.25, cost: 60, move: 4, range: 18}
