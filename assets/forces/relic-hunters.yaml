format: battlemap-force/1
name: Relic Hunters
system: opposed-d20
description: Seven treasure seekers in good armour, with two crossbows. 300 points.
models:
  - {name: Antiquary, cost: 65, move: 6, wounds: 14, leader: true, statline: {fight: 3, shoot: 2, armour: 11, will: 4},
     weapons: [{name: Pistol, range: 10, statline: {power: 2}}, {name: Sword, range: 0}]}
  - {name: Shield Maiden, cost: 55, move: 5, wounds: 12, statline: {fight: 4, shoot: 0, armour: 13, will: 2},
     weapons: [{name: Sword, range: 0}]}
  - {name: Arbalester, count: 2, cost: 45, move: 5, wounds: 10, traits: [grunt], statline: {fight: 1, shoot: 2, armour: 11, will: 1},
     weapons: [{name: Crossbow, range: 24, traits: [slow], statline: {power: 2}}, {name: Dagger, range: 0, statline: {power: -1}}]}
  - {name: Cutpurse, cost: 30, move: 7, wounds: 10, statline: {fight: 1, shoot: 1, armour: 10, will: 0},
     weapons: [{name: Sling, range: 16, statline: {power: -1}}, {name: Dagger, range: 0, statline: {power: -1}}]}
  - {name: Digger, count: 2, cost: 30, move: 6, wounds: 10, traits: [grunt], statline: {fight: 2, shoot: 0, armour: 10, will: 0},
     weapons: [{name: Pick, range: 0, statline: {power: 1}}]}
