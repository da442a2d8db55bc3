format: battlemap-force/1
name: Barrow Robbers
system: opposed-d20
description: A hedge witch and her poachers, with a hound and an ogre. 300 points.
models:
  - {name: Hedge Witch, cost: 60, move: 6, wounds: 12, leader: true, statline: {fight: 2, shoot: 3, armour: 10, will: 5},
     weapons: [{name: Hex, range: 16, statline: {power: 1}}, {name: Staff, range: 0, statline: {power: -1}}]}
  - {name: Ogre, base: 40mm, height: 2, cost: 70, move: 5, wounds: 16, size: 3, traits: [large],
     statline: {fight: 4, shoot: 0, armour: 12, will: 0}, weapons: [{name: Gatepost, range: 0, statline: {power: 2}}]}
  - {name: Poacher, count: 2, cost: 40, move: 6, wounds: 10, traits: [grunt], statline: {fight: 1, shoot: 2, armour: 10, will: 0},
     weapons: [{name: Bow, range: 24}, {name: Knife, range: 0, statline: {power: -1}}]}
  - {name: Ruffian, count: 2, cost: 35, move: 6, wounds: 10, traits: [grunt], statline: {fight: 2, shoot: 0, armour: 11, will: 0},
     weapons: [{name: Cudgel, range: 0}]}
  - {name: Lurcher, height: 0.8, cost: 20, move: 8, wounds: 8, statline: {fight: 1, shoot: 0, armour: 10, will: -2},
     weapons: [{name: Teeth, range: 0}]}
