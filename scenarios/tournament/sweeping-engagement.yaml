format: battlemap-scenario/1
name: Sweeping Engagement
system: tournament
summary: Stepped zones along the long edges, 8″ and 14″ deep.
story: >-
  Both lines are long, and each is thick where the other is thin.
  Hold the objectives. Other events may draw this map differently.

table: {width: 60, depth: 44, surface: urban}
options:
  - {id: edge, name: Blue's edge, effect: turn, choices: [south, north]}
  - {id: points, name: Army points, effect: points, choices: [1000, 500, 1500, 2000]}
zones:
  - {id: blue, side: blue, shape: outline, outline: [[60, 8], [30, 8], [30, 14], [0, 14], [0, 0], [60, 0]]}
  - {id: orange, side: orange, shape: outline, outline: [[0, 36], [30, 36], [30, 30], [60, 30], [60, 44], [0, 44]]}
markers:
  - {kind: objective, diameter: 40mm, at: [centre, [42, 38], [18, 6], [10, 26], [50, 18]]}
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
