format: battlemap-scenario/1
name: $name
summary: Three objectives lie between the lines. Hold them, turn after turn.

table: $table
points: 300
# Places are [east, north], in inches from the south-west corner.
zones:
  - {id: blue, side: blue, shape: strip, edge: south, depth: $depth}
  - {id: orange, side: orange, shape: strip, edge: north, depth: $depth}
markers:
  - {kind: objective, at: [[$west, $middle], centre, [$east, $middle]]}

# With no `setup`, the sides lay the terrain, roll off, and take turns to deploy.
holding:
  - {of: objective, within: $reach, most: models}

turns: 6
endings:
  - {any: force, of: either, state: wiped-out}
# Nothing scores in turn 1, so that going first does not decide it.
scoring:
  - {each: objective, state: occupied, points: 1, every_turn: true, first_turn: 2}
