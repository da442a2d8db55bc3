format: battlemap-scenario/1
name: Lantern Grab
system: rift-lanterns
rulebook: rift-lanterns
summary: Three lanterns burn across the middle of the field, and each one held scores every round.
story: >-
  Three lanterns stand between the warbands, and neither has the numbers to crowd them all. Pick the ones to keep.

table: {width: 36, depth: 24, surface: grass}
points: 100
zones:
  - {id: blue, side: blue, shape: strip, edge: south, depth: 6}
  - {id: orange, side: orange, shape: strip, edge: north, depth: 6}
markers:
  - {kind: lantern, at: [[9, 12], centre, [27, 12]]}
holding:
  - {of: lantern, within: 3, most: models, unless: []}
scenery: {layout: lantern-field, themes: [ruins, wilds]}

turns: 5
scoring:
  - {each: lantern, state: occupied, points: 1, every_turn: true}
rulings:
  - The outer lanterns stand on the middle line, 9″ to either side of the centre.
