format: battlemap-scenario/1
name: Hammer and Anvil
system: tournament
summary: Zones along the short edges, 18″ deep.
story: >-
  The front is narrow and the rear is deep, with 24″ between the armies.
  Hold the objectives. Other events may draw this map differently.

table: {width: 60, depth: 44, surface: urban}
options:
  - {id: edge, name: Blue's edge, effect: turn, choices: [east, west]}
  - {id: points, name: Army points, effect: points, choices: [1000, 500, 1500, 2000]}
zones:
  - {id: blue, side: blue, shape: strip, edge: east, depth: 18}
  - {id: orange, side: orange, shape: strip, edge: west, depth: 18}
markers:
  - {kind: objective, diameter: 40mm, at: [centre, [10, 22], [50, 22], [30, 6], [30, 38]]}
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
