format: battlemap-force/1
name: Cinder Clans
system: quality-and-defence
description: Hunters, a savage charge and a giant. 300 points.
models:
  - {name: Hunter, count: 8, unit: Hunters, cost: 10, move: 6, traits: [troops, elusive], statline: {quality: 4+, defence: 5+},
     weapons: [{name: Horn bow, range: 24}, {name: Hatchet, range: 0}]}
  - {name: Firebrand, count: 6, unit: Firebrands, cost: 10, move: 6, traits: [troops], statline: {quality: 5+, defence: 5+},
     weapons: [{name: Fire pots, range: 12, shots: 2, statline: {pierce: 1}}, {name: Torch, range: 0}]}
  - {name: Chieftain, unit: Reavers, base: 32mm, cost: 28, move: 7, wounds: 2, leader: true, traits: [hq, savage, steadfast],
     statline: {quality: 3+, defence: 4+}, weapons: [{name: Great axe, range: 0, shots: 3, statline: {pierce: 1}}]}
  - {name: Reaver, count: 6, unit: Reavers, cost: 12, move: 7, traits: [hq, savage], statline: {quality: 4+, defence: 5+},
     weapons: [{name: Two axes, range: 0, shots: 2}]}
  - {name: Slag Giant, unit: Slag Giant, base: 50mm, height: 2.5, cost: 60, move: 6, wounds: 5, size: 4, traits: [heavy-support],
     statline: {quality: 4+, defence: 3+},
     weapons: [{name: Boulders, range: 18, shots: 2, statline: {pierce: 2}}, {name: Fists, range: 0, shots: 4, statline: {pierce: 2}}]}
