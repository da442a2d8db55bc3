format: battlemap-scenario/1
name: $name
summary: Three loot markers lie between the lines. Carry them home.

table: $table
points: 300
# Places are [east, north], in inches from the south-west corner.
zones:
  - {id: blue, side: blue, shape: strip, edge: south, depth: $depth}
  - {id: orange, side: orange, shape: strip, edge: north, depth: $depth}
markers:
  - {kind: loot, name: Loot marker, at: [[$west, $middle], centre, [$east, $middle]], token: true}

# With no `setup`, the sides lay the terrain, roll off, and take turns to deploy.
rules:
  - {rule: loot}

turns: 8
endings:
  - {any: force, of: either, state: wiped-out}
# `own` is the side's own deployment zone.
scoring:
  - {each: loot, inside: own, points: 50}
  - {each: model, of: enemy, state: killed, cost: 0.5}
