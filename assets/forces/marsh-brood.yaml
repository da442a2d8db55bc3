format: battlemap-force/1
name: Marsh Brood
system: hit-wound-save
description: Fast claws and venom spitters, about a matriarch that shrugs off wounds. 300 points.
models:
  - {name: Spitter, count: 9, unit: Spitters, base: 28mm, cost: 8, move: 6, traits: [troops],
     statline: {toughness: 3, save: 5+, leadership: 8+, control: 2},
     weapons: [{name: Venom darts, range: 18, shots: 2, traits: [light, venomous], statline: {skill: 4+, strength: 3, ap: 0, damage: 1}},
               {name: Teeth, range: 0, statline: {skill: 4+, strength: 3, ap: 0, damage: 1}}]}
  - {name: Skitterer, count: 10, unit: Skitterers, base: 28mm, height: 1, cost: 7, move: 9, traits: [troops],
     statline: {toughness: 3, save: 5+, leadership: 8+, control: 2},
     weapons: [{name: Claws, range: 0, shots: 2, traits: [bursting], statline: {skill: 4+, strength: 4, ap: -1, damage: 1}}]}
  - {name: Mudback, count: 3, unit: Mudbacks, base: 40mm, height: 1.6, cost: 26, move: 6, wounds: 3, size: 3, traits: [elites],
     statline: {toughness: 5, save: 4+, leadership: 7+, control: 1},
     weapons: [{name: Quills, range: 24, shots: 2, statline: {skill: 4+, strength: 6, ap: -1, damage: 2}},
               {name: Tusks, range: 0, shots: 2, statline: {skill: 4+, strength: 5, ap: -1, damage: 1}}]}
  - {name: Matriarch, unit: Matriarch, base: 60mm, height: 2.5, cost: 80, move: 8, wounds: 7, size: 4, leader: true, traits: [hq],
     statline: {toughness: 6, save: 4+, shrug: 5+, leadership: 6+, control: 3},
     weapons: [{name: Bile, range: 12, shots: d6, traits: [spray, light], statline: {strength: 4, ap: -1, damage: 1}},
               {name: Scythes, range: 0, shots: 4, statline: {skill: 3+, strength: 7, ap: -2, damage: d3}}]}
