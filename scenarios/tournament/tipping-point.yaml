format: battlemap-scenario/1
name: Tipping Point
system: tournament
summary: Stepped zones along the short edges, 12″ and 20″ deep.
story: >-
  Each army has one wing forward, and it faces the wing that the enemy holds back.
  Hold the objectives. Other events may draw this map differently.

table: {width: 60, depth: 44, surface: urban}
options:
  - {id: edge, name: Blue's edge, effect: turn, choices: [east, west]}
  - {id: points, name: Army points, effect: points, choices: [1000, 500, 1500, 2000]}
zones:
  - {id: blue, side: blue, shape: outline, outline: [[60, 44], [40, 44], [40, 22], [48, 22], [48, 0], [60, 0]]}
  - {id: orange, side: orange, shape: outline, outline: [[0, 0], [20, 0], [20, 22], [12, 22], [12, 44], [0, 44]]}
markers:
  - {kind: objective, diameter: 40mm, at: [centre, [14, 10], [46, 34], [22, 36], [38, 8]]}
holding:
  - {of: objective, within: 3, height: 5, most: models}

scenery: {density: medium, themes: [tournament]}
setup:
  - {step: terrain}
  - {step: roll-off, dice: d6}
  - {step: choose, option: edge, by: winner}
  - {step: deploy, into: [blue, orange], first: winner}

turns: 5
scoring:
  - {each: objective, state: occupied, points: 1, every_turn: true, first_turn: 2}
  - {points: 1, every_turn: true, first_turn: 2, given: {most: objective, state: occupied}}
