format: battlemap-force/1
name: Night patrol
system: urban-war
models:
  - {name: Sergeant, cost: 45, command: 8, calibre: 1, leader: true}
  - {name: Trooper, count: 4, cost: 25, traits: [grunt]}
  - {name: Walker, cost: 80, base: 75x42mm, height: 2.5, move: 6, strength: 7, wounds: 3}
