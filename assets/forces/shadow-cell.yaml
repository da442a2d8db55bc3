format: battlemap-force/1
name: Shadow Cell
system: infinity
description: >-
  Ten troopers who trade armour for speed, three of them specialists. 300 points.
models:
  - {name: Handler, base: 25mm, height: 40mm, cost: 45, move: 5, shoot: 5, fight: 4, wounds: 2, command: 8, leader: true}
  - {name: Observer, base: 25mm, height: 40mm, cost: 22, move: 5, traits: [forward-observer]}
  - {name: Paramedic, base: 25mm, height: 40mm, cost: 23, traits: [paramedic]}
  - {name: Operative, count: 3, base: 25mm, height: 40mm, cost: 20, traits: [shasvastii]}
  - {name: Infiltrator, base: 25mm, height: 40mm, cost: 35, move: 5, range: 16, fight: 5, traits: [specialist-operative]}
  - {name: Rider, base: 55mm, height: 32mm, cost: 25, move: 8, range: 16}
  - {name: Enforcer, base: 40mm, height: 45mm, cost: 40, fight: 6, strength: 6, toughness: 5, wounds: 2}
  - name: Heavy
    base: 40mm
    height: 55mm
    cost: 50
    toughness: 5
    wounds: 2
    weapons: [{name: Machine gun, range: 32, strength: 6, shots: 2}]
