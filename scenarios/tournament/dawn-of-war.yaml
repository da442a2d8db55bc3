format: battlemap-scenario/1
name: Dawn of War
system: tournament
summary: Zones along the long edges, 12″ deep.
story: >-
  The armies face each other across the whole width of the table, with 20″ between them.
  Hold the objectives. Other events may draw this map differently.

table: {width: 60, depth: 44, surface: urban}
options:
  - {id: edge, name: Blue's edge, effect: turn, choices: [south, north]}
  - {id: points, name: Army points, effect: points, choices: [1000, 500, 1500, 2000]}
zones:
  - {id: blue, side: blue, shape: strip, edge: south, depth: 12}
  - {id: orange, side: orange, shape: strip, edge: north, depth: 12}
markers:
  - {kind: objective, diameter: 40mm, at: [centre, [30, 38], [30, 6], [10, 22], [50, 22]]}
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
rulings:
  - The zones are 12″ deep, though one other community source has 10″.
