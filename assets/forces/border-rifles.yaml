format: battlemap-force/1
name: Border Rifles
system: orders-from-a-bag
description: A steady platoon of two rifle sections, with a machine gun. 300 points.
models:
  - {name: Rifleman, count: 7, unit: First Section, cost: 11, move: 6, traits: [troops], statline: {morale: 9, resilience: 4+},
     weapons: [{name: Rifle, range: 24}]}
  - {name: Light Gunner, unit: First Section, cost: 23, move: 6, traits: [troops], statline: {morale: 9, resilience: 4+},
     weapons: [{name: Light machine gun, range: 30, shots: 3}]}
  - {name: Fusilier, count: 8, unit: Second Section, cost: 11, move: 6, traits: [troops], statline: {morale: 9, resilience: 4+},
     weapons: [{name: Rifle, range: 24}]}
  - {name: Machine Gunner, unit: Gun Team, base: 40mm, height: 1, cost: 36, move: 5, traits: [heavy-support],
     statline: {morale: 9, resilience: 4+}, weapons: [{name: Machine gun, range: 36, shots: 5, traits: [fixed]}]}
  - {name: Loader, count: 2, unit: Gun Team, cost: 8, move: 5, traits: [heavy-support], statline: {morale: 9, resilience: 4+},
     weapons: [{name: Pistol, range: 6, traits: [handy]}]}
  - {name: Lieutenant, unit: Headquarters, cost: 28, move: 6, leader: true, traits: [hq, fierce], statline: {morale: 10, resilience: 5+},
     weapons: [{name: Machine pistol, range: 12, shots: 2, traits: [handy]}]}
  - {name: Runner, count: 2, unit: Headquarters, cost: 16, move: 6, traits: [hq], statline: {morale: 10, resilience: 5+},
     weapons: [{name: Machine pistol, range: 12, shots: 2, traits: [handy]}]}
