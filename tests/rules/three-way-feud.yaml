format: battlemap-scenario/1
name: Three-way feud
system: urban-war
table: 48x48
points: 300
sides: [{side: blue}, {side: orange}, {side: green}]
zones:
  - {id: blue, side: blue, shape: strip, edge: south, depth: 6}
  - {id: orange, side: orange, shape: box, at: [8, 42], size: 16x12}
  - {id: green, side: green, shape: box, at: [40, 42], size: 16x12}
  - {id: middle, kind: placement, shape: box, at: [24, 22], size: 36x24}
markers:
  - {kind: loot, token: true}
setup:
  - {step: rule, rule: secret-targets}
  - {step: rule, rule: false-leads}
  - {step: roll-off, dice: d10}
  - {step: place, what: loot, into: middle, apart: 4, first: winner}
  - {step: deploy, into: [blue, orange, green], first: winner}
rules:
  - {rule: secret-targets, name: Grudges, text: Each side marks one model of each enemy., settings: {count: 1}}
  - {rule: false-leads, name: False leads, text: Some of the loot is false., settings: {decoys: 1}}
  - loot
  - break-point
turns: 5
endings:
  - {any: force, of: either, state: [withdrawn, wiped-out]}
scoring:
  - {each: model, of: enemy, traits: target, state: killed, cost: 2}
  - {each: loot, inside: own, points: 40}
