format: battlemap-force/1
name: Gloam Choir
system: rift-lanterns
description: >-
  Veiled: no shot from beyond 12″ may target them. 100 points.
  From Rift Lanterns, Open Battle contributors, CC BY 4.0, github.com/pwestling/Web40k.
models:
  - {name: Cantor of Ash, unit: Cantor of Ash, base: 32mm, height: 1.4, cost: 25, leader: true, traits: [veiled],
     move: 6, range: 18, wounds: 3, statline: {shoot: 2, fight: 1, hit: 3+, save: 4+}}
  - {name: Hushed Chorister, count: 4, unit: Hushed Choir, base: 25mm, height: 1.25, cost: 10, traits: [veiled],
     move: 6, range: 18, wounds: 1, statline: {shoot: 1, fight: 1, hit: 4+, save: 5+}}
  - {name: Dusk Stalker, count: 2, unit: Dusk Stalkers, base: 25mm, height: 1.25, cost: 12, traits: [veiled],
     move: 7, range: 0, wounds: 1, statline: {shoot: 0, fight: 2, hit: 3+, save: 5+}}
  - {name: Dusk Stalker, unit: Dusk Stalkers, base: 25mm, height: 1.25, cost: 11, traits: [veiled],
     move: 7, range: 0, wounds: 1, statline: {shoot: 0, fight: 2, hit: 3+, save: 5+}}
