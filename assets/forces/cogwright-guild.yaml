format: battlemap-force/1
name: Cogwright Guild
system: rift-lanterns
description: >-
  Overcharge: a unit may shoot two more dice, and takes a wound for each 1. 100 points.
  From Rift Lanterns, Open Battle contributors, CC BY 4.0, github.com/pwestling/Web40k.
models:
  - {name: Strider, unit: Strider, base: 50mm, height: 2, cost: 35, leader: true, traits: [overcharge],
     move: 6, range: 24, wounds: 4, statline: {shoot: 3, fight: 2, hit: 4+, save: 3+}}
  - {name: Gearman, count: 4, unit: Gearmen, base: 25mm, height: 1.25, cost: 10, traits: [overcharge],
     move: 5, range: 24, wounds: 1, statline: {shoot: 1, fight: 1, hit: 4+, save: 4+}}
  - {name: Spark Drone, count: 2, unit: Spark Drones, base: 25mm, height: 1.25, cost: 12.5, traits: [overcharge],
     move: 8, range: 12, wounds: 1, statline: {shoot: 2, fight: 0, hit: 4+, save: 5+}}
