format: battlemap-force/1
name: Hill Partisans
system: orders-from-a-bag
description: Villagers and old hands, with fierce raiders and a grenade thrower. 300 points.
models:
  - {name: Villager, count: 9, unit: Villagers, cost: 8, move: 6, traits: [troops], statline: {morale: 8, resilience: 3+},
     weapons: [{name: Old rifle, range: 24}]}
  - {name: Old Hand, count: 6, unit: Old Hands, cost: 11, move: 6, traits: [troops], statline: {morale: 9, resilience: 4+},
     weapons: [{name: Rifle, range: 24}]}
  - {name: Light Gunner, unit: Old Hands, cost: 23, move: 6, traits: [troops], statline: {morale: 9, resilience: 4+},
     weapons: [{name: Light machine gun, range: 30, shots: 3}]}
  - {name: Headwoman, unit: Raiders, cost: 24, move: 6, leader: true, traits: [hq, fierce], statline: {morale: 10, resilience: 4+},
     weapons: [{name: Machine pistol, range: 12, shots: 2, traits: [handy]}]}
  - {name: Raider, count: 5, unit: Raiders, cost: 15, move: 6, traits: [hq, fierce], statline: {morale: 9, resilience: 4+},
     weapons: [{name: Machine pistol, range: 12, shots: 2, traits: [handy]}]}
  - {name: Grenadier, unit: Grenade Team, cost: 29, move: 6, traits: [heavy-support], statline: {morale: 9, resilience: 4+},
     weapons: [{name: Grenade thrower, range: 24, blast: 3, traits: [fixed], statline: {penetration: 1}}]}
  - {name: Spotter, unit: Grenade Team, cost: 11, move: 6, traits: [heavy-support], statline: {morale: 9, resilience: 4+},
     weapons: [{name: Rifle, range: 24}]}
