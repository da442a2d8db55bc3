format: battlemap-scenario/1
name: The Last Lantern
system: rift-lanterns
rulebook: rift-lanterns
summary: Hold the one lantern from the second round, and end with units in the enemy's strip.
story: >-
  One light is left, and it is slow to kindle. Keep it while you can, but spare someone to slip past the enemy
  before the end.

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
  - {each: lantern, state: occupied, points: 2, every_turn: true, first_turn: 2}
  - {each: unit, of: own, inside: enemy, members: any, points: 2}
rulings:
  - A model is in the enemy's strip when any part of its base is.
