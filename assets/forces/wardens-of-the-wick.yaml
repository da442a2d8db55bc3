format: battlemap-force/1
name: Wardens of the Wick
system: rift-lanterns
description: >-
  Shieldwall: their saves against shooting need one less. 100 points.
  From Rift Lanterns, Open Battle contributors, CC BY 4.0, github.com/pwestling/Web40k.
models:
  - {name: Warden-Captain, unit: Warden-Captain, base: 32mm, height: 1.4, cost: 25, leader: true, traits: [shieldwall],
     move: 5, range: 12, wounds: 3, statline: {shoot: 1, fight: 3, hit: 3+, save: 3+}}
  - {name: Wick Guard, count: 5, unit: Wick Guard, base: 25mm, height: 1.25, cost: 10, traits: [shieldwall],
     move: 5, range: 18, wounds: 1, statline: {shoot: 1, fight: 1, hit: 4+, save: 4+}}
  - {name: Lamplighter, count: 2, unit: Lamplighters, base: 25mm, height: 1.25, cost: 12.5, traits: [shieldwall],
     move: 6, range: 24, wounds: 1, statline: {shoot: 2, fight: 1, hit: 3+, save: 5+}}
