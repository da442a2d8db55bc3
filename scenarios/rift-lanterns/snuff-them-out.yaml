format: battlemap-scenario/1
name: Snuff Them Out
system: rift-lanterns
rulebook: rift-lanterns
summary: One lantern to hold, and a bounty on every enemy unit that is wiped out.
story: >-
  A single lantern draws both warbands in. Its light is worth having, but a unit that is gone for good is worth more.

table: {width: 36, depth: 24, surface: grass}
points: 100
zones:
  - {id: blue, side: blue, shape: strip, edge: south, depth: 6}
  - {id: orange, side: orange, shape: strip, edge: north, depth: 6}
markers:
  - {kind: lantern, at: centre}
holding:
  - {of: lantern, within: 3, most: models, unless: []}
scenery: {layout: lantern-field, themes: [ruins, wilds]}

turns: 5
scoring:
  - {each: lantern, state: occupied, points: 1, every_turn: true}
  - {each: unit, of: enemy, state: wiped-out, points: 2}
