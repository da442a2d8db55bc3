format: battlemap-scenario/1
name: Front Line
system: warhammer-40k
summary: Six turns of attrition, with a bonus for every unit that ends in the enemy's zone.
story: >-
  The lines are close and neither army will give ground. Wear the enemy down, then push whatever is still fit to
  fight into its trenches. The attack may well go in by night.
credit: A mission for Warhammer 40,000, from a web page that names no author.

ruleset: squads
table: {width: 72, depth: 48, surface: grass}
options:
  - {id: edge, name: Blue's edge, effect: turn, choices: [south, north]}
  - {id: light, choices: [{id: day, roll: 1-3}, {id: night, roll: 4-6}]}
  - {id: points, name: Army points, effect: points, choices: [1000, 500, 750, 1250, 1500, 2000]}
zones:
  - {id: blue, side: blue, shape: strip, edge: south, apart: 18}
  - {id: orange, side: orange, shape: strip, edge: north, apart: 18}
edges:
  - {id: blue-edge, side: blue, kind: entry, name: Blue reserves, edge: south}
  - {id: orange-edge, side: orange, kind: entry, name: Orange reserves, edge: north}

limits:
  - {limit: units, traits: hq, least: 1, most: 2}
  - {limit: units, traits: elites, most: 3}
  - {limit: units, traits: troops, least: 2, most: 6}
  - {limit: units, traits: fast-attack, most: 3}
  - {limit: units, traits: heavy-support, most: 3}
scenery: {density: medium, themes: [wilds, ruins]}
setup:
  - {step: terrain}
  - {step: roll-off, dice: d6}
  - {step: choose, option: edge, by: winner}
  - {step: rule, rule: obstacles}
  - {step: roll-off, dice: d6}
  - {step: deploy, into: [blue, orange], first: loser, note: "Place a unit at a time. Any may be kept in reserve, and infiltrators wait."}
  - {step: rule, rule: infiltration}
  - {step: roll-off, dice: d6}
  - {step: initiative, by: winner}
  - {step: roll, option: light, dice: d6}
rules:
  - {rule: obstacles}
  - {rule: infiltration}
  - {rule: reserves}
  - {rule: deep-strike}
  - {rule: night-fighting, when: {light: night}}
  - {rule: flares, when: {light: night}}
  - {rule: line-of-retreat}
  - {rule: vehicle-damage}
  - {rule: expendable}

turns: 6
scoring:
  - {each: unit, of: enemy, state: [destroyed, falling-back], cost: 1}
  - {each: unit, of: enemy, without: vehicle, strength: {under: 50}, unless: [destroyed, falling-back], cost: 0.5}
  - {each: unit, of: enemy, traits: vehicle, state: [damaged, immobilised], unless: [destroyed, falling-back], cost: 0.5}
  - {each: unit, of: own, without: vehicle, inside: enemy, strength: {least: 75}, unless: falling-back, cost: 1}
  - {each: unit, of: own, without: vehicle, inside: enemy, strength: {least: 25, under: 75}, unless: falling-back, cost: 0.5}
  - {each: unit, of: own, traits: vehicle, state: undamaged, unless: [immobilised, falling-back], inside: enemy, cost: 1}
  - each: unit
    of: own
    traits: vehicle
    state: damaged
    unless: [immobilised, falling-back]
    inside: enemy
    cost: 0.5
rulings:
  - >-
    The table is 72″ × 48″ and the zones lie on its long edges, so they are 15″ deep. The mission sets no army
    size; ours are suggestions.
  - >-
    The victory points method gives an enemy unit's cost if it is destroyed or falling back, and half if it is
    under half strength or a damaged vehicle.
  - Each vehicle scores as a unit by itself, even in a squadron.
  - A unit is in the enemy zone when half or more of its remaining models are.
  - A unit's strength is the share of its models that is left, or of its wounds if it is one model.
  - >-
    Between people with their own rules, each side takes a whole turn, and the side that had the first turn leads in
    all six. Otherwise the sides alternate unit by unit, and roll for the initiative from turn 2.
  - The loser of the second roll-off places first, and places infiltrators first. Obstacles alternate, from the side that chose its edge.
  - A unit that flees the table scores as one that is falling back. One that never leaves reserve scores for nobody.
  - >-
    The mission only names its special rules, so their numbers are ours: reserves on 4+, 3+ and then 2+; deep
    strike on target one time in three, else scattered 2d6″; night sight of 2d6 × 3″; flares of radius 6″,
    scattered d6″; three 6″ obstacles each.
