format: battlemap-scenario/1
name: $name
summary: The attacker must cross the table, and leave by the defender's edge.

table: $table
points: 300
sides:
  - {side: blue, role: Attacker}
  - {side: orange, role: Defender}
# Places are [east, north], in inches from the south-west corner.
zones:
  - {id: blue, side: blue, shape: strip, edge: south, depth: $depth}
  - {id: orange, side: orange, shape: strip, edge: north, depth: $depth}
# Only the side that an exit belongs to may leave by it.
edges:
  - {id: exit, side: blue, kind: exit, edge: north}

turns: 8
endings:
  - {any: force, of: blue, state: exited}
  - {any: force, of: either, state: wiped-out}
# `cost: 2` is double each model's cost in points.
scoring:
  - {side: blue, each: model, of: own, state: exited, cost: 2}
  - {each: model, of: enemy, state: killed, cost: 1}
