format: battlemap-scenario/1
id: battlemap/first-game
name: First game
system: urban-war
summary: Three against three on a small table. Carry the supplies home.
story: >-
  A supply drop has come down between the lines. Your patrol is nearest, but the scavengers have seen it too.
credit: One of battlemap's own, for learning the controls.

table: 30x24
points: 100
zones:
  - {id: blue, side: blue, shape: strip, edge: south, depth: 5}
  - {id: orange, side: orange, shape: strip, edge: north, depth: 3}
markers:
  - {kind: loot, name: Supply drop, at: [[15, 11]], token: true, fixed: true}
setup:
  - {step: place, what: loot}
  - {step: deploy, into: [blue, orange], first: blue}
rules:
  - {rule: loot}

turns: 5
endings:
  - {all: loot, inside: blue}
  - {all: loot, inside: orange}
scoring:
  - {each: model, of: enemy, state: killed, cost: 0.5}
  - {each: loot, inside: own, points: 50}
