format: battlemap-force/1
name: Free Lancers
system: quality-and-defence
description: Well-armoured hirelings who shoot best standing still. 300 points.
models:
  - {name: Carabineer, count: 6, unit: Carabineers, cost: 13, move: 6, traits: [troops], statline: {quality: 4+, defence: 4+},
     weapons: [{name: Carbine, range: 24}, {name: Sabre, range: 0}]}
  - {name: Outrider, count: 6, unit: Outriders, cost: 13, move: 6, traits: [troops, elusive], statline: {quality: 4+, defence: 5+},
     weapons: [{name: Carbine, range: 24}, {name: Sabre, range: 0}]}
  - {name: Culverineer, count: 3, unit: Culverins, base: 32mm, cost: 20, move: 5, traits: [heavy-support],
     statline: {quality: 4+, defence: 4+},
     weapons: [{name: Culverin, range: 30, traits: [braced], statline: {pierce: 2, damage: 2}}, {name: Knife, range: 0}]}
  - {name: Paymaster, unit: Halberds, base: 32mm, cost: 28, move: 6, wounds: 2, leader: true, traits: [hq, steadfast],
     statline: {quality: 3+, defence: 3+},
     weapons: [{name: Pistol, range: 12}, {name: Greatsword, range: 0, shots: 2, statline: {pierce: 1}}]}
  - {name: Halberdier, count: 4, unit: Halberds, base: 32mm, cost: 14, move: 6, traits: [hq, steadfast],
     statline: {quality: 3+, defence: 3+}, weapons: [{name: Halberd, range: 0, statline: {pierce: 1}}]}
