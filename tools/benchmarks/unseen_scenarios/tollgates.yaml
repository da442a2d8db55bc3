format: battlemap-scenario/1
name: Tollgates
summary: Hold the gates each turn. The one nearer the enemy pays best.
story: Three gates tax the only road through the hills, and two families hold a deed to them. Whoever stands at a gate at dusk keeps that day's takings.
table: 36x36
points: 300
zones:
  - {id: blue, side: blue, shape: strip, edge: south, depth: 5}
  - {id: orange, side: orange, shape: strip, edge: north, depth: 5}
  - {id: low-gate, kind: scoring, name: Low gate, shape: circle, at: [7, 13], radius: 3}
  - {id: mid-gate, kind: scoring, name: Middle gate, shape: circle, at: centre, radius: 3}
  - {id: high-gate, kind: scoring, name: High gate, shape: circle, at: [29, 23], radius: 3}
holding:
  - {of: scoring-zone, most: models}
scenery: {density: medium-dense, themes: [ruins]}
turns: 6
scoring:
  - {each: mid-gate, state: occupied, points: 2, every_turn: true, first_turn: 2}
  - {side: blue, each: low-gate, state: occupied, points: 1, every_turn: true, first_turn: 2}
  - {side: blue, each: high-gate, state: occupied, points: 3, every_turn: true, first_turn: 2}
  - {side: orange, each: high-gate, state: occupied, points: 1, every_turn: true, first_turn: 2}
  - {side: orange, each: low-gate, state: occupied, points: 3, every_turn: true, first_turn: 2}
