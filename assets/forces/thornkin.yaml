format: battlemap-force/1
name: Thornkin
system: rift-lanterns
description: >-
  Regrow: as each round starts, each wounded model gets a wound back. 100 points.
  From Rift Lanterns, Open Battle contributors, CC BY 4.0, github.com/pwestling/Web40k.
models:
  - {name: Old Bramble, unit: Old Bramble, base: 50mm, height: 2, cost: 25, leader: true, traits: [regrow],
     move: 5, range: 0, wounds: 4, statline: {shoot: 0, fight: 4, hit: 3+, save: 4+}}
  - {name: Briar Hound, unit: Briar Hounds, base: 32mm, height: 1, cost: 14, traits: [regrow],
     move: 8, range: 0, wounds: 2, statline: {shoot: 0, fight: 2, hit: 4+, save: 6+}}
  - {name: Briar Hound, count: 2, unit: Briar Hounds, base: 32mm, height: 1, cost: 13, traits: [regrow],
     move: 8, range: 0, wounds: 2, statline: {shoot: 0, fight: 2, hit: 4+, save: 6+}}
  - {name: Thorn Slinger, count: 4, unit: Thorn Slingers, base: 25mm, height: 1.25, cost: 8.75, traits: [regrow],
     move: 6, range: 12, wounds: 1, statline: {shoot: 1, fight: 1, hit: 4+, save: 6+}}
