format: battlemap-force/1
name: Patrol
system: urban-war
models:
  - {name: Sergeant, cost: 40, strength: 5, shoot: 5, wounds: 2, command: 8, leader: true, weapons: [{name: Rifle}]}
  - {name: Trooper, count: 2, cost: 30, strength: 5, weapons: [{name: Rifle}]}
