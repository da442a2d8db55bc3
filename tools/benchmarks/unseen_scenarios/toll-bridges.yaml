format: battlemap-scenario/1
name: Toll Bridges
summary: Three crossings of a poisoned canal, and the tolls rise after dark.
story: >-
  The canal will take the skin off anyone who wades it, so everybody pays at the bridges. Two crews have
  come to collect on the same night, and neither has the numbers to stand on all three.

table: 48x36
points: 300
options:
  - {id: edge, name: Blue's bank, effect: turn, choices: [south, north]}
zones:
  - {id: blue, side: blue, shape: strip, edge: south, depth: 6}
  - {id: orange, side: orange, shape: strip, edge: north, depth: 6}
  - {id: lock, kind: scoring, name: Lock Bridge, shape: box, at: [8, 18], size: 6x8}
  - {id: market, kind: scoring, name: Market Bridge, shape: box, at: centre, size: 6x8}
  - {id: tannery, kind: scoring, name: Tannery Bridge, shape: box, at: [40, 18], size: 6x8}
  - {id: canal, kind: forbidden, name: Canal, shape: box, at: centre, size: 48x3,
     minus: [lock, market, tannery]}
holding:
  - {of: scoring-zone, most: models}

scenery: {density: medium-dense, themes: [urban]}
setup:
  - {step: terrain}
  - {step: roll-off, dice: d10}
  - {step: choose, option: edge, by: winner}
  - {step: deploy, into: [blue, orange], first: winner}
triggers:
  - name: Foul water
    moment: enters
    place: canal
    then: {do: hit, strength: 3}

turns: 6
scoring:
  - {each: scoring-zone, state: occupied, points: 2, every_turn: true, first_turn: 2, last_turn: 4}
  - {each: scoring-zone, state: occupied, points: 3, every_turn: true, first_turn: 5}
  - {each: leader, of: enemy, state: killed, points: 2}
