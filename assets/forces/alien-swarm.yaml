format: battlemap-force/1
name: Alien Swarm
system: dimension-x
description: >-
  Alien counters for the hex maps. Move is in movement points, and range in hexes.
models:
  - {name: Overmind, base: "rect:1x1", height: 0.5, move: 2, range: 4, leader: true, traits: [alien]}
  - {name: Skitterer, count: 6, base: "rect:1x1", height: 0.5, move: 4, range: 1, traits: [alien]}
  - {name: Spitter, count: 4, base: "rect:1x1", height: 0.5, move: 3, range: 3, traits: [alien]}
  - {name: Blinker, count: 3, base: "rect:1x1", height: 0.5, move: 3, range: 2, traits: [alien]}
