format: battlemap-scenario/1
name: Search and Destroy
system: tournament
summary: Opposite quarters, kept 9″ from the centre.
story: >-
  The armies start 18″ apart at the centre, and two quarters of the table are there for the taking.
  Hold the objectives. Other events may draw this map differently.

table: {width: 60, depth: 44, surface: urban}
options:
  - {id: corner, name: Blue's corner, effect: turn, choices: [north-east, south-west]}
  - {id: points, name: Army points, effect: points, choices: [1000, 500, 1500, 2000]}
zones:
  - {id: blue, side: blue, shape: corner, corner: north-east, size: 30x22, minus: middle}
  - {id: orange, side: orange, shape: corner, corner: south-west, size: 30x22, minus: middle}
  - {id: middle, kind: cut-out, shape: circle, at: centre, radius: 9}
markers:
  - {kind: objective, diameter: 40mm, at: [centre, [14, 12], [46, 32], [14, 34], [46, 10]]}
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
