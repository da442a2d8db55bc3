format: battlemap-force/1
name: Scavengers
system: urban-war
models:
  - {name: Scavenger, count: 3, cost: 20, shoot: 2, fight: 2, command: 6, weapons: [{name: Pistol, range: 10, strength: 3}]}
