format: battlemap-scenario/1
name: Crucible of Battle
system: tournament
summary: Triangular zones in opposite corners.
story: >-
  The front runs aslant, from the middle of a long edge to a far corner.
  Hold the objectives. Other events may draw this map differently.

table: {width: 60, depth: 44, surface: urban}
options:
  - {id: corner, name: Blue's corner, effect: turn, choices: [north-east, south-west]}
  - {id: points, name: Army points, effect: points, choices: [1000, 500, 1500, 2000]}
zones:
  - {id: blue, side: blue, shape: outline, outline: [[60, 44], [30, 44], [60, 0]]}
  - {id: orange, side: orange, shape: outline, outline: [[0, 0], [30, 0], [0, 44]]}
markers:
  - {kind: objective, diameter: 40mm, at: [centre, [14, 12], [46, 32], [20, 36], [40, 8]]}
holding:
  - {of: objective, within: 3, height: 5, most: models}

scenery: {density: medium, themes: [tournament]}
setup:
  - {step: terrain}
  - {step: roll-off, dice: d6}
  - {step: choose, option: corner, by: winner}
  - {step: deploy, into: [blue, orange], first: winner}

turns: 5
scoring:
  - {each: objective, state: occupied, points: 1, every_turn: true, first_turn: 2}
  - {points: 1, every_turn: true, first_turn: 2, given: {most: objective, state: occupied}}
rulings:
  - If the objectives are markers, they stand as drawn, though two other community sources move (14, 12) to (14, 10), and its twin likewise.
