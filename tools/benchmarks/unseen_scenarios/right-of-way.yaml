format: battlemap-scenario/1
name: Right of Way
summary: Two cut-off patrols must cross each other's path to get home. Who runs, and who covers?
story: >-
  The front moved in the night and left two patrols on the wrong side of it. One is making north and the
  other east, and both roads run through the same ruined square. Headquarters wants them back alive.

table: 36x36
points: 300
zones:
  - {id: blue, side: blue, shape: strip, edge: south, depth: 5, span: [16, 34]}
  - {id: orange, side: orange, shape: strip, edge: west, depth: 5, span: [16, 34]}
  - {id: square, kind: scoring, name: The square, shape: box, at: centre, size: 8x8}
edges:
  - {id: north-road, name: North road, kind: exit, side: blue, edge: north, span: [10, 24]}
  - {id: east-road, name: East road, kind: exit, side: orange, edge: east, span: [10, 24]}

scenery: {density: dense, themes: [ruins], needs: [{need: short-lanes}]}
setup:
  - {step: terrain}
  - {step: roll-off, dice: d10}
  - {step: deploy, into: [blue, orange], first: loser}

turns: 7
scoring:
  - {each: model, of: own, state: exited, cost: 1}
  - {each: model, of: enemy, state: killed, cost: 0.5}
  - {each: square, state: occupied, points: 20, every_turn: true, first_turn: 2, last_turn: 5}
