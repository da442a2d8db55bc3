format: battlemap-force/1
name: Strike Team
system: infinity
description: >-
  Ten troopers with three specialists and a supply drone. 300 points.
models:
  - {name: Lieutenant, base: 25mm, height: 40mm, cost: 40, shoot: 5, fight: 4, wounds: 2, command: 8, leader: true}
  - {name: Engineer, base: 25mm, height: 40mm, cost: 25, range: 16, traits: [engineer]}
  - {name: Doctor, base: 25mm, height: 40mm, cost: 25, range: 16, command: 8, traits: [doctor]}
  - {name: Line Trooper, count: 3, base: 25mm, height: 40mm, cost: 15}
  - {name: Supply Drone, base: 40mm, height: 32mm, cost: 8, move: 6, range: 8, shoot: 2, fight: 1, traits: [baggage]}
  - {name: Hacker, base: 25mm, height: 40mm, cost: 30, range: 16, command: 8, traits: [hacker]}
  - name: Sniper
    base: 25mm
    height: 40mm
    cost: 42
    shoot: 6
    weapons: [{name: Long rifle, range: 48, strength: 7}]
  - name: Battlesuit
    base: 55mm
    height: 67mm
    cost: 85
    move: 6
    fight: 4
    strength: 7
    toughness: 6
    wounds: 3
    command: 8
    weapons: [{name: Machine gun, range: 32, strength: 6, shots: 2}]
