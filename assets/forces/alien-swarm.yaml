format: battlemap-force/1
name: Alien Swarm
system: dimension-x
description: >-
  Alien counters for the hex maps: a pool that they start and multiply from. Move is in movement points, range is
  in hexes, and shots are dice.
models:
  - {name: Overmind, base: "rect:1x1", height: 0.5, move: 2, range: 4, leader: true, traits: [alien],
     weapons: [{name: Mind lash, range: 4, shots: 3}]}
  - {name: Skitterer, count: 12, base: "rect:1x1", height: 0.5, move: 4, range: 1, traits: [alien],
     weapons: [{name: Claws, range: 1, shots: 2}]}
  - {name: Spitter, count: 8, base: "rect:1x1", height: 0.5, move: 3, range: 3, traits: [alien],
     weapons: [{name: Acid, range: 3, shots: 2}]}
  - {name: Blinker, count: 5, base: "rect:1x1", height: 0.5, move: 3, range: 2, traits: [alien],
     weapons: [{name: Arc, range: 2, shots: 2}]}
