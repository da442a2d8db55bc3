format: battlemap-force/1
name: Harbour Guard
system: hit-wound-save
description: Two drilled rifle sections, with shield bearers and a dockside walker. 300 points.
models:
  - {name: Guardsman, count: 8, unit: North Watch, base: 28mm, cost: 8, move: 6, traits: [drilled, troops],
     statline: {toughness: 3, save: 4+, leadership: 7+, control: 2},
     weapons: [{name: Rifle, range: 24, traits: [rapid], statline: {skill: 4+, strength: 4, ap: 0, damage: 1}},
               {name: Bayonet, range: 0, statline: {skill: 4+, strength: 3, ap: 0, damage: 1}}]}
  - {name: Sentry, count: 6, unit: South Watch, base: 28mm, cost: 8, move: 6, traits: [drilled, troops],
     statline: {toughness: 3, save: 4+, leadership: 7+, control: 2},
     weapons: [{name: Rifle, range: 24, traits: [rapid], statline: {skill: 4+, strength: 4, ap: 0, damage: 1}},
               {name: Bayonet, range: 0, statline: {skill: 4+, strength: 3, ap: 0, damage: 1}}]}
  - {name: Harpooner, unit: South Watch, base: 28mm, cost: 18, move: 6, traits: [drilled, troops],
     statline: {toughness: 3, save: 4+, leadership: 7+, control: 2},
     weapons: [{name: Harpoon gun, range: 36, traits: [braced], statline: {skill: 4+, strength: 8, ap: -2, damage: d6}},
               {name: Knife, range: 0, statline: {skill: 4+, strength: 3, ap: 0, damage: 1}}]}
  - {name: Harbourmaster, unit: Shield Bearers, base: 32mm, height: 1.4, cost: 35, move: 5, wounds: 3, leader: true, traits: [hq],
     statline: {toughness: 4, save: 3+, ward: 4+, leadership: 6+, control: 1},
     weapons: [{name: Pistol, range: 12, traits: [light], statline: {skill: 3+, strength: 4, ap: -1, damage: 1}},
               {name: Boarding axe, range: 0, shots: 3, statline: {skill: 3+, strength: 5, ap: -2, damage: 2}}]}
  - {name: Shield Bearer, count: 3, unit: Shield Bearers, base: 32mm, height: 1.4, cost: 20, move: 5, wounds: 2, traits: [hq],
     statline: {toughness: 4, save: 3+, ward: 4+, leadership: 6+, control: 1},
     weapons: [{name: Maul, range: 0, shots: 2, statline: {skill: 3+, strength: 5, ap: -1, damage: 1}}]}
  - {name: Dock Walker, unit: Dock Walker, base: 60mm, height: 2.5, cost: 75, move: 8, wounds: 7, size: 4,
     traits: [heavy-support, vehicle], statline: {toughness: 7, save: 3+, leadership: 7+, control: 2},
     weapons: [{name: Twin rivet guns, range: 24, shots: 4, traits: [paired], statline: {skill: 4+, strength: 5, ap: -1, damage: 1}},
               {name: Cargo claw, range: 0, shots: 2, statline: {skill: 4+, strength: 8, ap: -2, damage: d3}}]}
